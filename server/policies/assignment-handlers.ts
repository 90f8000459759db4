import { badRequest } from '../../api/kit/errors';
import {
  autoAssign,
  explainDevicePolicy,
  previewRanks,
  rankPolicies,
} from '../../api/policies/assignment';
import {
  devices,
  requireDevice,
  requireSimulatedDevice,
  type StoredDevice,
} from '../inventory/devices';
import { handle } from '../kit/http/handler';
import type { Reader } from '../kit/store/collection';
import { Assigner, deviceSaver } from './assignment';
import { policiesByRank, requirePolicy } from './policies';
import { applyRanking, completeRanks, previewRanking } from './ranking';

function namedDevices(
  records: Reader,
  { policyId, deviceIds }: { policyId?: number; deviceIds?: number[] },
): StoredDevice[] {
  if (deviceIds) return Array.from(new Set(deviceIds), (id) => requireSimulatedDevice(records, id));
  if (policyId === undefined)
    throw badRequest('INVALID_REQUEST', 'Name a policy, or devices.', { field: 'policyId' });
  const { id } = requirePolicy(records, policyId);
  return records.all(devices).filter(({ policy_id }) => policy_id === id);
}

export const assignmentHandlers = [
  handle(explainDevicePolicy, ({ records, params }) => ({
    claims: new Assigner(records).claimsOn(requireDevice(records, params.device_id)),
  })),

  handle(previewRanks, ({ records, body }) => ({
    preview: previewRanking(records, completeRanks(records, body.policies)),
  })),

  handle(rankPolicies, async ({ body, now, commit }) => {
    const ranked = await commit(
      (records) => {
        applyRanking(records, completeRanks(records, body.policies), now);
        return policiesByRank(records);
      },
      (policies) => ({ detail: policies.map(({ name }) => name).join(', ') }),
    );
    return { policies: ranked.map(({ id, position }) => ({ id, position })) };
  }),

  handle(autoAssign, ({ body, now, commit }) =>
    commit(
      (records) => {
        const overridden = namedDevices(records, body).filter((device) => device.policy_override);
        const save = deviceSaver(records, now);
        for (const device of overridden) save({ ...device, policy_override: false });
        return { success: true as const, numDevices: overridden.length };
      },
      ({ numDevices }) => ({ detail: `${numDevices} devices` }),
    ),
  ),
];
