import type { ReactElement } from 'react';
import { OPERATING_SYSTEMS } from '../../api/inventory/devices';
import type { SensorGroup } from '../../api/sensors/sensor-groups';
import {
  osVersionsMachine,
  sensorGroupFormMachine,
  sensorGroupValues,
} from '../../machines/sensors/sensor-group-form.machine';
import { describeSystem } from '../inventory/messages';
import { ChoiceField } from '../kit/choice-field';
import { Modal } from '../kit/modal';
import { Loaded } from '../kit/states';
import { TextField } from '../kit/text-field';
import { useOwnForm } from '../kit/use-form';
import { useResource } from '../kit/use-resource';
import { PolicyField } from '../policies/policy-field';
import { sensorGroupMessages as words } from './admin-messages';

const ANY = { value: undefined, label: words.any };

export default function SensorGroupDialog({
  group,
  close,
}: {
  group?: SensorGroup;
  close: () => void;
}): ReactElement {
  const { values, change, problemWith, modal } = useOwnForm(
    sensorGroupFormMachine,
    sensorGroupValues(group),
    {
      close,
      success: () => words.saved,
    },
  );
  return (
    <Modal
      {...modal}
      title={group ? words.editTitle(group.name) : words.addTitle}
      confirmLabel={words.save}
    >
      <TextField
        label={words.name}
        value={values.name}
        change={(name) => change({ name })}
        problem={problemWith('name')}
      />
      <PolicyField
        value={values.policyId}
        choose={(policyId) => change({ policyId })}
        problem={problemWith('policyId')}
      />
      <ChoiceField
        label={words.fields.os}
        choices={[
          ANY,
          ...OPERATING_SYSTEMS.map((os) => ({ value: os, label: describeSystem(os) })),
        ]}
        value={values.os}
        choose={(os) => change({ os, osVersion: undefined })}
      />
      <Loaded resource={useResource(osVersionsMachine, undefined)}>
        {({ osVersions }) => (
          <ChoiceField
            label={words.fields.osVersion}
            choices={[
              ANY,
              ...osVersions
                .filter(({ os }) => os === (values.os ?? os))
                .map(({ version }) => ({ value: version, label: version })),
            ]}
            value={values.osVersion}
            choose={(osVersion) => change({ osVersion })}
          />
        )}
      </Loaded>
      {(['nameStartsWith', 'orgUnit', 'subnet'] as const).map((name) => (
        <TextField
          key={name}
          label={words.fields[name]}
          hint={name === 'subnet' ? words.subnetHint : undefined}
          value={values[name]}
          change={(value) => change({ [name]: value })}
          problem={problemWith(name)}
        />
      ))}
    </Modal>
  );
}
