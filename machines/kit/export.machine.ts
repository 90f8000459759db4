import { assign, fromPromise, setup } from 'xstate';
import { downloadJobFile, isFinished, type Job } from '../../api/jobs/jobs';
import type { Client } from '../../api/kit/client';
import { MAX_EXPORT_ROWS } from '../../api/kit/export';
import { eventOf, outputOf } from './event-params';
import { failureOf, type Failure } from './failure';
import { followJob, type JobProgressed } from './follow-job';
import { createPoll, type PollOutcome } from './poll.machine';
import type { Notification, Services } from './services';

export interface ExportRequest {
  /** How many rows match. */
  total: number;
  /** Asks the server for the export, and resolves with its job's id. */
  start: (api: Client) => Promise<number | string>;
}

export type ExportNews =
  { kind: 'started' | 'timedOut' } | { kind: 'failed'; failure?: Failure; reason?: string };

interface ExportInput {
  services: Services;
  describe: (news: ExportNews) => Notification;
}

interface ExportContext extends ExportInput {
  request?: ExportRequest;
  jobId: number;
}

type ExportEvent =
  | { type: 'export.requested'; request: ExportRequest }
  | { type: 'export.confirmed' }
  | { type: 'export.cancelled' }
  | JobProgressed;

export const exportPollMachine = createPoll<Job>({
  id: 'export-poll',
  description: 'Follows an export job until its file is ready.',
  schedule: { firstDelayMs: 500, growth: 1.5, maxDelayMs: 10_000, maxTries: 15 },
  isDone: isFinished,
});

export const exportMachine = setup({
  types: { input: {} as ExportInput, context: {} as ExportContext, events: {} as ExportEvent },
  actors: {
    start: fromPromise<number, ExportContext>(async ({ input: { services, request } }) =>
      Number(await request?.start(services.api)),
    ),
    poll: exportPollMachine,
    download: fromPromise<File, ExportContext>(({ input: { services, jobId }, signal }) =>
      services.api.call(downloadJobFile, { params: { job_id: jobId }, signal }),
    ),
  },
  guards: {
    leavesRowsOut: (_, { request }: { request: ExportRequest }) => request.total > MAX_EXPORT_ROWS,
    hasCompleted: (_, { answer }: PollOutcome<Job>) => answer?.status === 'COMPLETED',
  },
  actions: {
    keepRequest: assign((_, { request }: { request: ExportRequest }) => ({ request })),
    keepJobId: assign((_, jobId: number) => ({ jobId })),
    announceStart: ({ context }) => announce(context, { kind: 'started' }),
    announceEnding: ({ context }, { ending, answer, failure }: PollOutcome<Job>) =>
      announce(
        context,
        ending === 'timedOut'
          ? { kind: ending }
          : { kind: 'failed', failure, reason: answer?.errors },
      ),
    announceFailure: ({ context }, failure: Failure) =>
      announce(context, { kind: 'failed', failure }),
    saveFile: ({ context }, file: File) => context.services.saveFile(file),
  },
}).createMachine({
  id: 'export',
  description: 'Exports any list through a job, and saves its file.',
  context: ({ input }) => ({ ...input, jobId: 0 }),
  initial: 'idle',
  states: {
    idle: {
      on: {
        'export.requested': [
          {
            guard: { type: 'leavesRowsOut', params: eventOf },
            target: 'confirming',
            actions: { type: 'keepRequest', params: eventOf },
          },
          { target: 'starting', actions: { type: 'keepRequest', params: eventOf } },
        ],
      },
    },
    confirming: {
      description: 'The list is longer than an export can be, and the user is told first.',
      on: { 'export.confirmed': 'starting', 'export.cancelled': 'idle' },
    },
    starting: {
      tags: 'busy',
      invoke: {
        id: 'start',
        src: 'start',
        input: ({ context }) => context,
        onDone: {
          target: 'waiting',
          actions: [{ type: 'keepJobId', params: outputOf }, 'announceStart'],
        },
        onError: { target: 'idle', actions: { type: 'announceFailure', params: failureOf } },
      },
    },
    waiting: {
      tags: 'busy',
      invoke: {
        id: 'poll',
        src: 'poll',
        input: followJob,
        onDone: [
          { guard: { type: 'hasCompleted', params: outputOf }, target: 'downloading' },
          { target: 'idle', actions: { type: 'announceEnding', params: outputOf } },
        ],
      },
    },
    downloading: {
      tags: 'busy',
      invoke: {
        id: 'download',
        src: 'download',
        input: ({ context }) => context,
        onDone: { target: 'idle', actions: { type: 'saveFile', params: outputOf } },
        onError: { target: 'idle', actions: { type: 'announceFailure', params: failureOf } },
      },
    },
  },
});

function announce({ services, describe }: ExportInput, news: ExportNews): void {
  services.notifications.send(describe(news));
}
