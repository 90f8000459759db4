// What happens when a USB device is plugged into a simulated endpoint.
import type { UsbEndpoint, UsbRights } from '../../api/device-control/usb-devices';
import type { Device } from '../../api/inventory/devices';
import { DAY, HOUR, toIso } from '../../api/kit/time-range';
import { raiseAlert } from '../alerts/alerts';
import { deviceEvidence } from '../alerts/evidence';
import { alertsRaised } from '../alerts/raised';
import { devices, isOnline } from '../inventory/devices';
import { sha256, uuidOf } from '../kit/hashing';
import { SeededRandom } from '../kit/random';
import type { Routine } from '../kit/schedule/routine';
import type { TaskType } from '../kit/schedule/task';
import type { Reader, Writer } from '../kit/store/collection';
import { requirePolicy } from '../policies/policies';
import { approvalsCovering } from './approvals';
import { friendlyName, usbDevices, type UsbIdentity } from './usb-devices';

const MEAN_TIME_BETWEEN_USES_MS = 4 * DAY;

export interface Plugging {
  orgKey: string;
  /** Without an id, it is a device that has not been seen before. */
  usb: UsbIdentity & { id?: string };
  device: Device;
  time: number;
}

/** Announce `alertsRaised` with `alertIds` once the transaction is stored. */
export function plugIn(
  records: Writer,
  plugging: Plugging,
): { rights: UsbRights; alertIds: string[] } {
  noteUse(records, plugging);
  const rights = rightsOf(records, plugging);
  return { rights, alertIds: rights.can_read ? [] : [raiseBlockAlert(records, plugging)] };
}

function rightsOf(records: Reader, { usb, device }: Plugging): UsbRights {
  const { usbBlock } = requirePolicy(records, device.policy_id);
  if (!usbBlock || device.os !== 'WINDOWS' || device.status === 'BYPASS')
    return { can_read: true, can_write: true, can_execute: true };
  const isApproved = approvalsCovering(records, usb).length > 0;
  return {
    can_read: isApproved,
    can_write: isApproved && usbBlock.rights.allow_write,
    can_execute: isApproved && usbBlock.rights.allow_execute,
  };
}

function noteUse(records: Writer, { usb, device, time }: Plugging): void {
  const id = usb.id ?? String(records.nextId(usbDevices));
  const known: UsbEndpoint[] = records.get(usbDevices, id)?.endpoints ?? [];
  const earlier = known.find(({ endpoint_id }) => endpoint_id === device.id);
  const [first_seen, last_seen] = [earlier?.first_seen ?? toIso(time), toIso(time)];
  const endpoint: UsbEndpoint = {
    id: earlier?.id ?? String(known.length + 1),
    endpoint_id: device.id,
    endpoint_name: device.name,
    policy_id: device.policy_id,
    policy_name: device.policy_name,
    first_seen,
    last_seen,
    created_at: first_seen,
    updated_at: last_seen,
  };
  const others = known.filter((other) => other !== earlier);
  records.put(usbDevices, { ...usb, id, endpoints: [endpoint, ...others] });
}

function raiseBlockAlert(records: Writer, { orgKey, usb, device, time }: Plugging): string {
  const { vendor_id, vendor_name, product_id, product_name, serial_number } = usb;
  const [id, moment] = [
    uuidOf(orgKey, serial_number, String(device.id), String(time)),
    toIso(time),
  ];
  raiseAlert(
    records,
    {
      ...deviceEvidence(device),
      id,
      org_key: orgKey,
      data_origin: 'SIMULATED',
      type: 'DEVICE_CONTROL',
      severity: 3,
      reason: `An unapproved ${vendor_name} ${product_name} was blocked`,
      reason_code: 'R_UNAPPROVED_USB',
      threat_id: sha256(vendor_id, product_id, serial_number).slice(0, 32),
      primary_event_id: id,
      first_event_timestamp: moment,
      last_event_timestamp: moment,
      policy_applied: 'APPLIED',
      run_state: 'DID_NOT_RUN',
      sensor_action: 'DENY',
      vendor_id,
      vendor_name,
      product_id,
      product_name,
      serial_number,
      external_device_friendly_name: friendlyName(usb),
    },
    moment,
  );
  return id;
}

/** For alerts that a request has raised, since a request cannot announce. */
export const announceTask: TaskType<string[]> = {
  type: 'usb-alerts',
  async run(ids, org) {
    await org.announce(alertsRaised, { ids });
    return () => undefined;
  },
};

/** People plug their drives in again where they last did. */
export const usbHabits: Routine = {
  name: 'usb-habits',
  everyMs: HOUR,
  async run(org, { since, now: time }) {
    const { orgKey } = org;
    const random = new SeededRandom(`${orgKey}/usb/${since}`);
    const chance = Math.min(time - since, DAY) / MEAN_TIME_BETWEEN_USES_MS;
    const ids = await org.transact((records) =>
      records.all(usbDevices).flatMap((usb) => {
        const device = records.get(devices, usb.endpoints[0].endpoint_id);
        if (!random.chance(chance) || !device || !isOnline(device)) return [];
        return plugIn(records, { orgKey, usb, device, time }).alertIds;
      }),
    );
    if (ids.length > 0) await org.announce(alertsRaised, { ids });
  },
};
