// What the fleet does by itself.
import { DAY, HOUR, MINUTE, toIso } from '../../api/kit/time-range';
import { isOpen } from '../../api/sensors/inbox';
import { fleetOf, fleets } from '../fleet/fleet';
import { findKit } from '../fleet/kits';
import { computeResources } from '../inventory/compute-resources';
import { devices, hasSensor, isOnline, isSimulated, type StoredDevice } from '../inventory/devices';
import { SeededRandom } from '../kit/random';
import type { Routine } from '../kit/schedule/routine';
import type { Reader, Writer } from '../kit/store/collection';
import { deviceSaver } from '../policies/assignment';
import { requirePolicy } from '../policies/policies';
import { expectExchange } from './inbox';
import { startInstalling } from './installation';
import { deleteDevice, deregistered, failWaitingRequests } from './lifecycle';
import { inbox } from './records';
import { settingsOf } from './settings';
import { updateJobs } from './update-jobs';

/** Together these keep about one laptop in sixteen away. */
const MEAN_ABSENCE_MS = 12 * HOUR;
const MEAN_PRESENCE_MS = 15 * MEAN_ABSENCE_MS;

const REQUESTS_KEPT_MS = 90 * DAY;

export const checkIn: Routine = {
  name: 'check-in',
  everyMs: MINUTE,
  run: (org, { since, now }) =>
    org.transact((records) => {
      records.put(fleets, { ...fleetOf(records), lastCheckIn: now });
      const save = deviceSaver(records, now, { retest: [] });
      const random = new SeededRandom(`${org.orgKey}/${now}`);
      const chanceToLeave = Math.min(now - since, MEAN_ABSENCE_MS) / MEAN_PRESENCE_MS;
      for (const device of records.all(devices).filter(isSimulated).filter(hasSensor)) {
        const { absence, ...present } = device.simulation;
        const called = { ...device, last_contact_time: toIso(now) };
        if (absence && (absence.until ?? Infinity) <= now) {
          save({ ...called, simulation: present });
          expectExchange(records, now);
        } else if (!absence && present.isPortable && random.chance(chanceToLeave)) {
          const until = now + random.between(HOUR, 2 * MEAN_ABSENCE_MS);
          save({ ...called, simulation: { ...present, absence: { until } } });
        }
      }
    }),
};

export const housekeeping: Routine = {
  name: 'sensor-housekeeping',
  everyMs: MINUTE,
  run: (org, { now }) =>
    org.transact((records) => {
      deregisterSilent(records, now);
      deleteDeregistered(records, now);
      installOnWorkloads(records, now);
      forgetOldRequests(records, now);
    }),
};

function deregisterSilent(records: Writer, now: number): void {
  const silent = records.all(devices).filter(
    (device) =>
      hasSensor(device) &&
      !isOnline(device) &&
      // One that is due back has not been silent: the server was not there to hear it.
      (device.simulation?.absence?.until ?? Infinity) > now &&
      now - Date.parse(device.last_contact_time) >= patienceFor(records, device),
  );
  if (silent.length === 0) return;
  const save = deviceSaver(records, now);
  for (const device of silent) save(deregistered(device, now));
  failWaitingRequests(
    records,
    silent.map(({ id }) => id),
    now,
  );
}

function patienceFor(records: Reader, { deployment_type, policy_id }: StoredDevice): number {
  if (deployment_type !== 'VDI' && deployment_type !== 'WORKLOAD') return Infinity;
  const policy = requirePolicy(records, policy_id);
  const { vdi, workload } = settingsOf(records).autoDeregister;
  const [own, { enabled, inactiveInterval }] =
    deployment_type === 'VDI'
      ? [policy.auto_deregister_inactive_vdi_interval_ms, vdi]
      : [policy.auto_deregister_inactive_vm_workloads_interval_ms, workload];
  if (own > 0) return own;
  return enabled ? inactiveInterval : Infinity;
}

function deleteDeregistered(records: Writer, now: number): void {
  const { enabled, interval } = settingsOf(records).autoDelete;
  if (!enabled) return;
  for (const { id, deregistered_time } of records.all(devices)) {
    if (deregistered_time && now - Date.parse(deregistered_time) >= interval)
      deleteDevice(records, id);
  }
}

/** One that has failed is left for an administrator to try again. */
function installOnWorkloads(records: Writer, now: number): void {
  if (!settingsOf(records).autoInstall) return;
  const ids = records
    .all(computeResources)
    .filter(
      ({ deployment_type, eligibility }) =>
        deployment_type === 'WORKLOAD' && eligibility === 'ELIGIBLE',
    )
    .filter(
      ({ installation_status, os_type }) =>
        installation_status === 'NOT_INSTALLED' && findKit(records, os_type),
    )
    .map(({ id }) => id);
  if (ids.length > 0) startInstalling(records, ids, [], now);
}

/** An update's requests go together, or its counts would dwindle. */
function forgetOldRequests(records: Writer, now: number): void {
  const requests = records.all(inbox);
  const kept = new Set(
    requests.filter((request) => isOpen(request) || now - request.updateTime < REQUESTS_KEPT_MS),
  );
  const keptJobs = new Set(Array.from(kept, ({ updateJobId }) => updateJobId));
  for (const request of requests) {
    const { id, updateJobId } = request;
    if (updateJobId === null ? kept.has(request) : keptJobs.has(updateJobId)) continue;
    records.remove(inbox, id);
    if (updateJobId !== null) records.remove(updateJobs, updateJobId);
  }
}
