import { assign, setup } from 'xstate';
import {
  cancelPreview,
  getPreviewStats,
  isPreviewRunning,
  startPreview,
  type HuntScope,
  type PreviewStats,
} from '../../api/mdr/hunt-previews';
import { eventOf, outputOf } from '../kit/event-params';
import type { Failure } from '../kit/failure';
import { ownJob } from '../kit/own-job';
import { createPoll, type PollOutcome } from '../kit/poll.machine';
import type { Services } from '../kit/services';
import { changesScope, type HuntValues } from './hunt-values';

export const previewPollMachine = createPoll<PreviewStats>({
  id: 'hunt-preview-poll',
  description: "Asks again while a hunt's preview is new or in progress.",
  schedule: { firstDelayMs: 500, growth: 1.5, maxTries: 14 },
  isDone: (stats) => !isPreviewRunning(stats),
});

interface PreviewContext {
  services: Services;
  scope: HuntScope;
  jobId: string;
  /** Only ever for the scope that is in the form. */
  stats?: PreviewStats;
  failure?: Failure;
}

type FormEdited = { type: 'form.edited'; edit: Partial<HuntValues> };

type PreviewEvent =
  | { type: 'preview.requested'; scope: HuntScope }
  | { type: 'preview.stopped' }
  | FormEdited
  | { type: 'job.started'; jobId: string }
  | { type: 'job.refused'; failure: Failure }
  | { type: 'job.progressed'; stats: PreviewStats };

type Polled = PollOutcome<PreviewStats>;

export const huntPreviewMachine = setup({
  types: {
    input: {} as { services: Services },
    context: {} as PreviewContext,
    events: {} as PreviewEvent,
  },
  actors: { ownJob, poll: previewPollMachine },
  guards: {
    hasCompleted: (_, { answer }: Polled) => answer?.job_status === 'COMPLETED',
    hasTimedOut: (_, { ending }: Polled) => ending === 'timedOut',
    changesScope: (_, { edit }: FormEdited) => changesScope(edit),
  },
  actions: {
    keepScope: assign((_, { scope }: { scope: HuntScope }) => ({ scope, stats: undefined })),
    keepJob: assign((_, { jobId }: { jobId: string }) => ({ jobId })),
    showCounts: assign((_, { stats }: { stats?: PreviewStats }) => ({ stats })),
    showFailure: assign((_, { failure }: { failure?: Failure }) => ({ failure })),
    clearCounts: assign({ stats: undefined }),
  },
}).createMachine({
  id: 'hunt-preview',
  description:
    'Counts what a hunt would find in each customer. Editing the form or closing its dialog cancels the job on the server.',
  context: ({ input }) => ({ ...input, scope: {}, jobId: '' }),
  initial: 'idle',
  states: {
    idle: {
      on: {
        'preview.requested': { target: 'running', actions: { type: 'keepScope', params: eventOf } },
      },
    },
    running: {
      description:
        'It owns the job. However it is left, the job is cancelled, even one that starts late.',
      invoke: {
        id: 'job',
        src: 'ownJob',
        input: ({ context: { services, scope }, self }) => ({
          start: () => services.api.call(startPreview, { body: scope }),
          cancel: (job_id: string) => services.api.call(cancelPreview, { params: { job_id } }),
          onStarted: (jobId: string) => self.send({ type: 'job.started', jobId }),
          onRefused: (failure: Failure) => self.send({ type: 'job.refused', failure }),
        }),
      },
      on: {
        'form.edited': { target: 'idle', actions: 'clearCounts' },
        'preview.stopped': { target: 'idle', actions: 'clearCounts' },
      },
      initial: 'starting',
      states: {
        starting: {
          on: {
            'job.started': { target: 'polling', actions: { type: 'keepJob', params: eventOf } },
            'job.refused': {
              target: '#hunt-preview.ended.failed',
              actions: { type: 'showFailure', params: eventOf },
            },
          },
        },
        polling: {
          on: { 'job.progressed': { actions: { type: 'showCounts', params: eventOf } } },
          invoke: {
            id: 'poll',
            src: 'poll',
            input: ({ context: { services, jobId }, self }) => ({
              ask: (signal: AbortSignal) =>
                services.api.call(getPreviewStats, { params: { job_id: jobId }, signal }),
              report: (stats: PreviewStats) => self.send({ type: 'job.progressed', stats }),
            }),
            onDone: [
              {
                guard: { type: 'hasCompleted', params: outputOf },
                target: '#hunt-preview.ended.completed',
                actions: {
                  type: 'showCounts',
                  params: ({ event }) => ({ stats: event.output.answer }),
                },
              },
              {
                guard: { type: 'hasTimedOut', params: outputOf },
                target: '#hunt-preview.ended.timedOut',
              },
              {
                target: '#hunt-preview.ended.failed',
                actions: { type: 'showFailure', params: outputOf },
              },
            ],
          },
        },
      },
    },
    ended: {
      description: 'Its counts stand until what, where or when to hunt is changed.',
      on: {
        'preview.requested': { target: 'running', actions: { type: 'keepScope', params: eventOf } },
        'form.edited': {
          guard: { type: 'changesScope', params: eventOf },
          target: 'idle',
          actions: 'clearCounts',
        },
      },
      initial: 'completed',
      states: {
        completed: {},
        timedOut: { description: 'The counts of the customers that were finished stay on screen.' },
        failed: { description: 'It was refused, or could not be read, or the server ended it.' },
      },
    },
  },
});
