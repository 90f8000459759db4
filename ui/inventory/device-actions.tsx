import type { ReactNode } from 'react';
import { deviceAccess } from '../../api/inventory/devices';
import { deviceMachine } from '../../machines/inventory/device-details.machine';
import { trafficMachine } from '../../machines/sensors/traffic.machine';
import { useCan } from '../kit/access';
import { useFlow } from '../kit/use-flow';
import { useResource } from '../kit/use-resource';
import { ActionMenu } from './action-menu';

interface DeviceActionsProps {
  deviceIds: number[];
  size?: 'small';
}

/** The menu of device actions, for the pages of other areas. Load it lazily. */
export default function DeviceActions({ deviceIds, size }: DeviceActionsProps): ReactNode {
  const canSeeDevices = useCan(deviceAccess);
  const [only, ...others] = new Set(deviceIds);
  if (!canSeeDevices || only === undefined) return null;
  if (others.length > 0)
    return <ActionMenu size={size} target={() => ({ device_id: deviceIds })} />;
  return <ActionsOnOne key={only} id={only} size={size} />;
}

/** It follows the device, so that after a quarantine it offers the release. A deleted one has no menu. */
function ActionsOnOne({ id, size }: { id: number; size?: 'small' }): ReactNode {
  const { data: device } = useResource(deviceMachine, { device_id: id });
  useFlow(trafficMachine, {});
  return device && <ActionMenu size={size} device={device} target={() => ({ device_id: [id] })} />;
}
