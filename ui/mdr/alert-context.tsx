import { Select } from '@fluentui/react-components';
import { useState, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';
import type { FileReputation } from '../../api/mdr/context';
import type { ManagedAlert } from '../../api/mdr/queue';
import {
  closeCodesMachine,
  DEVICE_WINDOWS,
  fileReputationMachine,
  neighboursMachine,
  sameDevice,
  sameThreat,
  sensorActionsMachine,
  threatCriteria,
  type DeviceWindow,
  type Neighbours,
} from '../../machines/mdr/context.machine';
import { queueLink } from '../../machines/mdr/pages';
import { formatNumber, revealControls } from '../kit/format';
import {
  Eyebrow,
  HAIRLINE,
  Muted,
  PlainList,
  Row,
  Spacer,
  Stack,
  TextLink,
  Truncated,
} from '../kit/layout';
import { Loaded } from '../kit/states';
import { useResource } from '../kit/use-resource';
import { FileName, StatusBadge, Time, type StatusTone } from '../kit/values';
import { sensorMessages } from '../sensors/messages';
import { RequestStatusBadge, RequestTime } from '../sensors/request-cells';
import { SensorTraffic } from '../sensors/sensor-traffic';
import { ManagedStatusBadge } from './badges';
import { InCustomer } from './in-customer';
import { queueMessages } from './messages';
import { describeVerdict } from './verdict-messages';

const { context: words } = queueMessages;

const VERDICT_TONES: Record<FileReputation['verdict'], StatusTone> = {
  MALICIOUS: 'bad',
  SUSPICIOUS: 'warning',
  BENIGN: 'good',
  UNKNOWN: 'quiet',
};

const Item = styled.li`
  padding: 5px 0;
  border-bottom: ${HAIRLINE};
  font-size: 13px;

  .fui-Badge {
    flex: none;
  }
`;

type OnDevice = ManagedAlert & { device_id: number };

export function AlertContext({ alert }: { alert: ManagedAlert }): ReactElement {
  const { device_id } = alert;
  return (
    <>
      <Part title={words.closeCodes}>
        <CloseCodes alert={alert} />
      </Part>
      {(alert.process_sha256 ?? alert.parent_sha256) && (
        <Part title={words.reputation}>
          {alert.data_origin === 'IMPORTED' ? (
            <Muted>{words.imported}</Muted>
          ) : (
            <Reputation alert={alert} />
          )}
        </Part>
      )}
      {device_id !== undefined && (
        <Part
          title={words.actions}
          tools={
            <InCustomer org={alert.org_key}>
              <SensorTraffic />
            </InCustomer>
          }
        >
          <SensorActions alert={{ ...alert, device_id }} />
        </Part>
      )}
      <Part title={words.related}>
        <OtherAlerts search={sameThreat(alert)} />
      </Part>
      {device_id !== undefined && <DeviceAlerts alert={{ ...alert, device_id }} />}
    </>
  );
}

function Part({
  title,
  tools,
  children,
}: {
  title: string;
  tools?: ReactNode;
  children: ReactNode;
}): ReactElement {
  return (
    <Stack as="section" $gap={4} aria-label={title}>
      <Row>
        <Eyebrow>{title}</Eyebrow>
        <Spacer />
        {tools}
      </Row>
      {children}
    </Stack>
  );
}

function DeviceAlerts({ alert }: { alert: OnDevice }): ReactElement {
  const [span, setSpan] = useState<DeviceWindow>('-1d');
  const chooser = (
    <Select
      size="small"
      aria-label={words.device}
      value={span}
      onChange={({ target }) => setSpan(DEVICE_WINDOWS[target.selectedIndex] ?? span)}
    >
      {DEVICE_WINDOWS.map((value) => (
        <option key={value} value={value}>
          {words.windows[value]}
        </option>
      ))}
    </Select>
  );
  return (
    <Part title={words.device} tools={chooser}>
      <OtherAlerts key={span} search={sameDevice(alert, span)} />
    </Part>
  );
}

function OtherAlerts({ search }: { search: Neighbours }): ReactElement {
  return (
    <Loaded resource={useResource(neighboursMachine, search)}>
      {({ results, num_found }) => (
        <>
          {num_found === 0 && <Muted>{words.none}</Muted>}
          <PlainList>
            {results.map((other) => (
              <Item key={other.id}>
                <Row>
                  <Truncated>
                    <TextLink href={queueLink(search, other.id)}>
                      {revealControls(other.reason)}
                    </TextLink>
                  </Truncated>
                  <Spacer />
                  <ManagedStatusBadge status={other.mdr_workflow_status} />
                </Row>
                <Muted>
                  {other.account_name} · <Time value={other.backend_timestamp} />
                  {other.mdr_determination_value !== 'NONE' &&
                    ` · ${describeVerdict(other.mdr_determination_value)}`}
                </Muted>
              </Item>
            ))}
          </PlainList>
          {num_found > results.length && (
            <TextLink href={queueLink(search)}>{words.viewAll(num_found)}</TextLink>
          )}
        </>
      )}
    </Loaded>
  );
}

function CloseCodes({ alert }: { alert: ManagedAlert }): ReactElement {
  return (
    <Loaded resource={useResource(closeCodesMachine, threatCriteria(alert))}>
      {({ results: [codes] }) =>
        codes?.values.length ? (
          <PlainList>
            {codes.values.map(({ id, total }) => (
              <Item key={id}>
                <Row>
                  {describeVerdict(id)}
                  <Spacer />
                  <strong>{formatNumber(total)}</strong>
                </Row>
              </Item>
            ))}
          </PlainList>
        ) : (
          <Muted>{words.noneClosed}</Muted>
        )
      }
    </Loaded>
  );
}

function Reputation({ alert }: { alert: ManagedAlert }): ReactElement {
  const paths = new Map([
    [alert.process_sha256, alert.process_name],
    [alert.parent_sha256, alert.parent_name],
  ]);
  const hashes = [...paths.keys()].filter((hash) => hash !== undefined);
  return (
    <Loaded resource={useResource(fileReputationMachine, hashes)}>
      {({ results }) => (
        <>
          <PlainList>
            {results.map(({ id, verdict, detections, engines }) => (
              <Item key={id}>
                <Row>
                  <Truncated>
                    <FileName path={paths.get(id)} />
                  </Truncated>
                  <Spacer />
                  {engines > 0 && <Muted>{words.detections(detections, engines)}</Muted>}
                  <StatusBadge tone={VERDICT_TONES[verdict]}>{words.verdicts[verdict]}</StatusBadge>
                </Row>
              </Item>
            ))}
          </PlainList>
          <Muted>{words.simulated}</Muted>
        </>
      )}
    </Loaded>
  );
}

function SensorActions({ alert }: { alert: OnDevice }): ReactElement {
  return (
    <Loaded resource={useResource(sensorActionsMachine, alert)}>
      {({ entries, numHits }) => (
        <>
          {numHits === 0 && <Muted>{words.none}</Muted>}
          <PlainList>
            {entries.map(({ requestId, action, status, requestedBy, createTime }) => (
              <Item key={requestId}>
                <Row>
                  {sensorMessages.inbox.actions[action]}
                  <Spacer />
                  <RequestStatusBadge status={status} />
                </Row>
                <Muted>
                  {requestedBy} · <RequestTime time={createTime} />
                </Muted>
              </Item>
            ))}
          </PlainList>
          {numHits > entries.length && <Muted>{words.latest(entries.length, numHits)}</Muted>}
        </>
      )}
    </Loaded>
  );
}
