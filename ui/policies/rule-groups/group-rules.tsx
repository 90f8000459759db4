import { Select } from '@fluentui/react-components';
import type { ReactElement, ReactNode } from 'react';
import {
  setReportingActions,
  type Association,
  type GroupRule,
  type ReportingAction,
  type RuleGroup,
} from '../../../api/policies/rule-groups';
import { reportingChange } from '../../../machines/policies/rule-groups.machine';
import { useMayChange } from '../../kit/access';
import { Row } from '../../kit/layout';
import { RowsTable } from '../../kit/simple-table';
import { useInstantChange } from '../../kit/use-instant-change';
import { describeApplication } from '../rules/messages';
import { ruleColumns, TestButton } from '../rules/rule-cells';
import { ruleGroupMessages as words } from './messages';

const { labels, reporting } = words;

interface GroupScope {
  group: RuleGroup;
  /** Shows and sets the reporting actions of one policy, in place of the group's own. */
  association?: Association;
}

export function GroupRules({
  tools,
  ...scope
}: GroupScope & { tools?: (rule: GroupRule) => ReactNode }): ReactElement {
  const { group, association } = scope;
  const actionOf = ({ id, reporting_action }: GroupRule): ReportingAction =>
    association?.reporting_actions.find(({ rule_id }) => rule_id === id)?.action ??
    reporting_action;
  return (
    <RowsTable
      rows={group.rules}
      keyOf={({ id }) => id}
      empty={words.rules.none}
      columns={{
        ...ruleColumns,
        [labels.descendants]: (rule) => (rule.apply_to_descendent_processes ? words.yes : words.no),
        [labels.reporting]: (rule) => (
          <ReportingSelect
            {...scope}
            label={reporting.of(describeApplication(rule.application))}
            ruleIds={[rule.id]}
            action={actionOf(rule)}
          />
        ),
        [labels.tools]: (rule) => (
          <Row $gap={0}>
            <TestButton rule={rule} policyId={association?.policy_id} />
            {tools?.(rule)}
          </Row>
        ),
      }}
    />
  );
}

export function SetAllReporting(scope: GroupScope): ReactNode {
  const ruleIds = scope.group.rules.map(({ id }) => id);
  return (
    ruleIds.length > 1 && <ReportingSelect {...scope} label={reporting.all} ruleIds={ruleIds} />
  );
}

interface ReportingSelectProps extends GroupScope {
  label: string;
  ruleIds: number[];
  /** Absent when it stands for several rules. */
  action?: ReportingAction;
}

function ReportingSelect({
  group,
  association,
  label,
  ruleIds,
  action,
}: ReportingSelectProps): ReactNode {
  const { make } = useInstantChange();
  const names: Partial<Record<ReportingAction, string>> = reporting[group.rule_config_category];
  // A permission has nothing to report, so for it any action but the last means enabled.
  const shown = action && (action in names ? action : 'ALERT');
  if (!useMayChange(setReportingActions.access)) return shown && names[shown];
  const place = { group_id: group.id, policy_id: association?.policy_id };
  return (
    <Select
      size="small"
      style={{ width: 150 }}
      aria-label={label}
      value={shown ?? ''}
      onChange={(_, { value }) =>
        make(reportingChange(place, ruleIds, value as ReportingAction), {
          failure: reporting.failed,
        })
      }
    >
      {!shown && <option value="">{reporting.choose}</option>}
      {Object.entries(names).map(([value, name]) => (
        <option key={value} value={value}>
          {name}
        </option>
      ))}
    </Select>
  );
}
