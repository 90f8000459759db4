import { assign, fromPromise, setup } from 'xstate';
import { importRecording, MAX_RECORDING_BYTES } from '../../api/imports/imports';
import { isFinished, type Job } from '../../api/jobs/jobs';
import { eventOf, outputOf } from '../kit/event-params';
import { failureOf, type Failure } from '../kit/failure';
import { followJob, type JobProgressed } from '../kit/follow-job';
import { createPoll, type PollOutcome } from '../kit/poll.machine';
import type { Services } from '../kit/services';

export interface ChosenFile {
  name: string;
  size: number;
  content: Blob;
}

interface Upload {
  services: Services;
  file?: ChosenFile;
  shiftToNow: boolean;
}

export interface ImportContext extends Upload {
  jobId: number;
  job?: Job;
  failure?: Failure;
}

type ImportEvent =
  | { type: 'file.chosen'; file: ChosenFile }
  | { type: 'shift.changed'; shiftToNow: boolean }
  | JobProgressed
  | { type: 'job.rechecked' };

export const importPollMachine = createPoll<Job>({
  id: 'import-poll',
  description: "Follows an import's progress.",
  schedule: { firstDelayMs: 200, growth: 1.2, maxDelayMs: 5000, maxTries: 40 },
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
    upload: fromPromise<{ job_id: number }, Upload>(({ input: { services, file, shiftToNow } }) =>
      services.api.call(importRecording, {
        query: { name: file?.name ?? '', shift_to_now: shiftToNow },
        body: file?.content ?? new Blob(),
      }),
    ),
    poll: importPollMachine,
  },
  guards: {
    isTooLarge: (_, { file }: { file: ChosenFile }) => file.size > MAX_RECORDING_BYTES,
    hasCompleted: (_, { answer }: PollOutcome<Job>) => answer?.status === 'COMPLETED',
    hasTimedOut: (_, { ending }: PollOutcome<Job>) => ending === 'timedOut',
  },
  actions: {
    keepFile: assign((_, { file }: { file: ChosenFile }) => ({
      file,
      job: undefined,
      failure: undefined,
    })),
    setShift: assign((_, { shiftToNow }: { shiftToNow: boolean }) => ({ shiftToNow })),
    keepJobId: assign((_, { job_id }: { job_id: number }) => ({ jobId: job_id })),
    showProgress: assign((_, { job }: { job: Job }) => ({ job })),
    showOutcome: assign((_, { answer, failure }: PollOutcome<Job>) => ({ job: answer, failure })),
    showFailure: assign((_, failure: Failure) => ({ failure })),
    announceChanges: ({ context: { services } }) => {
      services.changes.send('processes');
      services.changes.send('alerts');
    },
  },
}).createMachine({
  id: 'import',
  description: 'Uploads a recording, follows its import, and shows what came of it.',
  context: ({ input }) => ({ ...input, shiftToNow: false, jobId: 0 }),
  initial: 'ready',
  states: {
    ready: {
      description: 'A file can be chosen. The last one’s outcome is on screen.',
      on: {
        'shift.changed': { actions: { type: 'setShift', params: eventOf } },
        'file.chosen': [
          {
            guard: { type: 'isTooLarge', params: eventOf },
            target: '.tooLarge',
            actions: { type: 'keepFile', params: eventOf },
          },
          { target: 'uploading', actions: { type: 'keepFile', params: eventOf } },
        ],
      },
      initial: 'empty',
      states: {
        empty: {},
        imported: { entry: 'announceChanges' },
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
        input: ({ context: { services, file, shiftToNow } }) => ({ services, file, shiftToNow }),
        onDone: { target: 'importing', actions: { type: 'keepJobId', params: outputOf } },
        onError: { target: 'ready.failed', actions: { type: 'showFailure', params: failureOf } },
      },
    },
    importing: {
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
