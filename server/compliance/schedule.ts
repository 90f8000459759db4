import type { ComplianceSettings, ScanSchedule } from '../../api/compliance/settings';
import { badRequest } from '../../api/kit/errors';
import { parseRecurrence } from '../../api/kit/recurrence';
import { toIso } from '../../api/kit/time-range';
import { nextOccurrence } from '../kit/schedule/occurrence';
import { cancelTask, scheduleTask, type TaskType } from '../kit/schedule/task';
import { orgCollection, type Reader, type Writer } from '../kit/store/collection';
import { assess, forgetOrphans } from './assessments';
import { benchmarkSets } from './sets';

const NIGHTLY: ComplianceSettings = {
  scan_schedule: 'RRULE:FREQ=DAILY;BYHOUR=2;BYMINUTE=0;BYSECOND=0',
  scan_timezone: 'UTC',
  next_scan_time: null,
};

const settings = orgCollection<ComplianceSettings>({
  name: 'compliance-settings',
  idOf: () => 'settings',
});

export function settingsOf(records: Reader): ComplianceSettings {
  return records.get(settings, 'settings') ?? NIGHTLY;
}

/** Stores the schedule, and books the next scan if any set is enabled. */
export function bookNextScan(
  records: Writer,
  now: number,
  schedule: ScanSchedule = settingsOf(records),
): ComplianceSettings {
  const { scan_schedule, scan_timezone } = schedule;
  const recurrence = parseRecurrence(scan_schedule);
  if (typeof recurrence === 'string')
    throw badRequest('INVALID_SCHEDULE', `${recurrence}.`, { field: 'scan_schedule' });
  const dueAt = nextOccurrence(recurrence, scan_timezone, now);
  const isNeeded = records.all(benchmarkSets).some(({ enabled }) => enabled);
  if (isNeeded) scheduleTask(records, scheduledScan, { dueAt, input: null });
  else cancelTask(records, scheduledScan);
  return records.put(settings, {
    scan_schedule,
    scan_timezone,
    next_scan_time: isNeeded ? toIso(dueAt) : null,
  });
}

export const scheduledScan: TaskType<null> = {
  type: 'compliance-scan',
  run:
    () =>
    (records, { now }) => {
      for (const set of records.all(benchmarkSets)) if (set.enabled) assess(records, set, now);
      forgetOrphans(records);
      bookNextScan(records, now);
    },
};
