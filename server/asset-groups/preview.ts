import type { PolicyChange, PreviewRequest } from '../../api/asset-groups/criteria';
import { badRequest } from '../../api/kit/errors';
import { devices, requireSimulatedDevice, type StoredDevice } from '../inventory/devices';
import type { Reader } from '../kit/store/collection';
import { Assigner, type AssignmentOptions } from '../policies/assignment';
import { describePolicyChanges } from '../policies/changes';
import { checkedCriteria } from './criteria';
import { checkedPolicy, NO_RULE, requireGroup } from './groups';
import { withManualMembership } from './members';
import { assetGroups, type GroupRule, type StoredGroup } from './records';

/** A change that has not been made: other groups, or something done to the listed devices. */
interface Supposition extends AssignmentOptions {
  alter?: (device: StoredDevice) => StoredDevice;
}

const UNSAVED_GROUP: StoredGroup = {
  ...NO_RULE,
  id: 'unsaved',
  org_key: '',
  name: '',
  description: '',
  create_time: '',
  update_time: '',
  inForce: NO_RULE,
};

export function previewChanges(records: Reader, request: PreviewRequest): PolicyChange[] {
  const { alter, ...options } = suppose(records, request);
  const subjects = alter
    ? Array.from(new Set(request.asset_ids), (id) => requireSimulatedDevice(records, id))
    : records.all(devices);
  const assigner = new Assigner(records, options);
  const pairs = subjects.map((before) => ({
    before,
    after: assigner.assign(alter?.(before) ?? before),
  }));
  return describePolicyChanges(records, pairs);
}

function suppose(records: Reader, request: PreviewRequest): Supposition {
  const named = (request.asset_group_ids ?? []).map((id) => requireGroup(records, id));
  const others = records.all(assetGroups).filter((group) => !named.includes(group));
  const ruleFor = (group: GroupRule): GroupRule => {
    const { asset_group_query = group.query, policy_id = group.policy_id } = request;
    return {
      query: checkedCriteria(asset_group_query),
      policy_id: checkedPolicy(records, policy_id),
    };
  };
  const replacing = (groups: StoredGroup[], kept: readonly StoredGroup[]): Supposition => ({
    groups: [...kept, ...groups.map((group) => ({ ...group, inForce: ruleFor(group) }))],
    retest: groups.map(({ id }) => id),
  });

  switch (request.action) {
    case 'ASSET_GROUPS_CREATE':
      return replacing([UNSAVED_GROUP], records.all(assetGroups));
    case 'ASSET_GROUPS_UPDATE':
      return replacing(named, others);
    case 'ASSET_GROUPS_DELETE':
      return replacing([], others);
    case 'ADD_MEMBERS':
    case 'REMOVE_MEMBERS': {
      const isAdding = request.action === 'ADD_MEMBERS';
      return {
        alter: (device) =>
          named.reduce((soFar, group) => withManualMembership(soFar, group, isAdding), device),
      };
    }
    case 'ADD_POLICY_OVERRIDE': {
      const policy_id = checkedPolicy(records, request.policy_id ?? null);
      if (policy_id === null)
        throw badRequest('INVALID_REQUEST', 'An override needs a policy.', { field: 'policy_id' });
      return { alter: (device) => ({ ...device, policy_id, policy_override: true }) };
    }
    case 'REMOVE_POLICY_OVERRIDE':
      return { alter: (device) => ({ ...device, policy_override: false }) };
  }
}
