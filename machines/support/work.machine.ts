// Work that support starts in an organisation, and that takes a while.
import { fromPromise, setup } from 'xstate';
import type { Client } from '../../api/kit/client';
import {
  getEngineDetails,
  listReplays,
  MAX_REPLAY_HOURS,
  startReplay,
  type EngineDetails,
  type Replay,
} from '../../api/support/engine';
import { getOrganisation, loadSampleData, type SampleLoad } from '../../api/support/organisations';
import { outputOf } from '../kit/event-params';
import { checkRange, createForm } from '../kit/form.machine';
import { createResource } from '../kit/resource.machine';
import type { Services, Topic } from '../kit/services';
import type { Named } from './organisations.machine';

export const sampleFormMachine = createForm<Named & { size?: SampleLoad['size'] }, unknown>({
  id: 'sample-load-form',
  description: 'Starts filling an empty organisation with a simulated fleet.',
  validate: ({ size }) => ({ size: size ? undefined : { kind: 'required' } }),
  submit: ({ api }, { org_key, ...body }) =>
    api.call(loadSampleData, { params: { org_key }, body }),
  topics: () => ['organisations'],
});

export const engineMachine = createResource<Named, EngineDetails>({
  id: 'detection-engine',
  description: "The rules that run on an organisation's telemetry, and what they have raised.",
  load: ({ api }, params, signal) => api.call(getEngineDetails, { params, signal }),
  topic: 'organisation-settings',
});

export const replaysMachine = createResource<Named, { results: Replay[] }>({
  id: 'engine-replays',
  description: "An organisation's replays, newest first.",
  load: ({ api }, params, signal) => api.call(listReplays, { params, signal }),
  topic: 'organisation-settings',
});

export const replayFormMachine = createForm<Named & { hours: string }, unknown>({
  id: 'engine-replay-form',
  description: 'Starts running every rule again on recent telemetry.',
  validate: ({ hours }) => ({ hours: checkRange(hours, 1, MAX_REPLAY_HOURS) }),
  submit: ({ api }, { org_key, hours }) =>
    api.call(startReplay, { params: { org_key }, body: { hours: Number(hours) } }),
  topics: () => ['organisation-settings'],
});

const KINDS_OF_WORK = {
  sample: {
    topic: 'organisations',
    statusOf: async (api, params, signal) =>
      (await api.call(getOrganisation, { params, signal })).sample_load?.status,
  },
  replay: {
    topic: 'organisation-settings',
    statusOf: async (api, params, signal) =>
      (await api.call(listReplays, { params, signal })).results[0]?.status,
  },
} satisfies Record<
  string,
  {
    topic: Topic;
    statusOf: (api: Client, params: Named, signal: AbortSignal) => Promise<string | undefined>;
  }
>;

export interface WorkInput extends Named {
  services: Services;
  work: keyof typeof KINDS_OF_WORK;
}

export const workWatchMachine = setup({
  types: { input: {} as WorkInput, context: {} as WorkInput },
  actors: {
    ask: fromPromise<string | undefined, WorkInput>(
      ({ input: { services, work, org_key }, signal }) =>
        KINDS_OF_WORK[work].statusOf(services.api, { org_key }, signal),
    ),
  },
  guards: { isInProgress: (_, status: string | undefined) => status === 'IN_PROGRESS' },
  actions: {
    announceEnd: ({ context }) => context.services.changes.send(KINDS_OF_WORK[context.work].topic),
  },
  delays: { interval: 1000 },
}).createMachine({
  id: 'support-work-watch',
  description:
    'Runs while a page shows a sample load or a replay in progress, and reloads it at the end.',
  context: ({ input }) => input,
  initial: 'waiting',
  states: {
    waiting: { after: { interval: 'asking' } },
    asking: {
      invoke: {
        id: 'ask',
        src: 'ask',
        input: ({ context }) => context,
        onDone: [
          { guard: { type: 'isInProgress', params: outputOf }, target: 'waiting' },
          { target: 'ended' },
        ],
        onError: 'waiting',
      },
    },
    ended: { type: 'final', entry: 'announceEnd' },
  },
});
