import { actOnDevices } from '../../api/inventory/device-actions';
import type { Device } from '../../api/inventory/devices';
import type { ManagedAlert } from '../../api/mdr/queue';
import { getPolicy, type Policy } from '../../api/policies/policies';
import { createOverride, MAX_OVERRIDE_TEXT } from '../../api/reputation/overrides';
import { checkText, createForm } from '../kit/form.machine';
import { createResource } from '../kit/resource.machine';

export const CONTAINMENTS = ['hash_ban', 'quarantine', 'policy_change'] as const;
export type Containment = (typeof CONTAINMENTS)[number];

export type ContainmentObstacle = 'noHash' | 'noSensor' | 'quarantined' | 'policy';

export interface ContainmentValues {
  action: Containment;
  deviceId: number;
  sha256: string;
  filename: string;
  description: string;
  policyId?: number;
}

/** The server holds a provider to the same policy. */
export function obstacleToContainment(
  action: Containment,
  alert: Pick<ManagedAlert, 'process_sha256' | 'data_origin'>,
  { quarantined }: Pick<Device, 'quarantined'>,
  {
    managed_detection_response_permissions: permits,
  }: Pick<Policy, 'managed_detection_response_permissions'>,
): ContainmentObstacle | undefined {
  if (action === 'hash_ban') return alert.process_sha256 ? undefined : 'noHash';
  if (alert.data_origin === 'IMPORTED') return 'noSensor';
  if (action === 'policy_change') return permits.policy_modification ? undefined : 'policy';
  if (!permits.quarantine) return 'policy';
  return quarantined ? 'quarantined' : undefined;
}

export const containmentPolicyMachine = createResource({
  id: 'containment-policy',
  description: "The policy of an alert's device, which says what a provider may do to it.",
  load: ({ api }, params: { policy_id: number }, signal) => api.call(getPolicy, { params, signal }),
});

export const containmentFormMachine = createForm<ContainmentValues, unknown>({
  id: 'containment-form',
  description:
    "Bans an alert's file in the customer, quarantines its device, or changes its policy.",
  validate: ({ action, policyId, description }) => ({
    policyId:
      action === 'policy_change' && policyId === undefined ? { kind: 'required' } : undefined,
    description: action === 'hash_ban' ? checkText(description, MAX_OVERRIDE_TEXT) : undefined,
  }),
  topics: () => ['devices'],
  submit({ api }, { action, deviceId, sha256, filename, description, policyId }) {
    if (action === 'hash_ban') {
      const ban = { override_list: 'BLACK_LIST', override_type: 'SHA256', sha256_hash: sha256 };
      return api.call(createOverride, { body: { ...ban, filename, description } });
    }
    const order =
      action === 'quarantine'
        ? { action_type: 'QUARANTINE', options: { toggle: 'ON' } }
        : { action_type: 'UPDATE_POLICY', options: { policy_id: policyId } };
    return api.call(actOnDevices, { body: { ...order, device_id: [deviceId] } });
  },
});
