import { Checkbox } from '@fluentui/react-components';
import type { ReactElement, ReactNode } from 'react';
import { setAutoDelete, setAutoInstall } from '../../api/sensors/settings';
import {
  autoDeleteMachine,
  autoDeregisterMachine,
  autoInstallChange,
  autoInstallMachine,
  intervalFormMachine,
  intervalValues,
  type IntervalValues,
} from '../../machines/sensors/settings.machine';
import { Card } from '../kit/card';
import { ChoiceField, choicesOf } from '../kit/choice-field';
import { ConfirmButton, DialogButton } from '../kit/dialog-button';
import { Row, Spacer } from '../kit/layout';
import { Modal } from '../kit/modal';
import { Notice } from '../kit/notice';
import { Loaded } from '../kit/states';
import { TextField } from '../kit/text-field';
import { useOwnForm } from '../kit/use-form';
import { useResource } from '../kit/use-resource';
import { StatusBadge } from '../kit/values';
import { settingsMessages } from './admin-messages';

const { automation: words } = settingsMessages;

export function AutomationCard(): ReactElement {
  return (
    <Card title={words.title} hint={words.hint}>
      <Loaded resource={useResource(autoDeregisterMachine, undefined)}>
        {(rules) =>
          (['vdi', 'workload'] as const).map((kind) => (
            <IntervalSetting
              key={kind}
              current={intervalValues(kind, rules[kind].enabled, rules[kind].inactiveInterval)}
            />
          ))
        }
      </Loaded>
      <Loaded resource={useResource(autoDeleteMachine, undefined)}>
        {({ enabled, interval }) => (
          <IntervalSetting current={intervalValues('delete', enabled, interval)} />
        )}
      </Loaded>
      <Loaded resource={useResource(autoInstallMachine, undefined)}>
        {({ value }) => <InstallSetting isOn={value} />}
      </Loaded>
    </Card>
  );
}

interface SettingProps {
  name: string;
  /** Undefined while it is off. */
  state: string | undefined;
  children: ReactNode;
}

function Setting({ name, state, children }: SettingProps): ReactElement {
  return (
    <Row role="group" aria-label={name}>
      {name}
      <Spacer />
      <StatusBadge tone={state ? 'good' : 'quiet'}>{state ?? words.off}</StatusBadge>
      {children}
    </Row>
  );
}

function InstallSetting({ isOn }: { isOn: boolean }): ReactElement {
  const label = isOn ? words.turnOff : words.turnOn;
  return (
    <Setting name={words.install} state={isOn ? words.on : undefined}>
      <ConfirmButton
        size="small"
        requires={setAutoInstall.access}
        question={() => ({
          title: words.install,
          confirmLabel: label,
          change: autoInstallChange(!isOn),
          success: words.saved,
          children: words.installEffect(!isOn),
        })}
      >
        {label}
      </ConfirmButton>
    </Setting>
  );
}

function IntervalSetting({ current }: { current: IntervalValues }): ReactElement {
  return (
    <Setting
      name={words.names[current.setting]}
      state={current.enabled ? words.after(current) : undefined}
    >
      <DialogButton
        size="small"
        requires={setAutoDelete.access}
        dialog={(close) => <IntervalDialog current={current} close={close} />}
      >
        {words.edit}
      </DialogButton>
    </Setting>
  );
}

function IntervalDialog({
  current,
  close,
}: {
  current: IntervalValues;
  close: () => void;
}): ReactElement {
  const { values, change, problemWith, modal } = useOwnForm(intervalFormMachine, current, {
    close,
    success: () => words.saved,
  });
  return (
    <Modal {...modal} title={words.names[current.setting]} confirmLabel={words.save}>
      <Checkbox
        label={words.enabled}
        checked={values.enabled}
        onChange={(_, { checked }) => change({ enabled: checked === true })}
      />
      <TextField
        label={words.count}
        value={values.count}
        change={(count) => change({ count })}
        problem={problemWith('count')}
      />
      <ChoiceField
        label={words.unit}
        choices={choicesOf(words.units)}
        value={values.unit}
        choose={(unit) => change({ unit })}
      />
      {values.enabled && <Notice tone="warning">{words.warning}</Notice>}
    </Modal>
  );
}
