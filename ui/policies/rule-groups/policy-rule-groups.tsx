import { lazy, type ReactElement } from 'react';
import { importRuleGroups, type PolicyRuleGroup } from '../../../api/policies/rule-groups';
import { ruleGroupLink } from '../../../machines/policies/links';
import { groupRemoval, policyGroupsMachine } from '../../../machines/policies/rule-groups.machine';
import { LinkButton } from '../../kit/buttons';
import { Card } from '../../kit/card';
import { ConfirmButton, DialogButton } from '../../kit/dialog-button';
import { Paragraph, Row, Spacer } from '../../kit/layout';
import { Loaded } from '../../kit/states';
import { useResource } from '../../kit/use-resource';
import { StatusBadge } from '../../kit/values';
import { GroupRules, SetAllReporting } from './group-rules';
import { ruleGroupMessages } from './messages';

const ImportDialog = lazy(() => import('./import-dialog'));

const { usage: words } = ruleGroupMessages;
const requires = importRuleGroups.access;

export function PolicyRuleGroups({ policyId }: { policyId: number }): ReactElement {
  return (
    <Loaded resource={useResource(policyGroupsMachine, policyId)}>
      {({ results }) => (
        <>
          <Row>
            <Paragraph>{results.length > 0 ? words.importHint : words.noneInPolicy}</Paragraph>
            <Spacer />
            <DialogButton
              requires={requires}
              dialog={(close) => (
                <ImportDialog
                  from={{ policyId }}
                  except={results.map(({ id }) => id)}
                  close={close}
                />
              )}
            >
              {words.import}
            </DialogButton>
          </Row>
          {results.map((group) => (
            <Card
              key={group.id}
              title={group.name}
              hint={group.description}
              actions={<GroupActions group={group} />}
            >
              <GroupRules group={group} association={group.association} />
            </Card>
          ))}
        </>
      )}
    </Loaded>
  );
}

function GroupActions({ group }: { group: PolicyRuleGroup }): ReactElement {
  const { association } = group;
  return (
    <>
      {group.is_global && <StatusBadge tone="busy">{ruleGroupMessages.global}</StatusBadge>}
      <SetAllReporting group={group} association={association} />
      <LinkButton size="small" to={ruleGroupLink(group.id)}>
        {words.open}
      </LinkButton>
      {!group.is_global && (
        <ConfirmButton
          size="small"
          requires={requires}
          question={() => ({
            title: words.removeTitle(group.name),
            confirmLabel: words.remove,
            change: groupRemoval(association.policy_id, group.id),
            success: words.removed,
            children: words.removeEffect(group.rules.length),
          })}
        >
          {words.remove}
        </ConfirmButton>
      )}
    </>
  );
}
