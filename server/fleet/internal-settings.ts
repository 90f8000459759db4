import { DEFAULT_INTERNAL_SETTINGS, type InternalSettings } from '../../api/support/configuration';
import { orgCollection, type Reader } from '../kit/store/collection';

/** Switches on all of an organisation's sensors, which only support staff can reach. */
export const internalSettings = orgCollection<InternalSettings>({
  name: 'internal-sensor-settings',
  idOf: () => 'settings',
});

export function sensorsMay(records: Reader, what: keyof typeof DEFAULT_INTERNAL_SETTINGS): boolean {
  return (records.get(internalSettings, 'settings') ?? DEFAULT_INTERNAL_SETTINGS)[what];
}
