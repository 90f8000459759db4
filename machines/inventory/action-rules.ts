import type { DeviceActionType } from '../../api/inventory/device-actions';
import type { DeviceView } from '../../api/inventory/devices';
import type { SearchFilters } from '../../api/kit/search';

/** The devices to act on: those listed, or those that a search finds. */
export type DeviceTarget = { device_id: number[] } | { search: SearchFilters };

interface ActionRule {
  type: DeviceActionType;
  toggle?: 'ON' | 'OFF';
  /** Whether it would change a device that has a sensor. */
  suits?: (device: DeviceView) => boolean;
}

const isScanning = ({ scan_status }: DeviceView): boolean => scan_status === 'IN_PROGRESS';

export const DEVICE_ACTIONS = {
  quarantine: { type: 'QUARANTINE', toggle: 'ON', suits: (device) => !device.quarantined },
  release: { type: 'QUARANTINE', toggle: 'OFF', suits: (device) => device.quarantined },
  enableBypass: { type: 'BYPASS', toggle: 'ON', suits: (device) => !device.passive_mode },
  disableBypass: { type: 'BYPASS', toggle: 'OFF', suits: (device) => device.passive_mode },
  startScan: { type: 'BACKGROUND_SCAN', toggle: 'ON', suits: (device) => !isScanning(device) },
  stopScan: { type: 'BACKGROUND_SCAN', toggle: 'OFF', suits: isScanning },
  changePolicy: { type: 'UPDATE_POLICY' },
  updateSensor: { type: 'UPDATE_SENSOR_VERSION', suits: (device) => device.sensor_out_of_date },
  uninstall: { type: 'UNINSTALL_SENSOR' },
  delete: { type: 'DELETE_SENSOR' },
} satisfies Record<string, ActionRule>;

export type DeviceAction = keyof typeof DEVICE_ACTIONS;

export function hasSensor({ data_origin, status }: DeviceView): boolean {
  return data_origin === 'SIMULATED' && (status === 'REGISTERED' || status === 'BYPASS');
}

/** For many devices, every action. For one, those that would change it. */
export function actionsFor(device: DeviceView | undefined): DeviceAction[] {
  const all = Object.keys(DEVICE_ACTIONS) as DeviceAction[];
  if (!device) return all;
  if (!hasSensor(device)) return device.data_origin === 'IMPORTED' ? [] : ['delete'];
  return all.filter((action) => {
    const { suits }: ActionRule = DEVICE_ACTIONS[action];
    return action !== 'delete' && (suits?.(device) ?? true);
  });
}

export function toggleOf(action: DeviceAction): ActionRule['toggle'] {
  const rule: ActionRule = DEVICE_ACTIONS[action];
  return rule.toggle;
}
