import type { ReactElement } from 'react';
import { PRIORITIES } from '../../../api/inventory/devices';
import { DAY } from '../../../api/kit/time-range';
import { allows } from '../../../api/policies/policies';
import { valueOfSetting } from '../../../api/policies/sensor-settings';
import { withSetting } from '../../../machines/policies/draft';
import { checkGeneral, checkSetting } from '../../../machines/policies/draft-problems';
import { Muted } from '../../kit/layout';
import { adminMessages } from '../admin-messages';
import { Setting } from './controls';
import { DeviceControlSection } from './device-control-section';
import { editorMessages as words } from './messages';
import { DraftSection, type SectionMode } from './section';
import { UploadsSection } from './uploads-section';
import { useDraft } from './use-draft';

const DURATIONS = [0, 1, 7, 14, 30].map((days) => days * DAY);

const DURATION_FIELDS = [
  'auto_deregister_inactive_vdi_interval_ms',
  'auto_deregister_inactive_vm_workloads_interval_ms',
  'auto_delete_known_bad_hashes_delay',
] as const;

const SWITCHES = [
  'CB_LIVE_RESPONSE',
  'BACKGROUND_SCAN',
  'ALLOW_UNINSTALL',
  'UNINSTALL_CODE',
  'LOGGING_LEVEL',
];
const TEXTS = ['HELP_MESSAGE', 'QUARANTINE_DEVICE_MESSAGE', 'QUEUE_SIZE'];

export function SettingsTab(): ReactElement {
  const { summaries } = words;
  return (
    <>
      <DraftSection section="general" summary={summaries.general} isOpenAtFirst>
        {(mode) => <General {...mode} />}
      </DraftSection>
      <DraftSection section="sensor" summary={summaries.sensor}>
        {(mode) => <SensorSettings {...mode} />}
      </DraftSection>
      <UploadsSection />
      <DeviceControlSection />
      <DraftSection section="managedDetection" summary={summaries.managedDetection}>
        {(mode) => <ManagedDetection {...mode} />}
      </DraftSection>
    </>
  );
}

function General({ isEditing, say }: SectionMode): ReactElement {
  const { working, edit, state } = useDraft();
  const problems = checkGeneral(working);
  const isNameTaken = state.context.failure?.field === 'name';
  return (
    <>
      <Setting
        name="name"
        value={working.name}
        isEditing={isEditing && !working.is_system}
        change={(name) => edit({ name })}
        problem={isNameTaken ? adminMessages.nameTaken(working.name) : say(problems.name)}
      />
      <Setting
        name="description"
        value={working.description}
        isEditing={isEditing}
        change={(description) => edit({ description })}
        problem={say(problems.description)}
      />
      <Setting
        name="priority_level"
        value={working.priority_level}
        choices={PRIORITIES}
        isEditing={isEditing}
        change={(priority_level) => edit({ priority_level })}
      />
      {DURATION_FIELDS.map((name) => (
        <Setting
          key={name}
          name={name}
          value={working[name]}
          choices={DURATIONS}
          isEditing={isEditing}
          change={(ms) => edit({ [name]: ms })}
        />
      ))}
      {isEditing && working.is_system && <Muted>{words.defaultKeepsName}</Muted>}
    </>
  );
}

function SensorSettings({ isEditing, say }: SectionMode): ReactElement {
  const { working, edit } = useDraft();
  const toggle = (name: string): ReactElement => (
    <Setting
      key={name}
      name={name}
      value={allows(working, name)}
      isEditing={isEditing}
      change={(isOn) => edit(withSetting(working, name, isOn))}
    />
  );
  return (
    <>
      {SWITCHES.map(toggle)}
      <Muted>{words.storedOnly}</Muted>
      {toggle('SHOW_UI')}
      {TEXTS.map((name) => {
        const stored =
          working.sensor_settings.find((setting) => setting.name === name)?.value ?? '';
        const text = valueOfSetting(working.sensor_settings, name) === '' ? '' : stored;
        return (
          <Setting
            key={name}
            name={name}
            value={text}
            isEditing={isEditing}
            change={(typed) => edit(withSetting(working, name, typed))}
            problem={say(checkSetting(text, name === 'QUEUE_SIZE'))}
          />
        );
      })}
    </>
  );
}

function ManagedDetection({ isEditing }: SectionMode): ReactElement[] {
  const { working, edit } = useDraft();
  const current = working.managed_detection_response_permissions;
  return (['quarantine', 'policy_modification'] as const).map((name) => (
    <Setting
      key={name}
      name={name}
      value={current[name]}
      isEditing={isEditing}
      change={(isOn) =>
        edit({ managed_detection_response_permissions: { ...current, [name]: isOn } })
      }
    />
  ));
}
