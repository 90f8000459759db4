import type { ReactElement } from 'react';
import {
  createForwarder,
  deleteForwarder,
  updateForwarder,
  type Forwarder,
} from '../../api/forwarder/configs';
import {
  BLANK_FORWARDER,
  forwarderDeletion,
  forwarderListMachine,
  forwarderSwitch,
  valuesOfForwarder,
} from '../../machines/forwarder/forwarders.machine';
import { Card } from '../kit/card';
import { ChangeSwitch } from '../kit/change-switch';
import { ConfirmButton, DialogButton } from '../kit/dialog-button';
import { Mono, Muted, Paragraph, Row, Stack } from '../kit/layout';
import { Page } from '../kit/page';
import { RowsTable } from '../kit/simple-table';
import { Loaded } from '../kit/states';
import { useResource } from '../kit/use-resource';
import { Reported, StatusBadge } from '../kit/values';
import { ViewButton } from '../kit/view-button';
import { ForwarderDialog } from './forwarder-dialog';
import { forwarderMessages as words } from './messages';
import { HealthDialog, placeOf, ViewDialog } from './view-dialogs';

const { labels } = words;

const TONES = { current: 'good', sending: 'busy', failing: 'bad', paused: 'quiet' } as const;

export default function ForwardersPage(): ReactElement {
  const add = (
    <DialogButton
      requires={createForwarder.access}
      appearance="primary"
      dialog={(close) => <ForwarderDialog values={BLANK_FORWARDER} close={close} />}
    >
      {words.add}
    </DialogButton>
  );
  return (
    <Page title={words.title} actions={add}>
      <Card title={words.list} hint={words.hint}>
        <Loaded resource={useResource(forwarderListMachine, undefined)}>
          {(forwarders) => (
            <RowsTable
              rows={forwarders}
              keyOf={({ id }) => id}
              empty={words.none}
              columns={{
                [labels.name]: ({ name }) => <Reported value={name} />,
                [labels.type]: ({ type }) => words.types[type],
                [labels.destination]: (forwarder) => (
                  <Stack $gap={0}>
                    <Mono>{placeOf(forwarder)}</Mono>
                    <Muted>
                      {forwarder.is_local ? words.local : words.destinations[forwarder.destination]}
                    </Muted>
                  </Stack>
                ),
                [labels.delivery]: (forwarder) => <Delivery {...forwarder} />,
                [labels.enabled]: ({ id, name, enabled }) => (
                  <ChangeSwitch
                    hidesLabel
                    label={words.enable(name)}
                    isOn={enabled}
                    requires={updateForwarder.access}
                    change={(isOn) => forwarderSwitch(id, isOn)}
                  />
                ),
              }}
              actions={(forwarder) => <Actions forwarder={forwarder} />}
            />
          )}
        </Loaded>
      </Card>
    </Page>
  );
}

function stateOf({ enabled, delivery }: Forwarder): keyof typeof TONES {
  if (!enabled) return 'paused';
  if (delivery.pending === 0) return 'current';
  return delivery.last_error ? 'failing' : 'sending';
}

function Delivery(forwarder: Forwarder): ReactElement {
  const { pending, lag_ms, lines_delivered, last_error } = forwarder.delivery;
  const state = stateOf(forwarder);
  return (
    <Stack $gap={2}>
      <Row>
        <StatusBadge tone={TONES[state]}>{words.states[state]}</StatusBadge>
      </Row>
      <Muted>
        {pending > 0 ? words.waiting(pending, lag_ms) : words.delivered(lines_delivered)}
      </Muted>
      {last_error && <Muted>{last_error.message}</Muted>}
    </Stack>
  );
}

function Actions({ forwarder }: { forwarder: Forwarder }): ReactElement {
  const { id, name, delivery } = forwarder;
  return (
    <Row>
      <ViewButton
        size="small"
        dialog={(close) => <ViewDialog forwarder={forwarder} close={close} />}
      >
        {words.view}
      </ViewButton>
      <ViewButton
        size="small"
        dialog={(close) => <HealthDialog forwarder={forwarder} close={close} />}
      >
        {words.health.button}
      </ViewButton>
      <DialogButton
        requires={updateForwarder.access}
        size="small"
        dialog={(close) => <ForwarderDialog values={valuesOfForwarder(forwarder)} close={close} />}
      >
        {words.edit}
      </DialogButton>
      <ConfirmButton
        requires={deleteForwarder.access}
        size="small"
        question={() => ({
          title: words.removeTitle(name),
          confirmLabel: words.removeConfirm,
          change: forwarderDeletion(id),
          success: words.removed,
          children: <Paragraph>{words.removeDetail(delivery.pending)}</Paragraph>,
        })}
      >
        {words.remove}
      </ConfirmButton>
    </Row>
  );
}
