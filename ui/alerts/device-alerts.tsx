import type { ReactElement } from 'react';
import { deviceAlertsMachine } from '../../machines/alerts/alert-details.machine';
import { alertLink, alertsWith } from '../../machines/alerts/alerts-page';
import { revealControls } from '../kit/format';
import { Eyebrow, Muted, PlainList, Row, Spacer, Stack, TextLink } from '../kit/layout';
import { Loaded } from '../kit/states';
import { useResource } from '../kit/use-resource';
import { Severity, Time } from '../kit/values';
import { StatusCounts } from './alert-table';
import { panelMessages } from './panel-messages';

const { device: words } = panelMessages;

/** Everything that a device has raised, newest first. */
export function DeviceAlerts({ deviceId }: { deviceId: number }): ReactElement {
  const device_id = [String(deviceId)];
  return (
    <Loaded resource={useResource(deviceAlertsMachine, deviceId)}>
      {({ results, group_by_total_count: total }) => (
        <Stack>
          <Row>
            <Eyebrow>{words.threats}</Eyebrow>
            <Spacer />
            <TextLink href={alertsWith({ device_id })}>{words.viewAll(total)}</TextLink>
          </Row>
          <Stack as={PlainList} style={{ fontSize: 13 }}>
            {results.map((group) => {
              const { id, threat_id, reason } = group.most_recent_alert;
              return (
                <Stack as="li" key={id} $gap={2}>
                  <TextLink
                    href={
                      group.count === 1
                        ? alertLink(id)
                        : alertsWith({ device_id, threat_id: [threat_id] })
                    }
                  >
                    {revealControls(reason)}
                  </TextLink>
                  <Row $gap={12}>
                    <Severity value={group.highest_severity} />
                    <StatusCounts group={group} />
                    <Spacer />
                    <Muted>
                      <Time value={group.last_alert_timestamp} />
                    </Muted>
                  </Row>
                </Stack>
              );
            })}
          </Stack>
        </Stack>
      )}
    </Loaded>
  );
}
