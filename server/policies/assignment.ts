// The one place that decides a device's groups and its policy.
import { isDeepStrictEqual } from 'node:util';
import type { Device } from '../../api/inventory/devices';
import { toIso } from '../../api/kit/time-range';
import type { PolicyClaim } from '../../api/policies/assignment';
import { assetGroups, type StoredGroup } from '../asset-groups/records';
import {
  DEFAULT_POLICY,
  devices,
  isOnline,
  isSimulated,
  type StoredDevice,
} from '../inventory/devices';
import { attributeTest } from '../inventory/search';
import type { Reader, Writer } from '../kit/store/collection';
import { queryOf, sensorGroupsOf, type StoredSensorGroup } from '../sensors/sensor-group-records';
import { policies, requirePolicy } from './policies';

export interface AssignmentOptions {
  /** In place of the stored groups, for a preview. */
  groups?: readonly StoredGroup[];
  /** The only groups whose criteria need testing again. All of them by default. */
  retest?: readonly string[];
  /** In place of the stored ranks, for a preview. By policy id. */
  positions?: ReadonlyMap<number, number>;
}

export class Assigner {
  private readonly groups: readonly StoredGroup[];
  private readonly legacyGroups: StoredSensorGroup[];
  private readonly tests = new Map<string, (device: Device) => boolean>();

  constructor(
    private readonly records: Reader,
    private readonly options: AssignmentOptions = {},
  ) {
    this.groups = options.groups ?? records.all(assetGroups);
    this.legacyGroups = sensorGroupsOf(records).inForce;
  }

  /** The device as the rules would have it. Imported devices join no group. */
  assign(device: StoredDevice): StoredDevice {
    const grouped = isSimulated(device) ? this.withGroups(device) : device;
    const policy = requirePolicy(this.records, this.claimsOn(grouped)[0]?.policy_id ?? 0);
    return {
      ...grouped,
      policy_id: policy.id,
      policy_name: policy.name,
      target_priority: policy.priority_level,
    };
  }

  /** Strongest first: an override, asset groups by the rank of their policies, a sensor group, the default. */
  claimsOn(device: Device): PolicyClaim[] {
    const fromAssetGroups = this.groups
      .filter((group) => device.asset_group.some(({ id }) => id === group.id))
      .flatMap((group) => this.claim('ASSET_GROUP', group.inForce.policy_id, group))
      .toSorted((a, b) => a.position - b.position);
    const legacy = this.legacyGroups.find(({ id }) => id === device.ad_group_id);
    return [
      ...this.claim('OVERRIDE', device.policy_override ? device.policy_id : null),
      ...fromAssetGroups,
      ...this.claim('SENSOR_GROUP', legacy?.policyId ?? null, legacy),
      ...this.claim('DEFAULT', DEFAULT_POLICY.policy_id),
    ];
  }

  meets(device: Device, query: string | null): boolean {
    if (query === null) return false;
    const test = this.tests.get(query) ?? attributeTest(query);
    this.tests.set(query, test);
    return test(device);
  }

  private withGroups(device: StoredDevice): StoredDevice {
    const asset_group = this.groups.flatMap(({ id, name, inForce }) => {
      const known = device.asset_group.find((group) => group.id === id);
      const isSettled = this.options.retest?.includes(id) === false;
      if (known && (isSettled || known.membership_type === 'MANUAL')) return { ...known, name };
      const isMember = !isSettled && this.meets(device, inForce.query);
      return isMember ? { id, name, membership_type: 'DYNAMIC' as const } : [];
    });
    const legacy = this.legacyGroups.find((group) => this.meets(device, queryOf(group)));
    return { ...device, asset_group, ad_group_id: legacy?.id ?? 0 };
  }

  private claim(
    source: PolicyClaim['source'],
    policyId: number | null,
    group?: { id: string | number; name: string },
  ): PolicyClaim[] {
    const policy = policyId === null ? undefined : this.records.get(policies, policyId);
    if (!policy) return [];
    const { id: policy_id, name: policy_name } = policy;
    const position = this.options.positions?.get(policy_id) ?? policy.position;
    const origin = group && { group_id: String(group.id), group_name: group.name };
    return [{ source, ...origin, policy_id, policy_name, position }];
  }
}

export type SaveDevice = (device: StoredDevice) => void;

/** Returns what stores a new or changed device, with the groups and the policy that it now has. */
export function deviceSaver(records: Writer, now: number, options?: AssignmentOptions): SaveDevice {
  const assigner = new Assigner(records, options);
  return (changed) => {
    const stored = records.get(devices, changed.id);
    const device = assigner.assign(changed);
    if (isOnline(device)) device.current_sensor_policy_name = device.policy_name;
    if (stored && stored.policy_id !== device.policy_id) {
      device.last_device_policy_changed_time = toIso(now);
    }
    if (!isDeepStrictEqual(device, stored)) records.put(devices, device);
  };
}

/** After a change to groups or policies. */
export function reassignFleet(records: Writer, now: number, options?: AssignmentOptions): void {
  records.all(devices).forEach(deviceSaver(records, now, options));
}
