import { listPolicies, summarisePolicies } from '../../api/policies/policies';
import { createResource } from '../kit/resource.machine';

export const policyListMachine = createResource({
  id: 'policy-list',
  description: 'The policies by rank, with their devices counted.',
  topic: 'policies',
  load: ({ api }, _: undefined, signal) => api.call(summarisePolicies, { query: {}, signal }),
});

export const wholePoliciesMachine = createResource({
  id: 'policy-comparison',
  description: 'Every policy in full, to be set side by side.',
  topic: 'policies',
  load: ({ api }, _: undefined, signal) => api.call(listPolicies, { signal }),
});
