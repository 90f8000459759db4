// A request is stored, sent when its device next checks in, and answered a second later.
import { ApiError } from '../../api/kit/errors';
import { MINUTE, toIso } from '../../api/kit/time-range';
import type { JobFault } from '../../api/lab/faults';
import { devices, isOnline, isSimulated, type StoredDevice } from '../inventory/devices';
import type { Caller } from '../kit/http/gatekeeper';
import { reachedUnder } from '../kit/jobs/job';
import { isScheduled, scheduleTask, simulatedWait, type TaskType } from '../kit/schedule/task';
import type { Reader, Writer } from '../kit/store/collection';
import { deviceSaver, type SaveDevice } from '../policies/assignment';
import { failWaitingRequests } from './lifecycle';
import { obstacleTo, obstacleToAction, refusalFor, subjectOf, type Order } from './orders';
import { inbox, type SensorRequest } from './records';
import { carryOut, type Outcome } from './sensor';

const EXCHANGE_MS = 1000;
const SCAN_MS = MINUTE;

export interface Requester {
  /** A user's email address, or an API key's id. */
  name: string;
  now: number;
  updateJobId?: number;
  fault?: JobFault;
}

export function requesterOf({ caller, now }: { caller: Caller; now: number }): Requester {
  return { name: caller.name, now, fault: caller.jobFault };
}

/** Asks the devices' sensors to act. It throws for the first device that cannot be asked. */
export function requestAction(
  records: Writer,
  targets: readonly StoredDevice[],
  order: Order,
  { name, now, updateJobId, fault }: Requester,
): SensorRequest[] {
  if (targets.length === 0) {
    throw new ApiError(409, 'NO_DEVICES', 'There is no device that this can be asked of.');
  }
  expectExchange(records, now);
  const reached = new Set(reachedUnder(fault, targets));
  return targets.map((device) => {
    const obstacle = obstacleTo(records, device, order);
    if (obstacle) throw refusalFor(device, obstacle);
    if (order.action === 'UPDATE_SENSOR')
      records.put(devices, { ...device, sensor_pending_update: true });
    return records.put(inbox, {
      id: records.nextId(inbox),
      order,
      subject: subjectOf(records, device, order),
      status: 'TRIGGERED',
      message: null,
      deviceId: device.id,
      deviceName: device.name,
      deploymentType: device.deployment_type,
      requestedBy: name,
      updateJobId: updateJobId ?? null,
      createTime: now,
      updateTime: now,
      ...(!reached.has(device) && { fault }),
    });
  });
}

/** Call it when a request may have become deliverable. */
export function expectExchange(records: Writer, now: number): void {
  if (isScheduled(records, sensorExchange)) return;
  scheduleTask(records, sensorExchange, { ...simulatedWait(now, EXCHANGE_MS), input: null });
}

export const sensorExchange: TaskType<null> = {
  type: 'sensor-exchange',
  run:
    () =>
    (records, { now }) =>
      exchange(records, now),
};

/** Takes the answers to what was sent, and sends what waits for a device that is there. */
export function exchange(records: Writer, now: number): void {
  const save = deviceSaver(records, now);
  const sent = records.all(inbox).filter(({ status }) => status === 'SENT');
  const answered = sent.map((request) => records.put(inbox, answer(records, request, save, now)));
  const succeeded = (action: Order['action']): number[] =>
    answered.flatMap(({ order, status, deviceId }) =>
      order.action === action && status === 'SUCCESS' ? [deviceId] : [],
    );

  failWaitingRequests(records, succeeded('UNINSTALL_SENSOR'), now);
  const deviceIds = succeeded('START_SCAN');
  if (deviceIds.length > 0) {
    scheduleTask(records, scanEnd, {
      key: now,
      ...simulatedWait(now, SCAN_MS),
      input: { deviceIds, startTime: toIso(now) },
    });
  }
  for (const request of records.all(inbox)) {
    if (request.status !== 'TRIGGERED' || !isDeliverable(records, request)) continue;
    records.put(inbox, { ...request, status: 'SENT', updateTime: now });
    expectExchange(records, now);
  }
}

/** Deleting a device needs no sensor. */
export function isDeliverable(records: Reader, { order, deviceId, fault }: SensorRequest): boolean {
  if (fault === 'JOB_HANGS') return false;
  const device = records.get(devices, deviceId);
  return !device || isOnline(device) || order.action === 'DELETE_DEVICE';
}

function answer(
  records: Writer,
  request: SensorRequest,
  save: SaveDevice,
  now: number,
): SensorRequest {
  const device = records.get(devices, request.deviceId);
  const { action } = request.order;
  const canAct = device && isSimulated(device) && !obstacleToAction(device, action);
  const outcome: Outcome = canAct
    ? carryOut({ records, device, request, now })
    : { failure: 'The device no longer has a sensor.' };
  if (canAct && action !== 'DELETE_DEVICE') {
    const contact = toIso(Math.max(now, Date.parse(device.last_contact_time)));
    save({
      ...device,
      ...('changes' in outcome && outcome.changes),
      ...(action === 'UPDATE_SENSOR' && { sensor_pending_update: false }),
      last_contact_time: contact,
    });
  }
  return 'failure' in outcome
    ? { ...request, status: 'ERROR', message: outcome.failure, updateTime: now }
    : { ...request, status: 'SUCCESS', message: outcome.message ?? null, updateTime: now };
}

export const scanEnd: TaskType<{ deviceIds: number[]; startTime: string }> = {
  type: 'scan-end',
  run:
    ({ deviceIds, startTime }) =>
    (records, { now }) => {
      for (const id of deviceIds) {
        const device = records.get(devices, id);
        // It may have been stopped, or started again, since.
        if (device?.scan_status !== 'IN_PROGRESS' || device.scan_last_action_time !== startTime)
          continue;
        records.put(devices, {
          ...device,
          scan_status: 'COMPLETED',
          scan_last_complete_time: toIso(now),
        });
      }
    },
};
