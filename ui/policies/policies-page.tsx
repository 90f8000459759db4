import { Add20Regular } from '@fluentui/react-icons';
import { lazy, type ReactElement } from 'react';
import { autoAssign, rankPolicies } from '../../api/policies/assignment';
import { createPolicy, deletePolicy, type PolicySummary } from '../../api/policies/policies';
import { devicesLink } from '../../machines/inventory/links';
import { autoAssignment, policyDeletion } from '../../machines/policies/policy-admin.machine';
import { policyListMachine } from '../../machines/policies/policy-list.machine';
import { Card } from '../kit/card';
import { ConfirmButton, DialogButton } from '../kit/dialog-button';
import { Row, TextLink } from '../kit/layout';
import { RowsTable } from '../kit/simple-table';
import { Loaded } from '../kit/states';
import { useResource } from '../kit/use-resource';
import { StatusBadge } from '../kit/values';
import { adminMessages as words } from './admin-messages';
import { PolicyFrame } from './policy-frame';
import { PolicyLink } from './policy-link';

const CreatePolicyDialog = lazy(() => import('./create-policy-dialog'));
const RankDialog = lazy(() => import('./rank-dialog'));

const { labels } = words;

export default function PoliciesPage(): ReactElement {
  return (
    <PolicyFrame
      actions={
        <DialogButton
          requires={createPolicy.access}
          appearance="primary"
          icon={<Add20Regular />}
          dialog={(close) => <CreatePolicyDialog close={close} />}
        >
          {words.create.button}
        </DialogButton>
      }
    >
      <Loaded resource={useResource(policyListMachine, undefined)}>
        {({ policies }) => (
          <Card
            title={words.byRank}
            hint={words.rankHint}
            actions={
              policies.length > 1 && (
                <DialogButton
                  requires={rankPolicies.access}
                  dialog={(close) => <RankDialog policies={policies} close={close} />}
                >
                  {words.ranking.button}
                </DialogButton>
              )
            }
          >
            <RowsTable
              rows={policies}
              keyOf={({ id }) => id}
              columns={{
                [labels.rank]: ({ position }) => position,
                [labels.name]: (policy) => (
                  <Row>
                    <PolicyLink {...policy} />
                    {policy.is_system && <StatusBadge tone="quiet">{words.isDefault}</StatusBadge>}
                  </Row>
                ),
                [labels.description]: ({ description }) => description,
                [labels.priority]: ({ priority_level }) => words.priorities[priority_level],
                [labels.devices]: ({ id, num_devices }) => (
                  <TextLink
                    href={devicesLink({ query: `policy_id:${id}` })}
                    style={{ whiteSpace: 'nowrap' }}
                  >
                    {words.deviceCount(num_devices)}
                  </TextLink>
                ),
              }}
              actions={(policy) => <PolicyActions policy={policy} />}
            />
          </Card>
        )}
      </Loaded>
    </PolicyFrame>
  );
}

function PolicyActions({ policy }: { policy: PolicySummary }): ReactElement {
  const { id, name, is_system, num_overrides } = policy;
  const look = { size: 'small', appearance: 'subtle' } as const;
  return (
    <Row $gap={0} style={{ whiteSpace: 'nowrap' }}>
      <DialogButton
        {...look}
        requires={createPolicy.access}
        dialog={(close) => <CreatePolicyDialog original={policy} close={close} />}
      >
        {words.create.duplicate}
      </DialogButton>
      {!is_system && (
        <ConfirmButton
          {...look}
          requires={deletePolicy.access}
          question={() => ({
            title: words.deletion.title(name),
            confirmLabel: words.deletion.button,
            change: policyDeletion(id),
            success: words.deletion.success,
            children: words.deletion.effect,
          })}
        >
          {words.deletion.button}
        </ConfirmButton>
      )}
      {num_overrides > 0 && (
        <ConfirmButton
          {...look}
          requires={autoAssign.access}
          question={() => ({
            title: words.autoAssign.title(name),
            confirmLabel: words.autoAssign.button,
            change: autoAssignment(id),
            success: words.autoAssign.success,
            children: words.autoAssign.effect(num_overrides),
          })}
        >
          {words.autoAssign.button}
        </ConfirmButton>
      )}
    </Row>
  );
}
