import type { ReactElement } from 'react';
import { startReplay } from '../../api/support/engine';
import type { Named } from '../../machines/support/organisations.machine';
import {
  engineMachine,
  replayFormMachine,
  replaysMachine,
} from '../../machines/support/work.machine';
import { Card, CardColumns } from '../kit/card';
import { Details } from '../kit/details';
import { DialogButton } from '../kit/dialog-button';
import { formatDateTime, formatNumber, formatSpan } from '../kit/format';
import { Modal } from '../kit/modal';
import { RowsTable } from '../kit/simple-table';
import { Loaded } from '../kit/states';
import { TextField, textOf } from '../kit/text-field';
import { useOwnForm } from '../kit/use-form';
import { useResource } from '../kit/use-resource';
import { Reported, StatusBadge } from '../kit/values';
import { supportMessages } from './messages';
import { WorkWatch } from './work-watch';

const words = supportMessages.engine;

export function EngineTab({ org_key }: Named): ReactElement {
  return (
    <CardColumns $widths="350px minmax(0, 1fr)">
      <Card title={words.title}>
        <Loaded resource={useResource(engineMachine, { org_key })}>
          {({ last_alert_time, ...counts }) => (
            <Details
              title={words.running}
              details={[
                ...(['watchlists', 'reports', 'indicators', 'alerts'] as const).map((name) => ({
                  label: words[name],
                  value: formatNumber(counts[name]),
                })),
                {
                  label: words.lastAlert,
                  value: last_alert_time ? formatDateTime(last_alert_time) : undefined,
                },
              ]}
            />
          )}
        </Loaded>
      </Card>
      <ReplaysCard org_key={org_key} />
    </CardColumns>
  );
}

function ReplaysCard({ org_key }: Named): ReactElement {
  const resource = useResource(replaysMachine, { org_key });
  const isBusy = resource.data?.results[0]?.status === 'IN_PROGRESS';
  const start = (
    <DialogButton
      requires={startReplay.access}
      size="small"
      disabledFocusable={isBusy}
      dialog={(close) => <ReplayDialog org_key={org_key} close={close} />}
    >
      {words.start}
    </DialogButton>
  );
  return (
    <Card title={words.replays} hint={words.hint} actions={start}>
      {isBusy && <WorkWatch org_key={org_key} work="replay" />}
      <Loaded resource={resource}>
        {({ results }) => (
          <RowsTable
            rows={results}
            keyOf={({ id }) => id}
            empty={words.none}
            columns={{
              [words.span]: ({ start_time, end_time }) => formatSpan(start_time, end_time),
              [words.by]: ({ created_by }) => <Reported value={created_by} />,
              [words.outcome]: ({ hits, alerts }) =>
                hits === null ? (
                  <StatusBadge tone="busy">{words.inProgress}</StatusBadge>
                ) : (
                  words.found(hits, alerts ?? 0)
                ),
            }}
          />
        )}
      </Loaded>
    </Card>
  );
}

function ReplayDialog({ org_key, close }: Named & { close: () => void }): ReactElement {
  const form = useOwnForm(replayFormMachine, { org_key, hours: '24' }, { close });
  return (
    <Modal {...form.modal} title={words.startTitle} confirmLabel={words.confirm}>
      <TextField label={words.hours} hint={words.hint} {...textOf(form, 'hours')} />
    </Modal>
  );
}
