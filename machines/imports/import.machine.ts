import { assign, fromPromise, setup } from 'xstate';
import { importRecording, MAX_IMPORT_BYTES, MAX_IMPORT_FILES } from '../../api/imports/imports';
import { isFinished, type Job } from '../../api/jobs/jobs';
import { nameFor, toForm, totalSize, type ChosenFile } from '../../api/kit/files';
import { eventOf, outputOf } from '../kit/event-params';
import { failureOf, type Failure } from '../kit/failure';
import { followJob, type JobProgressed } from '../kit/follow-job';
import { createPoll, type PollOutcome } from '../kit/poll.machine';
import type { Services } from '../kit/services';

interface Upload {
  services: Services;
  files: ChosenFile[];
  shiftToNow: boolean;
}

export interface ImportContext extends Upload {
  jobId: number;
  job?: Job;
  failure?: Failure;
}

type ImportEvent =
  | { type: 'files.chosen'; files: ChosenFile[] }
  | { type: 'shift.changed'; shiftToNow: boolean }
  | JobProgressed
  | { type: 'job.rechecked' };

export const importPollMachine = createPoll<Job>({
  id: 'import-poll',
  description: 'Follows a long job: an import, its removal, or a run of imported rules.',
  schedule: { firstDelayMs: 200, growth: 1.2, maxDelayMs: 20_000, maxTries: 50 },
  isDone: isFinished,
});

export const importMachine = setup({
  types: {
    input: {} as { services: Services },
    context: {} as ImportContext,
    events: {} as ImportEvent,
  },
  actors: {
    // Not aborted on leaving the page: the import carries on without it.
    upload: fromPromise<{ job_id: number }, Upload>(({ input: { services, files, shiftToNow } }) =>
      services.api.call(importRecording, {
        query: { name: nameFor(files), shift_to_now: shiftToNow },
        body: toForm(files),
      }),
    ),
    poll: importPollMachine,
  },
  guards: {
    isTooLarge: (_, { files }: { files: ChosenFile[] }) =>
      totalSize(files) > MAX_IMPORT_BYTES || files.length > MAX_IMPORT_FILES,
    hasCompleted: (_, { answer }: PollOutcome<Job>) => answer?.status === 'COMPLETED',
    hasTimedOut: (_, { ending }: PollOutcome<Job>) => ending === 'timedOut',
  },
  actions: {
    keepFiles: assign((_, { files }: { files: ChosenFile[] }) => ({
      files,
      job: undefined,
      failure: undefined,
    })),
    setShift: assign((_, { shiftToNow }: { shiftToNow: boolean }) => ({ shiftToNow })),
    keepJobId: assign((_, { job_id }: { job_id: number }) => ({ jobId: job_id })),
    showProgress: assign((_, { job }: { job: Job }) => ({ job })),
    showOutcome: assign((_, { answer, failure }: PollOutcome<Job>) => ({ job: answer, failure })),
    showFailure: assign((_, failure: Failure) => ({ failure })),
    announceChanges: ({ context }) => context.services.changes.send('imports'),
  },
}).createMachine({
  id: 'import',
  description: 'Uploads logs, follows their import, and shows what came of it.',
  context: ({ input }) => ({ ...input, files: [], shiftToNow: false, jobId: 0 }),
  initial: 'ready',
  states: {
    ready: {
      description: 'Files can be chosen. The last import’s outcome is on screen.',
      on: {
        'shift.changed': { actions: { type: 'setShift', params: eventOf } },
        'files.chosen': [
          {
            guard: { type: 'isTooLarge', params: eventOf },
            target: '.tooLarge',
            actions: { type: 'keepFiles', params: eventOf },
          },
          { target: 'uploading', actions: { type: 'keepFiles', params: eventOf } },
        ],
      },
      initial: 'empty',
      states: {
        empty: {},
        imported: {},
        tooLarge: {},
        failed: {},
        overdue: {
          description: 'The poll ran out of tries, and the import may still finish.',
          on: { 'job.rechecked': '#import.importing' },
        },
      },
    },
    uploading: {
      invoke: {
        id: 'upload',
        src: 'upload',
        input: ({ context }) => context,
        onDone: { target: 'importing', actions: { type: 'keepJobId', params: outputOf } },
        onError: { target: 'ready.failed', actions: { type: 'showFailure', params: failureOf } },
      },
    },
    importing: {
      entry: 'announceChanges',
      exit: 'announceChanges',
      invoke: {
        id: 'poll',
        src: 'poll',
        input: followJob,
        onDone: [
          {
            guard: { type: 'hasCompleted', params: outputOf },
            target: 'ready.imported',
            actions: { type: 'showOutcome', params: outputOf },
          },
          { guard: { type: 'hasTimedOut', params: outputOf }, target: 'ready.overdue' },
          { target: 'ready.failed', actions: { type: 'showOutcome', params: outputOf } },
        ],
      },
      on: { 'job.progressed': { actions: { type: 'showProgress', params: eventOf } } },
    },
  },
});
