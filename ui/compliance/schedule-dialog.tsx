import type { ReactElement } from 'react';
import type { ComplianceSettings } from '../../api/compliance/settings';
import { scheduleFormMachine } from '../../machines/compliance/changes.machine';
import { fromRule } from '../../machines/kit/schedule-values';
import { ChoiceField } from '../kit/choice-field';
import { Modal } from '../kit/modal';
import { ScheduleFields } from '../kit/schedule-fields';
import { useOwnForm } from '../kit/use-form';
import { complianceMessages } from './messages';

const { schedule: words, sets } = complianceMessages;

export default function ScheduleDialog({
  settings: { scan_schedule, scan_timezone },
  close,
}: {
  settings: ComplianceSettings;
  close: () => void;
}): ReactElement {
  const form = useOwnForm(
    scheduleFormMachine,
    { ...fromRule(scan_schedule), scan_timezone },
    { close, success: () => words.saved },
  );
  const zones = [...new Set([scan_timezone, 'UTC', ...Intl.supportedValuesOf('timeZone')])];
  return (
    <Modal {...form.modal} title={words.title} confirmLabel={sets.save}>
      <ScheduleFields {...form} timeZone={form.values.scan_timezone} />
      <ChoiceField
        label={words.zone}
        choices={zones.map((zone) => ({ value: zone, label: zone }))}
        value={form.values.scan_timezone}
        choose={(zone) => form.change({ scan_timezone: zone })}
      />
    </Modal>
  );
}
