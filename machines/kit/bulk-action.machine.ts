import { assign, setup } from 'xstate';
import type { Job } from '../../api/jobs/jobs';
import type { ChartMeta, Identity } from './chart-meta';
import { eventOf, outputOf } from './event-params';
import { followJob, type JobProgressed } from './follow-job';
import type { FormMachine, FormOutcome } from './form.machine';
import type { PollMachine, PollOutcome } from './poll.machine';
import type { Notification, Services, Topic } from './services';

export interface BulkActionInput<Values> {
  services: Services;
  /** Puts the job's ending into words. */
  describe: (outcome: PollOutcome<Job>, values: Values) => Notification;
}

interface BulkActionContext<Values> extends BulkActionInput<Values> {
  values: Values;
  jobId: number;
  progress?: Job['progress'];
}

type BulkActionEvent<Values> =
  | { type: 'action.requested'; values: Values }
  | JobProgressed
  | { type: 'job.rechecked' }
  | { type: 'job.dismissed' };

interface BulkActionSpec<Values extends object> extends Identity {
  /** Asks the user to confirm, then starts the job and ends with its id. */
  form: FormMachine<Values, number>;
  poll: PollMachine<Job>;
  blank: Values;
  /** What the job changes. */
  topic: Topic;
}

export function createBulkAction<Values extends object>(spec: BulkActionSpec<Values>) {
  return setup({
    types: {
      input: {} as BulkActionInput<Values>,
      context: {} as BulkActionContext<Values>,
      events: {} as BulkActionEvent<Values>,
      children: {} as { form: 'form'; poll: 'poll' },
    },
    actors: { form: spec.form, poll: spec.poll },
    guards: {
      wasSubmitted: (_, { result }: FormOutcome<Values, number>) => result !== undefined,
      hasTimedOut: (_, { ending }: PollOutcome<Job>) => ending === 'timedOut',
    },
    actions: {
      keepRequest: assign((_, { values }: { values: Values }) => ({ values })),
      keepJob: assign((_, { values, result = 0 }: FormOutcome<Values, number>) => ({
        values,
        jobId: result,
        progress: undefined,
      })),
      showProgress: assign((_, { job }: { job: Job }) => ({ progress: job.progress })),
      announceOutcome: ({ context }, outcome: PollOutcome<Job>) => {
        context.services.notifications.send(context.describe(outcome, context.values));
        context.services.changes.send(spec.topic);
      },
    },
  }).createMachine({
    id: spec.id,
    description: spec.description,
    meta: { chart: 'bulk-action' } satisfies ChartMeta,
    context: ({ input }) => ({ ...input, values: spec.blank, jobId: 0 }),
    initial: 'idle',
    states: {
      idle: {
        on: {
          'action.requested': {
            target: 'confirming',
            actions: { type: 'keepRequest', params: eventOf },
          },
        },
      },
      confirming: {
        invoke: {
          id: 'form',
          src: 'form',
          input: ({ context: { services, values } }) => ({ services, values }),
          onDone: [
            {
              guard: { type: 'wasSubmitted', params: outputOf },
              target: 'tracking',
              actions: { type: 'keepJob', params: outputOf },
            },
            { target: 'idle' },
          ],
        },
      },
      tracking: {
        description: 'The job runs on the server. Leaving the page does not stop it.',
        invoke: {
          id: 'poll',
          src: 'poll',
          input: followJob,
          onDone: [
            {
              guard: { type: 'hasTimedOut', params: outputOf },
              target: 'overdue',
              actions: { type: 'announceOutcome', params: outputOf },
            },
            { target: 'idle', actions: { type: 'announceOutcome', params: outputOf } },
          ],
        },
        on: { 'job.progressed': { actions: { type: 'showProgress', params: eventOf } } },
      },
      overdue: {
        description: 'The poll ran out of tries, and the job may still finish.',
        on: { 'job.rechecked': 'tracking', 'job.dismissed': 'idle' },
      },
    },
  });
}

export type BulkActionMachine<Values extends object> = ReturnType<typeof createBulkAction<Values>>;
