import { assign, fromPromise, setup } from 'xstate';
import type { Job } from '../../api/jobs/jobs';
import { toForm, type ChosenFile } from '../../api/kit/files';
import {
  DEFAULT_SIGMA_WATCHLIST,
  importSigmaRules,
  isRuleFile,
  type SigmaOutcome,
} from '../../api/sigma/sigma';
import { importPollMachine } from '../imports/import.machine';
import { eventOf, outputOf } from '../kit/event-params';
import { failureOf, type Failure } from '../kit/failure';
import { followJob, type JobProgressed } from '../kit/follow-job';
import type { PollOutcome } from '../kit/poll.machine';
import type { Services } from '../kit/services';

export interface SigmaOptions {
  watchlist: string;
  evaluate: boolean;
}

interface SigmaContext {
  services: Services;
  options: SigmaOptions;
  files: ChosenFile[];
  outcome?: SigmaOutcome;
  jobId: number;
  job?: Job;
  failure?: Failure;
}

type SigmaEvent =
  | { type: 'options.changed'; options: Partial<SigmaOptions> }
  | { type: 'files.chosen'; files: ChosenFile[] }
  | JobProgressed
  | { type: 'job.rechecked' };

export const sigmaImportMachine = setup({
  types: {
    input: {} as { services: Services },
    context: {} as SigmaContext,
    events: {} as SigmaEvent,
  },
  actors: {
    upload: fromPromise<SigmaOutcome, SigmaContext>(({ input: { services, options, files } }) =>
      services.api.call(importSigmaRules, {
        query: { watchlist: options.watchlist.trim() || undefined, evaluate: options.evaluate },
        // A folder of rules also holds much that need not be sent.
        body: toForm(files.length > 1 ? files.filter(({ name }) => isRuleFile(name)) : files),
      }),
    ),
    poll: importPollMachine,
  },
  guards: {
    isEvaluated: (_, { job_id }: SigmaOutcome) => job_id !== undefined,
    hasFinished: (_, { ending }: PollOutcome<Job>) => ending === 'done',
  },
  actions: {
    setOptions: assign(({ context }, { options }: { options: Partial<SigmaOptions> }) => ({
      options: { ...context.options, ...options },
    })),
    keepFiles: assign((_, { files }: { files: ChosenFile[] }) => ({ files, failure: undefined })),
    showOutcome: assign((_, outcome: SigmaOutcome) => ({ outcome, jobId: outcome.job_id ?? 0 })),
    showFailure: assign((_, failure: Failure) => ({ failure })),
    showProgress: assign((_, { job }: { job: Job }) => ({ job })),
    announceChanges: ({ context }) => context.services.changes.send('watchlists'),
  },
}).createMachine({
  id: 'sigma-import',
  description: 'Converts Sigma rules into reports, and follows their run over stored processes.',
  context: ({ input }) => ({
    ...input,
    options: { watchlist: DEFAULT_SIGMA_WATCHLIST, evaluate: true },
    files: [],
    jobId: 0,
  }),
  initial: 'choosing',
  states: {
    choosing: {
      on: {
        'options.changed': { actions: { type: 'setOptions', params: eventOf } },
        'files.chosen': { target: 'converting', actions: { type: 'keepFiles', params: eventOf } },
      },
    },
    converting: {
      invoke: {
        id: 'upload',
        src: 'upload',
        input: ({ context }) => context,
        onDone: [
          {
            guard: { type: 'isEvaluated', params: outputOf },
            target: 'evaluating',
            actions: [{ type: 'showOutcome', params: outputOf }, 'announceChanges'],
          },
          {
            target: 'imported',
            actions: [{ type: 'showOutcome', params: outputOf }, 'announceChanges'],
          },
        ],
        onError: { target: 'choosing', actions: { type: 'showFailure', params: failureOf } },
      },
    },
    evaluating: {
      description: 'The reports are stored, and the job goes on if the dialog is closed.',
      invoke: {
        id: 'poll',
        src: 'poll',
        input: followJob,
        onDone: [
          { guard: { type: 'hasFinished', params: outputOf }, target: 'imported' },
          { target: 'overdue' },
        ],
      },
      on: { 'job.progressed': { actions: { type: 'showProgress', params: eventOf } } },
    },
    overdue: {
      description: 'The job could not be followed to its end, and may still finish.',
      on: { 'job.rechecked': 'evaluating' },
    },
    imported: { type: 'final' },
  },
});
