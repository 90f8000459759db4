import { assign, fromPromise, setup } from 'xstate';
import { searchAlerts } from '../../api/alerts/alerts';
import { changeAlertWorkflow, MAX_NOTE_LENGTH, undoAlertWorkflow } from '../../api/alerts/workflow';
import { isFinished, type Job } from '../../api/jobs/jobs';
import { eventOf, outputOf } from '../kit/event-params';
import { failureOf, type Failure } from '../kit/failure';
import { followJob, type JobProgressed } from '../kit/follow-job';
import { checkText, createForm, type FormOutcome } from '../kit/form.machine';
import { createPoll, type PollOutcome } from '../kit/poll.machine';
import type { Services } from '../kit/services';
import {
  requestFor,
  targetIds,
  workflowOutcome,
  type WorkflowOutcome,
  type WorkflowValues,
} from './workflow-rules';

export const workflowFormMachine = createForm<WorkflowValues, number>({
  id: 'alert-workflow-form',
  description: 'Confirms a change of status, with its reason and note, and starts the job.',
  validate: ({ note }) => ({ note: checkText(note, MAX_NOTE_LENGTH) }),
  async submit({ api }, { target, status, closureReason, determination, note }) {
    const body = {
      ...target.filters,
      expected_count: target.count,
      status,
      closure_reason: status === 'CLOSED' ? closureReason : undefined,
      determination,
      note: note.trim() || undefined,
    };
    return Number((await api.call(changeAlertWorkflow, { body })).request_id);
  },
});

export const workflowPollMachine = createPoll<Job>({
  id: 'alert-workflow-poll',
  description: 'Follows an alert workflow job until it has completed or failed.',
  schedule: { firstDelayMs: 500, growth: 1.5, maxTries: 10 },
  isDone: isFinished,
});

/** What a job is for. */
export type WorkflowPurpose = Pick<WorkflowValues, 'status'> | 'undo';

interface WorkflowInput {
  services: Services;
  describe: (outcome: WorkflowOutcome, purpose: WorkflowPurpose) => string;
}

interface WorkflowContext extends WorkflowInput {
  values: WorkflowValues;
  purpose: WorkflowPurpose;
  jobId: number;
  outcome?: WorkflowOutcome;
  /** The last job, while it can be undone. */
  undoable?: { jobId: number; changed: number };
}

type WorkflowEvent =
  | { type: 'action.requested'; values: WorkflowValues }
  | { type: 'undo.requested' }
  | { type: 'job.rechecked' }
  | { type: 'job.dismissed' }
  | JobProgressed;

type Submitted = FormOutcome<WorkflowValues, number>;

const NOTHING = { changed: 0, total: 0 };

export const alertWorkflowMachine = setup({
  types: {
    input: {} as WorkflowInput,
    context: {} as WorkflowContext,
    events: {} as WorkflowEvent,
    children: {} as { form: 'form' },
  },
  actors: {
    count: fromPromise<number, WorkflowContext>(async ({ input: { services, values }, signal }) => {
      const body = { ...values.target.filters, rows: 0 };
      return (await services.api.call(searchAlerts, { body, signal })).num_found;
    }),
    form: workflowFormMachine,
    undo: fromPromise<number, WorkflowContext>(async ({ input: { services, undoable } }) => {
      const params = { job_id: undoable?.jobId ?? 0 };
      return Number((await services.api.call(undoAlertWorkflow, { params })).request_id);
    }),
    poll: workflowPollMachine,
  },
  guards: {
    isCounted: (_, { values }: { values: WorkflowValues }) => values.target.count !== undefined,
    matchesNothing: (_, count: number) => count === 0,
    wasSubmitted: (_, { result }: Submitted) => result !== undefined,
    canUndo: ({ context }) => context.undoable !== undefined,
    endedAs: ({ context }, kind: WorkflowOutcome['kind']) => context.outcome?.kind === kind,
  },
  actions: {
    keepRequest: assign((_, { values }: { values: WorkflowValues }) => ({
      values,
      purpose: { status: values.status },
      outcome: undefined,
    })),
    keepCount: assign(({ context: { values } }, count: number) => ({
      values: { ...values, target: { ...values.target, count } },
    })),
    beginUndo: assign({ purpose: 'undo' }),
    keepJob: assign((_, jobId: number) => ({ jobId, undoable: undefined })),
    keepOutcome: assign((_, outcome: WorkflowOutcome | undefined) => ({ outcome })),
    offerUndo: assign(({ context: { purpose, jobId, outcome } }) => ({
      undoable: purpose === 'undo' ? undefined : { jobId, changed: outcome?.changed ?? 0 },
    })),
    announceOutcome: ({ context: { services, describe, outcome, purpose } }) => {
      if (!outcome) return;
      services.notifications.send({
        message: describe(outcome, purpose),
        isError: outcome.kind !== 'success',
      });
    },
    reloadLists: ({ context }) => context.services.changes.send('alerts'),
  },
}).createMachine({
  id: 'alert-workflow',
  description:
    'Changes one alert or many through the workflow job, says how that ended, and undoes it.',
  context: ({ input }) => ({ ...input, values: requestFor(targetIds([])), purpose: {}, jobId: 0 }),
  initial: 'ready',
  states: {
    ready: {
      description: 'Its inner state is how the last action ended.',
      entry: 'announceOutcome',
      on: {
        'action.requested': [
          {
            guard: { type: 'isCounted', params: eventOf },
            target: 'confirming',
            actions: { type: 'keepRequest', params: eventOf },
          },
          { target: 'counting', actions: { type: 'keepRequest', params: eventOf } },
        ],
        'undo.requested': { guard: 'canUndo', target: 'undoing', actions: 'beginUndo' },
        'job.rechecked': {
          guard: { type: 'endedAs', params: 'partialIncomplete' },
          target: 'tracking',
        },
      },
      initial: 'judging',
      states: {
        judging: {
          always: [
            {
              guard: { type: 'endedAs', params: 'success' },
              target: 'success',
              actions: 'offerUndo',
            },
            {
              guard: { type: 'endedAs', params: 'partialComplete' },
              target: 'partialComplete',
              actions: 'offerUndo',
            },
            {
              guard: { type: 'endedAs', params: 'partialIncomplete' },
              target: 'partialIncomplete',
            },
            { guard: { type: 'endedAs', params: 'noAlerts' }, target: 'noAlerts' },
            { guard: { type: 'endedAs', params: 'error' }, target: 'error' },
            { target: 'idle' },
          ],
        },
        idle: {},
        success: {},
        partialComplete: { description: 'The job ended, and left some alerts as they were.' },
        partialIncomplete: {
          description: 'The poll ran out of tries, and the job may still finish.',
          on: {
            'job.dismissed': {
              target: 'idle',
              actions: { type: 'keepOutcome', params: () => undefined },
            },
          },
        },
        noAlerts: {},
        error: {},
      },
    },
    counting: {
      description:
        'The server counts what groups or "all" stand for. That number is confirmed, and enforced.',
      invoke: {
        id: 'count',
        src: 'count',
        input: ({ context }) => context,
        onDone: [
          {
            guard: { type: 'matchesNothing', params: outputOf },
            target: 'ready',
            actions: { type: 'keepOutcome', params: { ...NOTHING, kind: 'noAlerts' } },
          },
          { target: 'confirming', actions: { type: 'keepCount', params: outputOf } },
        ],
        onError: { target: 'ready', actions: { type: 'keepOutcome', params: refusalOf } },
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
            actions: { type: 'keepJob', params: ({ event }) => event.output.result ?? 0 },
          },
          { target: 'ready' },
        ],
      },
    },
    undoing: {
      invoke: {
        id: 'undo',
        src: 'undo',
        input: ({ context }) => context,
        onDone: { target: 'tracking', actions: { type: 'keepJob', params: outputOf } },
        onError: { target: 'ready', actions: { type: 'keepOutcome', params: refusalOf } },
      },
    },
    tracking: {
      description: 'The job runs on the server. Leaving the page does not stop it.',
      invoke: {
        id: 'poll',
        src: 'poll',
        input: followJob,
        onDone: {
          target: 'ready',
          actions: [{ type: 'keepOutcome', params: endingOf }, 'reloadLists'],
        },
      },
    },
  },
});

function endingOf({ event }: { event: { output: PollOutcome<Job> } }): WorkflowOutcome {
  return workflowOutcome(event.output);
}

function refusalOf(args: { event: { error: unknown } }): WorkflowOutcome {
  const { status, message }: Failure = failureOf(args);
  return { ...NOTHING, kind: 'error', cause: status >= 400 && status < 500 ? message : undefined };
}
