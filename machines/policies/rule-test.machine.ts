import { assign, setup } from 'xstate';
import {
  cancelRuleTest,
  getRuleTest,
  startRuleTest,
  type RuleFindings,
  type RuleTestProgress,
} from '../../api/policies/rule-tests';
import type { RuleTerms } from '../../api/policies/rules';
import { eventOf, outputOf } from '../kit/event-params';
import type { Failure } from '../kit/failure';
import { ownJob } from '../kit/own-job';
import { createPoll, type PollOutcome } from '../kit/poll.machine';
import type { Services } from '../kit/services';

interface RuleTestInput {
  services: Services;
  rule: RuleTerms;
  /** Without it, every device. */
  policyId?: number;
}

interface RuleTestContext extends RuleTestInput {
  jobId: string;
  findings?: RuleFindings;
  failure?: Failure;
}

type RuleTestEvent =
  | { type: 'job.started'; jobId: string }
  | { type: 'job.refused'; failure: Failure }
  | { type: 'scope.changed'; policyId?: number }
  | { type: 'test.retried' };

type Outcome = PollOutcome<RuleTestProgress>;

export const ruleTestPollMachine = createPoll<RuleTestProgress>({
  id: 'rule-test-poll',
  description: 'Waits for a rule test to finish.',
  schedule: { firstDelayMs: 1000, growth: 1, maxTries: 20 },
  isDone: ({ contacted, completed }) => contacted > 0 && completed >= contacted,
});

export const ruleTestMachine = setup({
  types: {
    input: {} as RuleTestInput,
    context: {} as RuleTestContext,
    events: {} as RuleTestEvent,
  },
  actors: { ownJob, poll: ruleTestPollMachine },
  guards: {
    isDone: (_, { ending }: Outcome) => ending === 'done',
    hasTimedOut: (_, { ending }: Outcome) => ending === 'timedOut',
  },
  actions: {
    keepScope: assign((_, { policyId }: { policyId?: number }) => ({ policyId })),
    keepJob: assign((_, { jobId }: { jobId: string }) => ({ jobId })),
    showFindings: assign((_, { answer }: Outcome) => ({ findings: answer?.results })),
    showFailure: assign((_, { failure }: { failure?: Failure }) => ({ failure })),
  },
}).createMachine({
  id: 'rule-test',
  description:
    "Finds what a rule would have matched in the last month, on its policy's devices or on all.",
  context: ({ input }) => ({ ...input, jobId: '' }),
  on: { 'scope.changed': { target: '.testing', actions: { type: 'keepScope', params: eventOf } } },
  initial: 'testing',
  states: {
    testing: {
      description: 'Leaving this state cancels the job, so there are never two.',
      invoke: {
        id: 'job',
        src: 'ownJob',
        input: ({ context: { services, rule, policyId }, self }) => ({
          start: () => services.api.call(startRuleTest, { body: { rule, policy_id: policyId } }),
          cancel: (job_id: string) => services.api.call(cancelRuleTest, { params: { job_id } }),
          onStarted: (jobId: string) => self.send({ type: 'job.started', jobId }),
          onRefused: (failure: Failure) => self.send({ type: 'job.refused', failure }),
        }),
      },
      initial: 'starting',
      states: {
        starting: {
          on: {
            'job.started': { target: 'polling', actions: { type: 'keepJob', params: eventOf } },
            'job.refused': {
              target: '#rule-test.failed',
              actions: { type: 'showFailure', params: eventOf },
            },
          },
        },
        polling: {
          invoke: {
            id: 'poll',
            src: 'poll',
            input: ({ context: { services, jobId } }) => ({
              ask: (signal: AbortSignal) =>
                services.api.call(getRuleTest, { params: { job_id: jobId }, signal }),
              report: () => undefined,
            }),
            onDone: [
              {
                guard: { type: 'isDone', params: outputOf },
                target: '#rule-test.answered',
                actions: { type: 'showFindings', params: outputOf },
              },
              { guard: { type: 'hasTimedOut', params: outputOf }, target: '#rule-test.timedOut' },
              { target: '#rule-test.failed', actions: { type: 'showFailure', params: outputOf } },
            ],
          },
        },
      },
    },
    answered: {},
    timedOut: { on: { 'test.retried': 'testing' } },
    failed: { on: { 'test.retried': 'testing' } },
  },
});
