import { GROUP_ERRORS } from '../../api/asset-groups/groups';
import { badRequest } from '../../api/kit/errors';
import { organisations } from '../access/organisations';
import { devices } from '../inventory/devices';
import { isScheduled, scheduleTask, simulatedWait, type TaskType } from '../kit/schedule/task';
import type { Writer } from '../kit/store/collection';
import { deviceSaver } from '../policies/assignment';
import {
  queryOf,
  sensorGroups,
  sensorGroupsOf,
  type StoredSensorGroup,
} from '../sensors/sensor-group-records';
import { addGroup, isNameFree, putInForce } from './groups';

const UPGRADE_MS = 5000;

export const groupUpgrade: TaskType<{ migratesGroups: boolean }> = {
  type: 'asset-group-upgrade',
  run:
    ({ migratesGroups }) =>
    (records, { orgKey, now, platform }) => {
      const legacy = sensorGroupsOf(records).saved;
      records.remove(sensorGroups, 'all');
      if (migratesGroups) migrate(records, orgKey, legacy, now);
      else pinPolicies(records, now);

      const organisation = platform.get(organisations, orgKey);
      if (!organisation) return;
      const flags = { ...organisation.flags, 'asset-groups': true, 'sensor-groups': false };
      platform.put(organisations, { ...organisation, flags });
    },
};

export function startUpgrade(records: Writer, migratesGroups: boolean, now: number): void {
  if (isScheduled(records, groupUpgrade)) {
    throw badRequest(GROUP_ERRORS.upgradeInProgress, 'An upgrade is already in progress.');
  }
  scheduleTask(records, groupUpgrade, {
    ...simulatedWait(now, UPGRADE_MS),
    input: { migratesGroups },
  });
}

function migrate(records: Writer, orgKey: string, legacy: StoredSensorGroup[], now: number): void {
  const groups = legacy.map((group) => {
    let { name } = group;
    while (!isNameFree(records, name)) name += ' (upgraded)';
    const description = 'Made from a sensor group.';
    return addGroup(
      records,
      orgKey,
      { name, description, query: queryOf(group), policy_id: group.policyId },
      now,
    );
  });
  putInForce(records, groups, now);
}

/** So that no device loses its protection along with its group. */
function pinPolicies(records: Writer, now: number): void {
  const save = deviceSaver(records, now);
  for (const device of records.all(devices)) {
    if (device.ad_group_id !== 0) save({ ...device, policy_override: true });
  }
}
