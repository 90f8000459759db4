import { ApiError } from '../../api/kit/errors';
import type { Policy } from '../../api/policies/policies';
import type { StoredDevice } from '../inventory/devices';
import type { Reader } from '../kit/store/collection';
import { requirePolicy } from '../policies/policies';
import type { Order } from './orders';

type Consent = keyof Policy['managed_detection_response_permissions'];

const CONSENTS: Partial<Record<Order['action'], { consent: Consent; deed: string }>> = {
  QUARANTINE: { consent: 'quarantine', deed: 'quarantine it' },
  UNQUARANTINE: { consent: 'quarantine', deed: 'release it' },
  UPDATE_POLICY: { consent: 'policy_modification', deed: 'change its policy' },
};

/** Whatever a provider's role allows, each device's policy decides whether it may be contained. */
export function checkProviderMayAct(
  records: Reader,
  targets: readonly StoredDevice[],
  { action }: Order,
): void {
  const needed = CONSENTS[action];
  if (!needed) return;
  for (const { name, policy_id } of targets) {
    const policy = requirePolicy(records, policy_id);
    if (policy.managed_detection_response_permissions[needed.consent]) continue;
    const message = `${name} is in the policy “${policy.name}”, which does not let a provider ${needed.deed}.`;
    throw new ApiError(403, 'NOT_PERMITTED_BY_POLICY', message);
  }
}
