import { DAY, HOUR, MINUTE } from '../../api/kit/time-range';
import type { DismissalAction } from '../../api/vulnerabilities/dismissals';
import { devices, hasSensor, isSimulated } from '../inventory/devices';
import type { SampleContext } from '../kit/sample';
import { assess } from './assessments';
import { applyAction } from './dismissals';
import { assessedDevices } from './findings';

const DISMISSED: Record<string, Pick<DismissalAction, 'dismiss_reason' | 'notes'>> = {
  'CVE-2024-53150': {
    dismiss_reason: 'NON_ISSUE',
    notes: 'These virtual servers have no USB audio devices.',
  },
  'CVE-2023-20867': {
    dismiss_reason: 'UNDER_RESOLUTION',
    notes: 'The new image is being rolled out.',
  },
};

export async function addSampleAssessments({
  org,
  organisation,
  random,
  now,
}: SampleContext): Promise<void> {
  await org.transact((records) => {
    for (const device of records.all(devices).filter(isSimulated).filter(hasSensor)) {
      const time = Date.parse(device.last_contact_time) - random.between(MINUTE, 20 * HOUR);
      assess(records, device, 'SCHEDULED', time);
    }
    const found = new Set(
      assessedDevices(records).flatMap(({ findings }) => findings.map(({ info }) => info.cve_id)),
    );
    const author = { name: `admin@${organisation.domain}`, now: now - 3 * DAY };
    for (const [cveId, explanation] of Object.entries(DISMISSED)) {
      if (found.has(cveId))
        applyAction(records, cveId, { action_type: 'DISMISS', ...explanation }, author);
    }
  });
}
