import { deepEqual, equal, ok } from 'node:assert/strict';
import { cancelRuleTest, getRuleTest, startRuleTest } from '../../api/policies/rule-tests';
import { copyRules } from '../../api/policies/rules';
import { SERVER_ERROR } from '../../machines/kit/samples';
import { ruleCopyMachine } from '../../machines/policies/rule-copy.machine';
import { ruleTestMachine, ruleTestPollMachine } from '../../machines/policies/rule-test.machine';
import { sampleRule } from '../../machines/policies/samples';
import { includes } from '../kit/assertions';
import { polling, request } from '../kit/causes';
import { pollModel } from '../kit/charts/poll';
import { defineModel } from '../kit/model';

const ruleCopy = defineModel(ruleCopyMachine, {
  invariants: {
    'a copy needs a target'({ after }) {
      if (after.matches('choosing'))
        equal(after.can({ type: 'copy.requested' }), after.context.targetIds.length > 0);
    },
    'conflicts are asked about, and without any the new rule is taken'({ event, after }) {
      if (event.label === 'a conflict') equal(after.value, 'conflicting');
      if (event.label === 'no conflict')
        deepEqual([after.value, after.context.mode], ['applying', 'TAKE_NEW']);
    },
    'nothing is applied without a dry run'({ before, after }) {
      if (after.matches('applying'))
        ok(before.matches('checking') || before.matches('conflicting'));
    },
  },
  effects: {
    keepTargets: ({ event, after }) =>
      includes(after.context, { targetIds: event.targetIds, failure: undefined }),
    showConflicts: ({ after }) =>
      includes(after.context.conflicts, [{ policy_name: 'Developers' }]),
    chooseMode: ({ event, after }) => equal(after.context.mode, event.mode ?? 'TAKE_NEW'),
    showFailure: ({ after }) =>
      includes(after.context, { failure: { status: 500 }, targetIds: [3, 4] }),
    announceCopy: ({ did }) =>
      includes(did, { notifications: [{ message: 'Copied to 2.' }], changes: ['policies'] }),
  },
  causes: { dryRun: request(copyRules), apply: request(copyRules) },
  wiring: {
    'the dry run and the copy ask for the same, and only the copy has the chosen mode'(step) {
      const dryrun = step.after.matches('checking');
      const body = {
        target_policy_ids: [3, 4],
        conflict_resolution_mode: step.event.mode ?? 'TAKE_NEW',
        changes: [{ new_rule: sampleRule }],
      };
      includes(
        step.sent(copyRules),
        step.after.hasTag('busy') ? [{ query: { dryrun }, body }] : [],
      );
    },
  },
});

const STATE_AFTER: Partial<Record<string, string>> = {
  done: 'answered',
  'timed out': 'timedOut',
  failed: 'failed',
};

const ruleTest = defineModel(ruleTestMachine, {
  invariants: {
    'it ends as its poll did'({ event, after }) {
      if (event.label) equal(after.value, STATE_AFTER[event.label]);
    },
  },
  effects: {
    keepScope: ({ after }) => equal(after.context.policyId, undefined),
    keepJob: ({ after }) => equal(after.context.jobId, 'job-1'),
    showFindings: ({ after }) => equal(after.context.findings?.num_found, 4),
    showFailure: ({ after }) => equal(after.context.failure?.status, 500),
  },
  causes: {
    'job.started': (stage, { jobId }) => stage.answer(startRuleTest, { job_id: jobId }),
    'job.refused': (stage) => stage.refuse(startRuleTest, SERVER_ERROR),
    poll: polling(getRuleTest),
  },
  wiring: {
    'each test starts one job, for the rule in its scope'(step) {
      const body = { rule: sampleRule, policy_id: step.after.context.policyId };
      includes(
        step.sent(startRuleTest),
        step.after.matches({ testing: 'starting' }) ? [{ body }] : [],
      );
    },
    'a job is freed as soon as it is no longer polled'(step) {
      if (step.before.matches({ testing: 'polling' }))
        includes(step.sent(cancelRuleTest), [{ params: { job_id: 'job-1' } }]);
    },
  },
});

export const models = [
  ruleCopy,
  ruleTest,
  pollModel(ruleTestPollMachine, { maxTries: 20, waitAfter: () => 1000, doneOn: ['finished'] }),
];
