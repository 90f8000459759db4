import { BINARY_UPLOADS, type SensorSetting } from '../../api/policies/sensor-settings';
import { orgCollection, type Reader } from '../kit/store/collection';

const DEFAULTS = {
  ALLOW_UNINSTALL: 'true',
  UNINSTALL_CODE: 'true',
  ALLOW_UPLOADS: 'true',
  BACKGROUND_SCAN: 'true',
  CB_LIVE_RESPONSE: 'true',
  SHOW_UI: 'false',
  LOGGING_LEVEL: 'false',
  HELP_MESSAGE: '',
  QUARANTINE_DEVICE_MESSAGE: 'Your administrator has taken this device off the network.',
  QUEUE_SIZE: '100',
  [BINARY_UPLOADS]: 'false',
};

/** Those that the organisation has changed. */
export const changedSettings = orgCollection<SensorSetting>({
  name: 'policy-defaults',
  idOf: ({ name }) => name,
});

export function toSettings(values: Record<string, string>): SensorSetting[] {
  return Object.entries(values).map(([name, value]) => ({ name, value }));
}

export function organisationSettings(records: Reader): SensorSetting[] {
  return mergeSettings(toSettings(DEFAULTS), records.all(changedSettings));
}

/** Unknown names are kept. The SDK's singular spelling of uploads also sets the plural one. */
export function mergeSettings(
  current: readonly SensorSetting[],
  changes: readonly SensorSetting[],
): SensorSetting[] {
  const values = new Map([...current, ...changes].map(({ name, value }) => [name, value]));
  const singular = values.get('ALLOW_UPLOAD');
  if (singular !== undefined) {
    const isNew = !current.some(({ name, value }) => name === 'ALLOW_UPLOAD' && value === singular);
    if (isNew) values.set('ALLOW_UPLOADS', singular);
  }
  return Array.from(values, ([name, value]) => ({ name, value }));
}
