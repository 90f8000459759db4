import { assign, fromPromise, setup } from 'xstate';
import {
  getBinaryMetadata,
  getBinarySighting,
  type BinaryMetadata,
  type BinarySighting,
} from '../../api/binaries/binaries';
import { isSha256 } from '../../api/binaries/hash';
import { outputOf } from '../kit/event-params';
import { failureOf, type Failure } from '../kit/failure';
import type { Services } from '../kit/services';

interface BinaryInput {
  services: Services;
  hash: string;
}

interface BinaryContext extends BinaryInput {
  metadata?: BinaryMetadata;
  sighting?: BinarySighting;
  failure?: Failure;
}

export const binaryDetailsMachine = setup({
  types: {
    input: {} as BinaryInput,
    context: {} as BinaryContext,
    events: {} as { type: 'lookup.retried' },
  },
  actors: {
    loadMetadata: fromPromise<BinaryMetadata, BinaryInput>(
      ({ input: { services, hash }, signal }) =>
        services.api.call(getBinaryMetadata, { params: { hash }, signal }),
    ),
    loadSighting: fromPromise<BinarySighting, BinaryInput>(
      ({ input: { services, hash }, signal }) =>
        services.api.call(getBinarySighting, { params: { hash }, signal }),
    ),
  },
  guards: {
    isSha256: ({ context }) => isSha256(context.hash),
    isNotFound: (_, { status }: Failure) => status === 404,
  },
  actions: {
    showMetadata: assign((_, metadata: BinaryMetadata) => ({ metadata })),
    showSighting: assign((_, sighting: BinarySighting) => ({ sighting })),
    showFailure: assign((_, failure: Failure) => ({ failure })),
  },
}).createMachine({
  id: 'binary-details',
  description:
    "Finds what is known of a hash: a binary's metadata, or failing that any sighting of it.",
  context: ({ input }) => input,
  initial: 'checking',
  states: {
    checking: { always: [{ guard: 'isSha256', target: 'lookingUp' }, { target: 'invalid' }] },
    lookingUp: {
      invoke: {
        id: 'loadMetadata',
        src: 'loadMetadata',
        input: ({ context }) => context,
        onDone: { target: 'described', actions: { type: 'showMetadata', params: outputOf } },
        onError: 'fallingBack',
      },
    },
    fallingBack: {
      description:
        'The hash may belong to a module or a parent, or the binary store may be closed to this user.',
      invoke: {
        id: 'loadSighting',
        src: 'loadSighting',
        input: ({ context }) => context,
        onDone: { target: 'sighted', actions: { type: 'showSighting', params: outputOf } },
        onError: [
          { guard: { type: 'isNotFound', params: failureOf }, target: 'unknown' },
          { target: 'failed', actions: { type: 'showFailure', params: failureOf } },
        ],
      },
    },
    failed: { on: { 'lookup.retried': 'lookingUp' } },
    described: { type: 'final' },
    sighted: { type: 'final' },
    unknown: { type: 'final' },
    invalid: { type: 'final', description: 'Nothing is asked of the server.' },
  },
});
