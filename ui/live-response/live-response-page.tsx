import type { ReactElement } from 'react';
import { liveResponseLink } from '../../machines/live-response/links';
import { openSessionsMachine } from '../../machines/live-response/reference.machine';
import { Card, CardColumns } from '../kit/card';
import { revealControls } from '../kit/format';
import { TextLink } from '../kit/layout';
import { Page } from '../kit/page';
import { RowsTable } from '../kit/simple-table';
import { Loaded } from '../kit/states';
import { useResource } from '../kit/use-resource';
import { Reported, Time } from '../kit/values';
import { ViewButton } from '../kit/view-button';
import { CommandsDialog } from './commands-dialog';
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
      {(sessions) => (
        <RowsTable
          rows={sessions}
          keyOf={({ id }) => id}
          empty={words.noSessions}
          columns={{
            [words.device]: ({ device_id, device_name }) => (
              <TextLink href={liveResponseLink(device_id)}>{revealControls(device_name)}</TextLink>
            ),
            [words.status]: ({ status }) =>
              status === 'ACTIVE' ? statuses.active : statuses.pending,
            [words.since]: ({ create_time }) => <Time value={create_time} />,
            [liveMessages.sent.heading]: (session) => (
              <ViewButton
                size="small"
                dialog={(close) => <CommandsDialog session={session} close={close} />}
              >
                {liveMessages.sent.button}
              </ViewButton>
            ),
          }}
        />
      )}
    </Loaded>
  );
}
