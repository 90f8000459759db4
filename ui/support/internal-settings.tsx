import { Button, Checkbox } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import { saveInternalSettings, type InternalSettings } from '../../api/support/configuration';
import {
  internalSettingsMachine,
  settingsFormMachine,
} from '../../machines/support/configuration.machine';
import type { Named } from '../../machines/support/organisations.machine';
import { Card } from '../kit/card';
import { choicesOf } from '../kit/choice-field';
import { DialogButton } from '../kit/dialog-button';
import { Paragraph, Stack } from '../kit/layout';
import { Modal } from '../kit/modal';
import { Notice } from '../kit/notice';
import { RowsTable } from '../kit/simple-table';
import { Loaded } from '../kit/states';
import { useServices } from '../kit/use-flow';
import { useOwnForm } from '../kit/use-form';
import { useResource } from '../kit/use-resource';
import { supportMessages } from './messages';

const { settings: words, flags } = supportMessages;

const SWITCHES = choicesOf(words.names);

export function InternalSettingsCard({ org_key }: Named): ReactElement {
  const resource = useResource(internalSettingsMachine, { org_key });
  const { data: saved } = resource;
  const edit = saved && (
    <DialogButton
      requires={saveInternalSettings.access}
      size="small"
      dialog={(close) => (
        <SettingsDialog key={saved.version} org_key={org_key} saved={saved} close={close} />
      )}
    >
      {supportMessages.edit}
    </DialogButton>
  );
  return (
    <Card title={words.title} hint={words.hint} actions={edit}>
      <Loaded resource={resource}>
        {(settings) => (
          <RowsTable
            rows={SWITCHES}
            keyOf={({ value }) => value}
            columns={{
              [words.setting]: ({ label }) => label,
              [flags.state]: ({ value }) => (settings[value] ? flags.on : flags.off),
            }}
          />
        )}
      </Loaded>
    </Card>
  );
}

interface DialogProps extends Named {
  saved: InternalSettings;
  close: () => void;
}

function SettingsDialog({ org_key, saved, close }: DialogProps): ReactElement {
  const { changes } = useServices();
  const { values, change, problemWith, failure, modal } = useOwnForm(
    settingsFormMachine,
    { org_key, saved, changes: {} },
    { close, success: () => supportMessages.saved },
  );
  const isConflict = failure?.status === 409;
  const reload = (
    <Button size="small" onClick={() => changes.send('organisation-settings')}>
      {words.reload}
    </Button>
  );
  return (
    <Modal
      {...modal}
      failure={isConflict ? undefined : failure}
      title={words.title}
      confirmLabel={supportMessages.save}
    >
      <Paragraph>{words.hint}</Paragraph>
      <Stack $gap={0}>
        {SWITCHES.map(({ value: name, label }) => (
          <Checkbox
            key={name}
            label={label}
            checked={values.changes[name] ?? saved[name]}
            onChange={(_, { checked }) =>
              change({ changes: { ...values.changes, [name]: checked } })
            }
          />
        ))}
      </Stack>
      {problemWith('changes') && <Notice tone="error">{problemWith('changes')}</Notice>}
      {isConflict && (
        <Notice tone="error" actions={reload}>
          {words.conflict}
        </Notice>
      )}
    </Modal>
  );
}
