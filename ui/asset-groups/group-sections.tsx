import type { ReactElement } from 'react';
import type { AssetGroup } from '../../api/asset-groups/groups';
import {
  changeMembers,
  type EffectivePolicies,
  type MemberPage,
  type MembershipSummary,
} from '../../api/asset-groups/members';
import { memberChange } from '../../machines/asset-groups/members.machine';
import { devicesLink, groupLink } from '../../machines/inventory/links';
import { DeviceLink } from '../inventory/device-link';
import { Card, CardColumns } from '../kit/card';
import { ConfirmButton } from '../kit/dialog-button';
import { formatNumber } from '../kit/format';
import { Stack, TextLink } from '../kit/layout';
import { Notice } from '../kit/notice';
import { RowsTable } from '../kit/simple-table';
import { Loaded } from '../kit/states';
import type { Resource } from '../kit/use-resource';
import { PolicyLink } from '../policies/policy-link';
import { GroupPolicy } from './group-status';
import { groupMessages } from './messages';

const { detail: words, labels } = groupMessages;

interface SectionProps<Data> {
  group: AssetGroup;
  resource: Resource<Data>;
}

interface GroupSectionsProps {
  group: AssetGroup;
  members: Resource<MemberPage>;
  summary: Resource<MembershipSummary>;
  policies: Resource<EffectivePolicies>;
}

export function GroupSections({
  group,
  members,
  summary,
  policies,
}: GroupSectionsProps): ReactElement {
  return (
    <CardColumns>
      <MembersCard group={group} resource={members} />
      <Stack>
        <PoliciesCard group={group} resource={policies} />
        <SummaryCard group={group} resource={summary} />
      </Stack>
    </CardColumns>
  );
}

function membersLink({ id }: AssetGroup, narrowedBy?: string): string {
  return devicesLink({ query: [`asset_group_id:${id}`, narrowedBy].filter(Boolean).join(' AND ') });
}

function MembersCard({ group, resource }: SectionProps<MemberPage>): ReactElement {
  const { members = [], num_found = 0 } = resource.data ?? {};
  return (
    <Card
      title={words.members.title}
      hint={members.length < num_found ? words.members.shown(members.length, num_found) : undefined}
      actions={
        num_found > 0 && (
          <TextLink href={membersLink(group)}>{words.members.all(num_found)}</TextLink>
        )
      }
    >
      <Loaded resource={resource}>
        {() => (
          <RowsTable
            rows={members}
            keyOf={({ external_member_id }) => external_member_id}
            columns={{
              [labels.device]: ({ external_member_id, name }) => (
                <DeviceLink id={external_member_id} name={name} />
              ),
              [labels.membership]: ({ manual }) =>
                manual ? groupMessages.manual : groupMessages.dynamic,
              [labels.policy]: ({ policy_name }) => policy_name,
              ...(members[0]?.manual && {
                [labels.action]: (member: Member) =>
                  member.manual && <RemoveButton group={group} member={member} />,
              }),
            }}
          />
        )}
      </Loaded>
    </Card>
  );
}

type Member = MemberPage['members'][number];

function RemoveButton({ group, member }: { group: AssetGroup; member: Member }): ReactElement {
  const { remove, removeTitle, removeEffect, changed } = groupMessages.members;
  return (
    <ConfirmButton
      size="small"
      requires={changeMembers.access}
      question={() => ({
        title: removeTitle(member.name, group.name),
        confirmLabel: remove,
        change: memberChange(group.id, 'REMOVE', [member.external_member_id]),
        success: changed,
        children: removeEffect(member.dynamic),
      })}
    >
      {remove}
    </ConfirmButton>
  );
}

function PoliciesCard({ group, resource }: SectionProps<EffectivePolicies>): ReactElement {
  return (
    <Card title={words.policies.title} hint={words.policies.hint}>
      <Loaded resource={resource}>
        {({ summaries }) => (
          <RowsTable
            rows={summaries}
            keyOf={({ policy_id }) => policy_id}
            columns={{
              [labels.policy]: ({ policy_id, policy_name }) => (
                <PolicyLink id={policy_id} name={policy_name} />
              ),
              [labels.rank]: ({ position }) => position,
              [labels.members]: ({ policy_id, count }) => (
                <TextLink href={membersLink(group, `policy_id:${policy_id}`)}>
                  {formatNumber(count)}
                </TextLink>
              ),
            }}
          />
        )}
      </Loaded>
    </Card>
  );
}

function SummaryCard({ group, resource }: SectionProps<MembershipSummary>): ReactElement {
  return (
    <Card title={words.summary.title} hint={words.summary.hint}>
      <Loaded resource={resource}>
        {({ intersections, unassigned_properties: [outranked] }) => (
          <>
            {outranked && <Notice tone="info">{words.summary.outranked(outranked.count)}</Notice>}
            <RowsTable
              rows={intersections}
              keyOf={({ group_id }) => group_id}
              empty={words.summary.none}
              columns={{
                [groupMessages.group]: ({ group_id, group_name }) => (
                  <TextLink href={groupLink(group_id)}>{group_name}</TextLink>
                ),
                [labels.policy]: (other) => <GroupPolicy {...other} />,
                [labels.members]: ({ group_id, count }) => (
                  <TextLink href={membersLink(group, `asset_group_id:${group_id}`)}>
                    {formatNumber(count)}
                  </TextLink>
                ),
              }}
            />
          </>
        )}
      </Loaded>
    </Card>
  );
}
