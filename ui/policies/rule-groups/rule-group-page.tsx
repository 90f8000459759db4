import { lazy, type ReactElement } from 'react';
import { useParams } from 'wouter';
import {
  deleteRuleGroup,
  updateRuleGroup,
  type GroupRule,
  type RuleGroup,
} from '../../../api/policies/rule-groups';
import { RULE_GROUPS_PATH } from '../../../machines/policies/links';
import {
  groupRuleDeletion,
  groupUsageMachine,
  ruleGroupDeletion,
  ruleGroupMachine,
} from '../../../machines/policies/rule-groups.machine';
import { Card } from '../../kit/card';
import { ConfirmButton, DialogButton } from '../../kit/dialog-button';
import { Paragraph } from '../../kit/layout';
import { Page } from '../../kit/page';
import { RowsTable } from '../../kit/simple-table';
import { Loaded } from '../../kit/states';
import { useServices } from '../../kit/use-flow';
import { useResource } from '../../kit/use-resource';
import { StatusBadge } from '../../kit/values';
import { policyMessages } from '../messages';
import { PolicyLink } from '../policy-link';
import { describeRule } from '../rules/messages';
import { GroupRules, SetAllReporting } from './group-rules';
import { ruleGroupMessages as words } from './messages';

const GroupDialog = lazy(() => import('./group-dialog'));
const GroupRuleDialog = lazy(() => import('./group-rule-dialog'));
const ImportDialog = lazy(() => import('./import-dialog'));

const requires = updateRuleGroup.access;

export default function RuleGroupPage(): ReactElement {
  const resource = useResource(ruleGroupMachine, useParams().id ?? '');
  const { data: known } = resource;
  return (
    <Page
      title={known?.name ?? words.one}
      parent={{ title: words.title, path: RULE_GROUPS_PATH }}
      subtitle={known && words.categories[known.rule_config_category]}
      badges={known?.is_global && <StatusBadge tone="busy">{words.global}</StatusBadge>}
      actions={known && <GroupActions group={known} />}
    >
      <Loaded resource={resource}>
        {(group) => (
          <>
            {group.description && <Paragraph>{group.description}</Paragraph>}
            <Card
              title={words.labels.rules}
              hint={words.rules.hint}
              actions={
                <>
                  <SetAllReporting group={group} />
                  <DialogButton
                    requires={requires}
                    dialog={(close) => <GroupRuleDialog group={group} close={close} />}
                  >
                    {words.rules.add}
                  </DialogButton>
                </>
              }
            >
              <GroupRules
                group={group}
                tools={(rule) => <RuleActions group={group} rule={rule} />}
              />
            </Card>
            <Usage group={group} />
          </>
        )}
      </Loaded>
    </Page>
  );
}

function GroupActions({ group }: { group: RuleGroup }): ReactElement {
  const { location } = useServices();
  const { deletion } = words;
  return (
    <>
      <DialogButton
        requires={requires}
        dialog={(close) => <GroupDialog group={group} close={close} />}
      >
        {words.edit}
      </DialogButton>
      <ConfirmButton
        requires={deleteRuleGroup.access}
        question={() => ({
          title: deletion.title(group.name),
          confirmLabel: deletion.button,
          change: ruleGroupDeletion(group.id),
          success: deletion.success,
          confirmed: () => location.replace(RULE_GROUPS_PATH),
          children: deletion.effect(group.rules.length, group.policy_count),
        })}
      >
        {deletion.button}
      </ConfirmButton>
    </>
  );
}

function RuleActions({ group, rule }: { group: RuleGroup; rule: GroupRule }): ReactElement {
  const look = { size: 'small', appearance: 'subtle', requires } as const;
  return (
    <>
      <DialogButton
        {...look}
        dialog={(close) => <GroupRuleDialog group={group} rule={rule} close={close} />}
      >
        {words.edit}
      </DialogButton>
      <ConfirmButton
        {...look}
        question={() => ({
          title: words.rules.removeTitle,
          confirmLabel: words.rules.remove,
          change: groupRuleDeletion(group.id, rule.id),
          success: words.rules.removed,
          children: words.rules.removeEffect(describeRule(rule), group.policy_count),
        })}
      >
        {words.rules.remove}
      </ConfirmButton>
    </>
  );
}

function Usage({ group }: { group: RuleGroup }): ReactElement {
  const usage = useResource(groupUsageMachine, group.id);
  const users = usage.data?.results.map(({ policy_id }) => policy_id) ?? [];
  return (
    <Card
      title={words.usage.title}
      actions={
        !group.is_global && (
          <DialogButton
            requires={requires}
            dialog={(close) => (
              <ImportDialog from={{ groupId: group.id }} except={users} close={close} />
            )}
          >
            {words.usage.add}
          </DialogButton>
        )
      }
    >
      <Loaded resource={usage}>
        {({ results }) => (
          <RowsTable
            rows={results}
            keyOf={({ policy_id }) => policy_id}
            empty={words.usage.none}
            columns={{
              [policyMessages.policy]: ({ policy_id, policy_name }) => (
                <PolicyLink id={policy_id} name={policy_name} tab="rule-groups" />
              ),
              [words.labels.enabled]: ({ enabled_rules_count }) =>
                words.usage.inForce(enabled_rules_count, group.rules.length),
            }}
          />
        )}
      </Loaded>
    </Card>
  );
}
