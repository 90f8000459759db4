import { useState, type ReactElement } from 'react';
import {
  createConnector,
  deleteConnector,
  regenerateKey,
  updateConnector,
  type Connector,
  type IssuedKey,
} from '../../api/connectors/api-keys';
import { toIso } from '../../api/kit/time-range';
import {
  BLANK_KEY,
  keyDeletion,
  keyListMachine,
  regeneration,
  valuesOfKey,
} from '../../machines/connectors/api-keys.machine';
import { Card } from '../kit/card';
import { ConfirmButton, DialogButton } from '../kit/dialog-button';
import { Mono, Muted, Paragraph, Row, Stack } from '../kit/layout';
import { RowsTable } from '../kit/simple-table';
import { Loaded } from '../kit/states';
import { useResource } from '../kit/use-resource';
import { Reported, Time } from '../kit/values';
import { ConnectorsFrame } from './connectors-frame';
import { KeyDialog } from './key-dialog';
import { connectorMessages, roleName } from './messages';
import { SecretDialog } from './secret-dialog';

const { keys: words, labels, types, tabs } = connectorMessages;

export default function ApiKeysPage(): ReactElement {
  const [issued, show] = useState<IssuedKey>();
  const add = (
    <DialogButton
      requires={createConnector.access}
      appearance="primary"
      dialog={(close) => <KeyDialog values={BLANK_KEY} show={show} close={close} />}
    >
      {words.add}
    </DialogButton>
  );
  return (
    <ConnectorsFrame actions={add}>
      <Card title={tabs.keys} hint={words.hint}>
        <Loaded resource={useResource(keyListMachine, undefined)}>
          {({ entries }) => (
            <RowsTable
              rows={entries}
              keyOf={({ connectorId }) => connectorId}
              empty={words.none}
              columns={{
                [labels.name]: ({ name, description }) => (
                  <Stack $gap={0}>
                    <Reported value={name} />
                    <Muted>{description}</Muted>
                  </Stack>
                ),
                [labels.id]: ({ connectorId }) => <Mono>{connectorId}</Mono>,
                [labels.type]: ({ connectorType }) => types[connectorType],
                [labels.role]: ({ connectorRole }) => roleName(connectorRole),
                [labels.addresses]: ({ authorizedIpAddresses }) =>
                  authorizedIpAddresses.join(', ') || words.anywhere,
                [labels.used]: ({ stats: { lastReportedTime: time } }) =>
                  time ? <Time isShort value={toIso(time)} /> : words.never,
                [labels.actions]: (key) => <KeyActions apiKey={key} show={show} />,
              }}
            />
          )}
        </Loaded>
      </Card>
      {issued && <SecretDialog issued={issued} close={() => show(undefined)} />}
    </ConnectorsFrame>
  );
}

function KeyActions({
  apiKey,
  show,
}: {
  apiKey: Connector;
  show: (key: IssuedKey) => void;
}): ReactElement {
  const { connectorId, name } = apiKey;
  return (
    <Row>
      <DialogButton
        requires={updateConnector.access}
        size="small"
        dialog={(close) => <KeyDialog values={valuesOfKey(apiKey)} show={show} close={close} />}
      >
        {words.edit}
      </DialogButton>
      <ConfirmButton
        requires={regenerateKey.access}
        size="small"
        question={() => ({
          title: words.regenerateTitle(name),
          confirmLabel: words.regenerateConfirm,
          change: regeneration(connectorId, show),
          success: words.regenerated,
          children: <Paragraph>{words.regenerateDetail}</Paragraph>,
        })}
      >
        {words.regenerate}
      </ConfirmButton>
      <ConfirmButton
        requires={deleteConnector.access}
        size="small"
        question={() => ({
          title: words.removeTitle(name),
          confirmLabel: words.removeConfirm,
          change: keyDeletion(connectorId),
          success: words.removed,
          failureTitle: words.notRemoved,
          children: <Paragraph>{words.removeDetail}</Paragraph>,
        })}
      >
        {words.remove}
      </ConfirmButton>
    </Row>
  );
}
