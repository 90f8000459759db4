// For the route table only: a page takes its routes from their own files.
import * as assignment from './assignment';
import * as firewall from './firewall';
import * as policies from './policies';
import * as ruleConfigs from './rule-configs';
import * as ruleGroups from './rule-groups';
import * as ruleTests from './rule-tests';
import * as rules from './rules';
import * as sensorSettings from './sensor-settings';

export const policyResources = [
  assignment,
  firewall,
  policies,
  ruleConfigs,
  ruleGroups,
  ruleTests,
  rules,
  sensorSettings,
];
