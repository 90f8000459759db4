import type { Appliance } from '../../api/connectors/appliances';
import { notFound } from '../../api/kit/errors';
import { toIso } from '../../api/kit/time-range';
import { fleetOf } from '../fleet/fleet';
import { orgCollection, type Reader } from '../kit/store/collection';

export const appliances = orgCollection<Appliance>({
  name: 'appliances',
  idOf: ({ appliance_uuid }) => appliance_uuid,
});

export function requireAppliance(records: Reader, uuid: string): Appliance {
  const appliance = records.get(appliances, uuid);
  if (!appliance) throw notFound(`Appliance ${uuid}`);
  return appliance;
}

/** One that is online checks in with the rest of the fleet. */
export function withHeartbeat(records: Reader, appliance: Appliance): Appliance {
  if (appliance.status === 'OFFLINE') return appliance;
  return { ...appliance, heartbeat_timestamp: toIso(fleetOf(records).lastCheckIn) };
}
