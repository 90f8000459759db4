import { summarisePolicies } from '../../api/policies/policies';
import { policyListMachine } from '../../machines/policies/policy-list.machine';
import { resourceModel } from '../kit/charts/resource';

export const models = [
  resourceModel(policyListMachine, { route: summarisePolicies, reloadsOn: 'everything' }),
];
