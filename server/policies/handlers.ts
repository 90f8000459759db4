import type { Area } from '../kit/area';
import type { Clock } from '../kit/clock';
import { assignmentHandlers } from './assignment-handlers';
import { configHandlers } from './config-handlers';
import { policyHandlers } from './policy-handlers';
import { ruleGroupHandlers } from './rule-group-handlers';
import { ruleHandlers } from './rule-handlers';
import { ruleTestHandlers } from './rule-tests';

export function policiesArea(clock: Clock): Area {
  return {
    handlers: [
      ...policyHandlers,
      ...assignmentHandlers,
      ...ruleHandlers,
      ...configHandlers,
      ...ruleGroupHandlers,
      ...ruleTestHandlers(clock),
    ],
  };
}
