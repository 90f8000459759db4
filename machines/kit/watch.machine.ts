import { assign, fromPromise, setup } from 'xstate';
import type { ChartMeta, Identity } from './chart-meta';
import { failureOf, type Failure } from './failure';
import type { ResourceInput } from './resource.machine';
import type { Services, Topic } from './services';
import { watchChanges, type RecordsChanged } from './watch-changes';

interface WatchContext<Params, Data> extends ResourceInput<Params> {
  data?: Data;
  failure?: Failure;
}

interface WatchSpec<Params, Data> extends Identity {
  load: (services: Services, params: Params, signal: AbortSignal) => Promise<Data>;
  topic: Topic;
  intervalMs: number;
}

/** A resource that changes on the server by itself, and so is read again for as long as it is shown. */
export function createWatch<Params, Data>(spec: WatchSpec<Params, Data>) {
  return setup({
    types: {
      input: {} as ResourceInput<Params>,
      context: {} as WatchContext<Params, Data>,
      events: {} as { type: 'load.retried' } | RecordsChanged,
    },
    actors: {
      load: fromPromise<Data, ResourceInput<Params>>(({ input, signal }) =>
        spec.load(input.services, input.params, signal),
      ),
      watchChanges,
    },
    guards: {
      stillStands: ({ context }, { status }: Failure) =>
        context.data !== undefined && status !== 404,
    },
    actions: {
      showData: assign((_, { data }: { data: Data }) => ({ data, failure: undefined })),
      showFailure: assign((_, failure: Failure) => ({ data: undefined, failure })),
    },
    delays: { interval: spec.intervalMs },
  }).createMachine({
    id: spec.id,
    description: spec.description,
    meta: { chart: 'watch' } satisfies ChartMeta,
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
        invoke: {
          id: 'load',
          src: 'load',
          input: ({ context: { services, params } }) => ({ services, params }),
          onDone: {
            target: 'ready',
            actions: { type: 'showData', params: ({ event }) => ({ data: event.output }) },
          },
          onError: [
            { guard: { type: 'stillStands', params: failureOf }, target: 'ready' },
            { target: 'failed', actions: { type: 'showFailure', params: failureOf } },
          ],
        },
      },
      ready: {
        description:
          'A later reading that fails leaves the last good one on screen, unless it says that the thing is gone.',
        after: { interval: 'loading' },
      },
      failed: { on: { 'load.retried': 'loading' } },
    },
  });
}

export type WatchMachine<Params, Data> = ReturnType<typeof createWatch<Params, Data>>;
