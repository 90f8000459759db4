// Auto-ban, the cache, and the overrides of certificates and policies.
import {
  autoBanFrom,
  getAutoBan,
  isThreatScore,
  setAutoBan,
  type AutoBan,
} from '../../api/reputation/auto-ban';
import { flushCache, getCacheStatus, type CacheStatus } from '../../api/reputation/cache';
import { MAX_OVERRIDE_TEXT } from '../../api/reputation/overrides';
import type { Reputation } from '../../api/reputation/reputations';
import {
  listCertOverrides,
  listPolicyOverrides,
  setCertOverride,
  setPolicyOverride,
  type CertOverride,
  type PolicyOverride,
} from '../../api/reputation/scoped-overrides';
import type { Change } from '../kit/confirm.machine';
import { checkText, createForm } from '../kit/form.machine';
import { createResource } from '../kit/resource.machine';
import { checkHash } from './overrides.machine';

const topic = 'reputation';

export const autoBanMachine = createResource({
  id: 'auto-ban',
  description: 'From which severity files are banned by themselves.',
  topic,
  load: ({ api }, _: undefined, signal) => api.call(getAutoBan, { signal }),
});

/** A score that is absent is off. */
export interface AutoBanValues {
  banScore?: number;
  greyScore?: number;
}

export function autoBanValues(setting: AutoBan): AutoBanValues {
  return {
    banScore: setting.autoBlackListEnabled ? setting.blackListThreatScore : undefined,
    greyScore: setting.autoGreyListEnabled ? setting.greyListThreatScore : undefined,
  };
}

export const autoBanFormMachine = createForm<AutoBanValues, AutoBan>({
  id: 'auto-ban-form',
  description: 'Sets the auto-ban level. Off is sent as score 1, with the grey list at 5.',
  validate: ({ banScore, greyScore }) =>
    isThreatScore(banScore) && isThreatScore(greyScore) && greyScore >= banScore
      ? { greyScore: { kind: 'mismatch' } }
      : {},
  submit: ({ api }, { banScore, greyScore }) =>
    api.call(setAutoBan, { body: autoBanFrom(banScore, greyScore) }),
  topics: () => [topic],
});

export const cacheLookupMachine = createForm<{ hash: string }, CacheStatus>({
  id: 'reputation-cache-lookup',
  description: "Fetches a hash's cache status, which comes before any flush.",
  validate: ({ hash }) => ({ hash: checkHash(hash) }),
  submit: ({ api }, { hash }) => api.call(getCacheStatus, { params: { hash: hash.trim() } }),
});

export function cacheFlush(hash: string): Change {
  return { perform: (api) => api.call(flushCache, { params: { hash } }), topics: [topic] };
}

export const certOverridesMachine = createResource({
  id: 'certificate-overrides',
  description: 'The publishers whose files have another reputation.',
  topic,
  load: ({ api }, _: undefined, signal) => api.call(listCertOverrides, { signal }),
});

export const policyOverridesMachine = createResource({
  id: 'policy-overrides',
  description: 'The hashes that have another reputation within one policy.',
  topic,
  load: ({ api }, _: undefined, signal) => api.call(listPolicyOverrides, { signal }),
});

export const certOverrideFormMachine = createForm<Omit<CertOverride, 'entryId'>, unknown>({
  id: 'certificate-override-form',
  description: "Gives a publisher's files another reputation.",
  validate: ({ signedBy }) => ({ signedBy: checkText(signedBy, MAX_OVERRIDE_TEXT, true) }),
  submit: ({ api }, body) => api.call(setCertOverride, { body }),
  topics: () => [topic],
});

export interface PolicyOverrideValues {
  policyId?: number;
  sha256Hash: string;
  reputation: Reputation;
}

export const policyOverrideFormMachine = createForm<PolicyOverrideValues, unknown>({
  id: 'policy-override-form',
  description: 'Gives a hash another reputation within one policy.',
  validate: ({ policyId, sha256Hash }) => ({
    policyId: policyId === undefined ? { kind: 'required' } : undefined,
    sha256Hash: checkHash(sha256Hash),
  }),
  submit: ({ api }, { policyId = 0, ...body }) =>
    api.call(setPolicyOverride, { body: { ...body, policyId } }),
  topics: () => [topic],
});

export function certOverrideRemoval({ signedBy }: CertOverride): Change {
  return { perform: (api) => api.call(setCertOverride, { body: { signedBy } }), topics: [topic] };
}

export function policyOverrideRemoval({ policyId, sha256Hash }: PolicyOverride): Change {
  return {
    perform: (api) => api.call(setPolicyOverride, { body: { policyId, sha256Hash } }),
    topics: [topic],
  };
}
