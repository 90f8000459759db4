import type { CertOverride, PolicyOverride } from '../../api/reputation/scoped-overrides';
import { orgCollection } from '../kit/store/collection';

export const certOverrides = orgCollection<CertOverride>({
  name: 'certificate-overrides',
  idOf: ({ signedBy }) => signedBy.toLowerCase(),
});

/** Those of a deleted policy are never read again, since its id is not reused. */
export const policyOverrides = orgCollection<Omit<PolicyOverride, 'policyName'>>({
  name: 'policy-reputations',
  idOf: ({ policyId, sha256Hash }) => policyOverrideKey(policyId, sha256Hash),
});

export function policyOverrideKey(policyId: number, sha256: string): string {
  return `${policyId}/${sha256}`;
}
