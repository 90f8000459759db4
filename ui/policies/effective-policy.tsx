import type { ReactElement, ReactNode } from 'react';
import type { DeviceView } from '../../api/inventory/devices';
import type { PolicyClaim } from '../../api/policies/assignment';
import { devicePolicyMachine } from '../../machines/inventory/device-details.machine';
import { groupLink, SENSOR_GROUPS_PATH } from '../../machines/inventory/links';
import { Card } from '../kit/card';
import { Muted, Paragraph, TextLink } from '../kit/layout';
import { Notice } from '../kit/notice';
import { RowsTable } from '../kit/simple-table';
import { Loaded } from '../kit/states';
import { useResource } from '../kit/use-resource';
import { StatusBadge } from '../kit/values';
import { policyMessages } from './messages';
import { PolicyLink } from './policy-link';

const { claims: words } = policyMessages;

export function EffectivePolicy({ device }: { device: DeviceView }): ReactElement {
  const { id, policy_name, current_sensor_policy_name: onSensor } = device;
  return (
    <Card title={words.title}>
      <Loaded resource={useResource(devicePolicyMachine, { device_id: id })}>
        {({ claims }) => (
          <>
            <Paragraph>
              <strong>{claims[0]?.policy_name}.</strong>{' '}
              {claims[0] && words.reasons[claims[0].source]}
            </Paragraph>
            {onSensor && onSensor !== policy_name && (
              <Notice tone="info">{words.lagging(onSensor)}</Notice>
            )}
            <RowsTable
              rows={claims}
              keyOf={({ source, group_id }) => group_id ?? source}
              columns={{
                [words.source]: sourceOf,
                [policyMessages.policy]: (claim) => (
                  <PolicyLink id={claim.policy_id} name={claim.policy_name} />
                ),
                [policyMessages.rank]: ({ position }) => position,
                [words.outcome]: (claim) =>
                  claim === claims[0] ? (
                    <StatusBadge tone="good">{words.inForce}</StatusBadge>
                  ) : (
                    <Muted>{words.outranked}</Muted>
                  ),
              }}
            />
          </>
        )}
      </Loaded>
    </Card>
  );
}

function sourceOf({ source, group_id = '', group_name }: PolicyClaim): ReactNode {
  if (source === 'OVERRIDE' || source === 'DEFAULT') return words.sources[source];
  return (
    <TextLink href={source === 'ASSET_GROUP' ? groupLink(group_id) : SENSOR_GROUPS_PATH}>
      {group_name}
    </TextLink>
  );
}
