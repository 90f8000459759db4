import { summarisePolicies } from '../../api/policies/policies';
import { createResource } from '../kit/resource.machine';

export const policyListMachine = createResource({
  id: 'policy-list',
  description: 'The policies by rank, with their devices counted.',
  topic: 'policies',
  load: ({ api }, _: undefined, signal) => api.call(summarisePolicies, { query: {}, signal }),
});
