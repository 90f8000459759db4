import type { ReactNode } from 'react';
import type { DeviceView } from '../../api/inventory/devices';
import { hasSensor } from '../../machines/inventory/action-rules';
import { Notice } from '../kit/notice';
import { inventoryMessages } from './messages';

const { device: words } = inventoryMessages;

/** Says why a device will not act, or not at once. */
export function DeviceNotice({ device }: { device: DeviceView }): ReactNode {
  if (device.data_origin === 'IMPORTED') return <Notice tone="info">{words.imported}</Notice>;
  return hasSensor(device) && !device.is_online && <Notice tone="info">{words.offline}</Notice>;
}
