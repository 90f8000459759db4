// Creating, ranking and deleting policies.
import { autoAssign, previewRanks, rankPolicies, type Rank } from '../../api/policies/assignment';
import {
  createPolicy,
  deletePolicy,
  MAX_POLICY_DESCRIPTION,
  MAX_POLICY_NAME,
  type Policy,
} from '../../api/policies/policies';
import type { Change } from '../kit/confirm.machine';
import { checkText, createForm } from '../kit/form.machine';
import { createResource } from '../kit/resource.machine';

export interface NewPolicyValues extends Pick<Policy, 'name' | 'description' | 'priority_level'> {
  copy_of?: number;
}

export const newPolicyMachine = createForm<NewPolicyValues, Policy>({
  id: 'policy-create',
  description: 'Creates a policy, from the defaults or as a duplicate of another.',
  validate: ({ name, description }) => ({
    name: checkText(name, MAX_POLICY_NAME, true),
    description: checkText(description, MAX_POLICY_DESCRIPTION),
  }),
  submit: ({ api }, body) => api.call(createPolicy, { body }),
  topics: () => ['policies'],
});

function toRanks(ids: readonly number[]): Rank[] {
  return ids.map((id, index) => ({ id, position: index + 1 }));
}

export function moved<Item>(items: readonly Item[], index: number, step: -1 | 1): Item[] {
  return items.toSpliced(index, 1).toSpliced(index + step, 0, ...items.slice(index, index + 1));
}

export const rankPreviewMachine = createResource({
  id: 'policy-rank-preview',
  description: 'Whose policy would change if the policies had this order.',
  load: ({ api }, ids: number[], signal) =>
    api.call(previewRanks, { body: { policies: toRanks(ids) }, signal }),
});

export const rankFormMachine = createForm<{ ids: number[] }, unknown>({
  id: 'policy-rank',
  description: 'Puts the policies in a new order, which is kept on screen if it is refused.',
  validate: ({ ids }) => ({ ids: ids.length > 0 ? undefined : { kind: 'required' } }),
  submit: ({ api }, { ids }) => api.call(rankPolicies, { body: { policies: toRanks(ids) } }),
  topics: () => ['policies', 'devices'],
});

export function policyDeletion(policy_id: number): Change {
  return {
    perform: (api) => api.call(deletePolicy, { params: { policy_id } }),
    topics: ['policies'],
  };
}

export function autoAssignment(policyId: number): Change {
  return {
    perform: (api) => api.call(autoAssign, { body: { policyId } }),
    topics: ['policies', 'devices'],
  };
}
