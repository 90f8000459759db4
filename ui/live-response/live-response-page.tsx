import type { ReactElement } from 'react';
import { liveResponseLink } from '../../machines/live-response/links';
import { openSessionsMachine } from '../../machines/live-response/reference.machine';
import { Card, CardColumns } from '../kit/card';
import { revealControls } from '../kit/format';
import { Paragraph, TextLink } from '../kit/layout';
import { Page } from '../kit/page';
import { SimpleTable } from '../kit/simple-table';
import { Loaded } from '../kit/states';
import { useResource } from '../kit/use-resource';
import { Reported, Time } from '../kit/values';
import { DevicePicker } from './device-picker';
import { liveMessages } from './messages';

const { chooser: words, statuses } = liveMessages;

export default function LiveResponsePage(): ReactElement {
  return (
    <Page title={liveMessages.title}>
      <CardColumns>
        <Card title={words.devices}>
          <DevicePicker height={520}>
            {({ deviceId, name, dataOrigin }) =>
              dataOrigin === 'IMPORTED' ? (
                <Reported value={name} />
              ) : (
                <TextLink href={liveResponseLink(deviceId)}>{revealControls(name)}</TextLink>
              )
            }
          </DevicePicker>
        </Card>
        <Card title={words.sessions}>
          <OpenSessions />
        </Card>
      </CardColumns>
    </Page>
  );
}

function OpenSessions(): ReactElement {
  return (
    <Loaded resource={useResource(openSessionsMachine, undefined)}>
      {(sessions) =>
        sessions.length === 0 ? (
          <Paragraph>{words.noSessions}</Paragraph>
        ) : (
          <SimpleTable>
            <thead>
              <tr>
                <th>{words.device}</th>
                <th>{words.status}</th>
                <th>{words.since}</th>
              </tr>
            </thead>
            <tbody>
              {sessions.map(({ id, device_id, device_name, status, create_time }) => (
                <tr key={id}>
                  <td>
                    <TextLink href={liveResponseLink(device_id)}>
                      {revealControls(device_name)}
                    </TextLink>
                  </td>
                  <td>{status === 'ACTIVE' ? statuses.active : statuses.pending}</td>
                  <td>
                    <Time value={create_time} />
                  </td>
                </tr>
              ))}
            </tbody>
          </SimpleTable>
        )
      }
    </Loaded>
  );
}
