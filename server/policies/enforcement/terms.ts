// A policy, made ready to be applied to many runs.
import { allows } from '../../../api/policies/policies';
import { excludedPaths } from '../../../api/policies/rule-configs';
import type { ReportingAction } from '../../../api/policies/rule-groups';
import type { RuleTerms } from '../../../api/policies/rules';
import type { Reader } from '../../kit/store/collection';
import { CONFIG_DEFINITIONS, CONFIGS } from '../config-catalogue';
import type { StoredPolicy } from '../policies';
import { settingsOf } from '../rule-configs';
import { groupsOf, reportingActionIn } from '../rule-groups';
import { applicationQuery, pathsQuery, rowTest, type RowTest } from '../rule-queries';
import { firewallFilter } from './firewall-filter';

/** It holds for the programs that it matches and, if it descends, for all that they start. */
interface Clause {
  matches: RowTest;
  descends: boolean;
}

export interface RuleClause extends Clause {
  id: number;
  terms: RuleTerms;
  reporting: ReportingAction;
  groupName?: string;
}

export interface ExclusionClause extends Clause {
  configId: string;
}

export interface Terms {
  policy: StoredPolicy;
  rules: RuleClause[];
  exclusions: ExclusionClause[];
  filterConnection: ReturnType<typeof firewallFilter>;
  inspectsTraffic: boolean;
  hidesArguments: boolean;
}

export function termsOf(records: Reader, policy: StoredPolicy): Terms {
  const { configs } = policy;
  const clauseOf = ({
    id,
    application,
    operation,
    action,
  }: RuleTerms & { id: number }): RuleClause => ({
    id,
    terms: { application, operation, action },
    matches: rowTest(applicationQuery(application)),
    descends: false,
    reporting: 'ALERT',
  });
  const imported = groupsOf(records, policy).flatMap(({ name, rules }) =>
    rules.map((rule) => ({
      ...clauseOf(rule),
      descends: rule.apply_to_descendent_processes,
      reporting: reportingActionIn(policy, rule),
      groupName: name,
    })),
  );
  return {
    policy,
    rules: [...policy.rules.map(clauseOf), ...imported].filter(
      ({ reporting }) => reporting !== 'DISABLED',
    ),
    exclusions: CONFIG_DEFINITIONS.flatMap((config) =>
      settingsOf(configs, config).exclusions.map((exclusion) => ({
        configId: config.id,
        matches: rowTest(pathsQuery(excludedPaths(exclusion).join(','))),
        descends: exclusion.apply_to_descendent_processes,
      })),
    ),
    filterConnection: firewallFilter(settingsOf(configs, CONFIGS.firewall).firewall),
    inspectsTraffic: settingsOf(configs, CONFIGS.network).isCollecting,
    hidesArguments: allows(policy, 'LOGGING_LEVEL'),
  };
}
