import type { ImportSummary } from '../../api/jobs/payloads';
import type { FieldValues } from '../kit/search-definition';
import { linkTo } from '../kit/search-page';
import { MAX_LIST_ENTRIES } from '../kit/url-state';

/** Investigate on the recording's own hosts and time span, which may lie years back. */
export function recordingLink({ devices, time_span }: ImportSummary): string {
  const time = { startTime: time_span.start, endTime: time_span.end };
  return linkTo('/investigate', { criteria: hostCriteria(devices), time });
}

export function recordingAlertsLink({ devices }: ImportSummary): string {
  return linkTo('/alerts', { criteria: hostCriteria(devices), time: { searchWindow: '-1d' } });
}

function hostCriteria(devices: ImportSummary['devices']): FieldValues {
  const imported = { data_origin: ['IMPORTED'] };
  if (devices.length > MAX_LIST_ENTRIES) return imported;
  return { ...imported, device_name: devices.map(({ name }) => name.toLowerCase()) };
}
