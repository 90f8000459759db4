import { isDeepStrictEqual } from 'node:util';
import { ApiError, badRequest, notFound } from '../../api/kit/errors';
import { networkPattern } from '../../api/query/addresses';
import {
  createSensorGroup,
  deleteSensorGroup,
  getGroupProcessing,
  getSensorGroup,
  listOsVersions,
  listSensorGroups,
  MAX_SENSOR_GROUPS,
  processSensorGroups,
  reorderSensorGroups,
  updateSensorGroup,
  type SensorGroup,
} from '../../api/sensors/sensor-groups';
import { devices, isSimulated } from '../inventory/devices';
import { attributeTest } from '../inventory/search';
import { handle } from '../kit/http/handler';
import { scheduleTask, simulatedWait, type TaskType } from '../kit/schedule/task';
import type { Reader, Writer } from '../kit/store/collection';
import { reassignFleet } from '../policies/assignment';
import { policies } from '../policies/policies';
import {
  queryOf,
  sensorGroups,
  sensorGroupsOf,
  type StoredSensorGroup,
} from './sensor-group-records';

/** Counted from the last change, so that a run of edits is applied as one. */
const PROCESSING_DELAY_MS = 5000;

const success = true as const;

export const groupProcessing: TaskType<null> = {
  type: 'sensor-group-processing',
  run:
    () =>
    (records, { now }) =>
      applySaved(records, now),
};

const byName = ({ group }: { group: SensorGroup }): { detail: string } => ({ detail: group.name });

export const sensorGroupHandlers = [
  handle(listSensorGroups, ({ records }) => ({ success, groups: viewGroups(records) })),

  handle(getSensorGroup, ({ records, params }) => ({
    success,
    group: requireGroup(records, params.group_id),
  })),

  handle(createSensorGroup, ({ body, now, commit }) =>
    commit((records) => {
      const { saved } = sensorGroupsOf(records);
      if (saved.length >= MAX_SENSOR_GROUPS) {
        throw badRequest(
          'TOO_MANY_GROUPS',
          `There can be at most ${MAX_SENSOR_GROUPS} sensor groups.`,
        );
      }
      const group = checked(records, { ...body, id: records.nextId(sensorGroups) });
      save(records, [...saved, group], now);
      return { success, group: requireGroup(records, group.id) };
    }, byName),
  ),

  handle(updateSensorGroup, ({ params, body, now, commit }) =>
    commit((records) => {
      const group = checked(records, { ...body, id: requireGroup(records, params.group_id).id });
      save(
        records,
        sensorGroupsOf(records).saved.map((other) => (other.id === group.id ? group : other)),
        now,
      );
      return { success, group: requireGroup(records, group.id) };
    }, byName),
  ),

  handle(deleteSensorGroup, async ({ params, now, commit }) => {
    await commit((records) => {
      const group = requireGroup(records, params.group_id);
      save(
        records,
        sensorGroupsOf(records).saved.filter(({ id }) => id !== group.id),
        now,
      );
      return { group };
    }, byName);
  }),

  handle(reorderSensorGroups, ({ body: { groupIds }, now, commit }) =>
    commit((records) => {
      const { saved } = sensorGroupsOf(records);
      if (groupIds.length !== saved.length || !saved.every(({ id }) => groupIds.includes(id))) {
        throw new ApiError(409, 'STALE_ORDER', 'The new order must name each sensor group once.');
      }
      save(
        records,
        saved.toSorted((a, b) => groupIds.indexOf(a.id) - groupIds.indexOf(b.id)),
        now,
      );
      return { success, groups: viewGroups(records) };
    }),
  ),

  handle(listOsVersions, ({ records }) => {
    const fleet = records.all(devices).filter(isSimulated);
    const systems = new Map(
      fleet.flatMap(({ os, os_version }) => (os_version ? [[os_version, os] as const] : [])),
    );
    const osVersions = Array.from(systems, ([version, os]) => ({ os, version }));
    return {
      success,
      osVersions: osVersions.toSorted((a, b) => a.version.localeCompare(b.version)),
    };
  }),

  handle(getGroupProcessing, ({ records }) => ({ success, status: statusOf(records) })),

  handle(processSensorGroups, ({ now, commit }) =>
    commit((records) => {
      applySaved(records, now);
      return { success, status: statusOf(records) };
    }),
  ),
];

function statusOf(records: Reader): 'PENDING' | 'PROCESSED' {
  const { saved, inForce } = sensorGroupsOf(records);
  return isDeepStrictEqual(saved, inForce) ? 'PROCESSED' : 'PENDING';
}

function save(records: Writer, saved: StoredSensorGroup[], now: number): void {
  records.put(sensorGroups, { ...sensorGroupsOf(records), saved });
  scheduleTask(records, groupProcessing, {
    ...simulatedWait(now, PROCESSING_DELAY_MS),
    input: null,
  });
}

function applySaved(records: Writer, now: number): void {
  if (statusOf(records) === 'PROCESSED') return;
  const { saved } = sensorGroupsOf(records);
  records.put(sensorGroups, { saved, inForce: saved });
  reassignFleet(records, now, { retest: [] });
}

function checked(records: Reader, group: StoredSensorGroup): StoredSensorGroup {
  const refuse = (field: string | undefined, reason: string): ApiError =>
    badRequest('INVALID_SENSOR_GROUP', reason, { field });
  const { id, name, policyId, subnet } = group;
  if (name === '') throw refuse('name', 'A group needs a name.');
  if (
    sensorGroupsOf(records).saved.some(
      (other) => other.id !== id && other.name.toLowerCase() === name.toLowerCase(),
    )
  ) {
    throw refuse('name', `There is already a group named ${name}.`);
  }
  if (!records.get(policies, policyId)) throw refuse('policyId', `There is no policy ${policyId}.`);
  if (subnet && !networkPattern(subnet))
    throw refuse('subnet', 'Write a subnet as in 10.20.0.0/16.');
  if (queryOf(group) === '') throw refuse(undefined, 'A group needs at least one criterion.');
  // Throws for the few characters that no query can hold.
  attributeTest(queryOf(group));
  return group;
}

function viewGroups(records: Reader): SensorGroup[] {
  const fleet = records.all(devices);
  return sensorGroupsOf(records).saved.map((group, index) => ({
    ...group,
    position: index + 1,
    policyName: records.get(policies, group.policyId)?.name ?? '',
    numDevices: fleet.filter(({ ad_group_id }) => ad_group_id === group.id).length,
  }));
}

function requireGroup(records: Reader, id: string | number): SensorGroup {
  const group = viewGroups(records).find((candidate) => String(candidate.id) === String(id));
  if (!group) throw notFound(`Sensor group ${id}`);
  return group;
}
