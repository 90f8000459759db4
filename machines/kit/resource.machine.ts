import { assign, fromPromise, setup } from 'xstate';
import type { ChartMeta, Identity } from './chart-meta';
import { failureOf, type Failure } from './failure';
import type { Services, Topic } from './services';
import { watchChanges, type RecordsChanged } from './watch-changes';

export interface ResourceInput<Params> {
  services: Services;
  params: Params;
}

interface ResourceContext<Params, Data> extends ResourceInput<Params> {
  data?: Data;
  failure?: Failure;
}

interface ResourceSpec<Params, Data> extends Identity {
  load: (services: Services, params: Params, signal: AbortSignal) => Promise<Data>;
  /** A change to this topic loads it again. */
  topic?: Topic;
}

export function createResource<Params, Data>(spec: ResourceSpec<Params, Data>) {
  return setup({
    types: {
      input: {} as ResourceInput<Params>,
      context: {} as ResourceContext<Params, Data>,
      events: {} as { type: 'load.retried' } | RecordsChanged,
    },
    actors: {
      load: fromPromise<Data, ResourceInput<Params>>(({ input, signal }) =>
        spec.load(input.services, input.params, signal),
      ),
      watchChanges,
    },
    actions: {
      showData: assign((_, { data }: { data: Data }) => ({ data, failure: undefined })),
      showFailure: assign((_, failure: Failure) => ({ data: undefined, failure })),
    },
  }).createMachine({
    id: spec.id,
    description: spec.description,
    meta: { chart: 'resource' } satisfies ChartMeta,
    context: ({ input }) => input,
    invoke: {
      id: 'watchChanges',
      src: 'watchChanges',
      input: ({ context }) => ({ services: context.services, topic: spec.topic }),
    },
    on: { 'records.changed': '.loading' },
    initial: 'loading',
    states: {
      loading: {
        description: 'Earlier data stays on screen until the answer comes.',
        invoke: {
          id: 'load',
          src: 'load',
          input: ({ context: { services, params } }) => ({ services, params }),
          onDone: {
            target: 'ready',
            actions: { type: 'showData', params: ({ event }) => ({ data: event.output }) },
          },
          onError: { target: 'failed', actions: { type: 'showFailure', params: failureOf } },
        },
      },
      ready: {},
      failed: { on: { 'load.retried': 'loading' } },
    },
  });
}

export type ResourceMachine<Params, Data> = ReturnType<typeof createResource<Params, Data>>;
