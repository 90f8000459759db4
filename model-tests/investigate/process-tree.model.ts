import { deepEqual, equal, ok } from 'node:assert/strict';
import { getProcessSummary, startProcessSummary } from '../../api/investigate/process-tree';
import { processTreeMachine } from '../../machines/investigate/process-tree.machine';
import { layOut, type Tree } from '../../machines/investigate/tree-rules';
import { includes } from '../kit/assertions';
import { polling, request } from '../kit/causes';
import { defineModel } from '../kit/model';

const STATE_AFTER_POLL: Partial<Record<string, string>> = {
  family: 'shown',
  children: 'shown',
  'not found': 'missing',
  'timed out': 'timedOut',
  failed: 'failed',
};

/** The ids of the nodes that are drawn, and the size of each group. */
function drawn(tree: Tree): (string | number)[] {
  return layOut(tree).map((placed) => ('members' in placed ? placed.members.length : placed.id));
}

export const models = [
  defineModel(processTreeMachine, {
    invariants: {
      'a fetch ends in the state that its poll reported'({ event, after }) {
        if (event.type.endsWith('treePoll'))
          equal(after.value, STATE_AFTER_POLL[event.label ?? '']);
      },
      'children are fetched once, when their parent is first unfolded'({ event, before, after }) {
        if (event.type !== 'node.unfolded') return;
        const isNew = event.guid === 'sibling' && !('niece' in before.context.tree.nodes);
        equal(after.value, isNew ? 'starting' : 'shown');
      },
      'a fetch that brings nothing leaves what is drawn'({ before, after }) {
        if (!after.matches('shown')) equal(after.context.tree, before.context.tree);
      },
    },
    effects: {
      selectNode: ({ after }) => equal(after.context.selectedGuid, 'sibling'),
      wantChildren: ({ after }) => equal(after.context.wantedGuid, 'sibling'),
      unfoldNode: ({ event, after }) =>
        ok(drawn(after.context.tree).includes(event.guid === 'own' ? 3 : 'niece')),
      foldNode: ({ after }) => ok(!drawn(after.context.tree).includes(3)),
      revealMembers: ({ after: { context } }) =>
        equal(drawn(context.tree).includes('a'), context.tree.unfolded.includes('own')),
      keepJob: ({ after }) => equal(after.context.jobId, 'tree-1'),
      addFamily({ event, after }) {
        if (event.label === 'family')
          deepEqual(drawn(after.context.tree), ['parent', 'own', 3, 'sibling']);
        else equal(drawn(after.context.tree).at(-1), 'niece');
      },
      showFailure: ({ after }) => equal(after.context.failure?.status, 500),
    },
    causes: { startJob: request(startProcessSummary), treePoll: polling(getProcessSummary) },
    wiring: {
      'each fetch is one job, for the process that is wanted'(step) {
        const { wantedGuid } = step.after.context;
        const body = { process_guid: wantedGuid, children_only: wantedGuid !== 'own' };
        includes(step.sent(startProcessSummary), step.after.matches('starting') ? [{ body }] : []);
        for (const { params } of step.sent(getProcessSummary))
          deepEqual(params, { job_id: 'tree-1' });
      },
    },
  }),
];
