import type { ResponseOf } from '../../api/kit/route';
import { autoBanFrom, getAutoBan, setAutoBan } from '../../api/reputation/auto-ban';
import { flushCache, getCacheStatus, type CacheStatus } from '../../api/reputation/cache';
import {
  listCertOverrides,
  listPolicyOverrides,
  setCertOverride,
  setPolicyOverride,
} from '../../api/reputation/scoped-overrides';
import { handle } from '../kit/http/handler';
import type { Reader } from '../kit/store/collection';
import { policies, requirePolicy } from '../policies/policies';
import { autoBanOf, autoBanSetting } from './auto-ban';
import { checkedHash } from './overrides';
import { certOverrides, policyOverrideKey, policyOverrides } from './scoped-overrides';
import { reputationCache } from './service';

function cacheStatusOf(records: Reader, hash: string): CacheStatus {
  const cached = records.get(reputationCache, hash);
  if (!cached) return { success: true, sha256: hash, entry: null };
  const { sha256, ...entry } = cached;
  return { success: true, sha256, entry };
}

function certOverridesIn(records: Reader): ResponseOf<typeof listCertOverrides> {
  return { success: true, entries: [...records.all(certOverrides)] };
}

function policyOverridesIn(records: Reader): ResponseOf<typeof listPolicyOverrides> {
  const entries = records.all(policyOverrides).flatMap((override) => {
    const policy = records.get(policies, override.policyId);
    return policy ? [{ ...override, policyName: policy.name }] : [];
  });
  return { success: true, entries };
}

export const settingHandlers = [
  handle(getAutoBan, ({ records }) => autoBanOf(records)),

  handle(setAutoBan, ({ body, commit }) => {
    const setting = autoBanFrom(
      body.autoBlackListEnabled === false ? undefined : body.blackListThreatScore,
      body.autoGreyListEnabled ? body.greyListThreatScore : undefined,
    );
    const detail = setting.autoBlackListEnabled ? `from ${setting.blackListThreatScore}` : 'off';
    return commit(
      (records) => records.put(autoBanSetting, setting),
      () => ({ detail }),
    );
  }),

  handle(getCacheStatus, ({ records, params }) => cacheStatusOf(records, checkedHash(params.hash))),

  handle(flushCache, ({ params, commit }) => {
    const hash = checkedHash(params.hash);
    return commit(
      (records) => {
        records.remove(reputationCache, hash);
        return cacheStatusOf(records, hash);
      },
      () => ({ detail: hash }),
    );
  }),

  handle(listCertOverrides, ({ records }) => certOverridesIn(records)),

  handle(setCertOverride, ({ body: { signedBy, reputation }, commit }) =>
    commit(
      (records) => {
        const key = signedBy.toLowerCase();
        const entryId = records.get(certOverrides, key)?.entryId ?? records.nextId(certOverrides);
        if (reputation) records.put(certOverrides, { entryId, signedBy, reputation });
        else records.remove(certOverrides, key);
        return certOverridesIn(records);
      },
      () => ({ detail: `${signedBy} to ${reputation ?? 'none'}` }),
    ),
  ),

  handle(listPolicyOverrides, ({ records }) => policyOverridesIn(records)),

  handle(setPolicyOverride, ({ body: { sha256Hash, reputation, ...body }, commit }) =>
    commit(
      (records) => {
        const { id: policyId } = requirePolicy(records, body.policyId);
        const key = policyOverrideKey(policyId, sha256Hash);
        const id = records.get(policyOverrides, key)?.id ?? records.nextId(policyOverrides);
        if (reputation) records.put(policyOverrides, { id, policyId, sha256Hash, reputation });
        else records.remove(policyOverrides, key);
        return policyOverridesIn(records);
      },
      () => ({ detail: `${sha256Hash} to ${reputation ?? 'none'}, in policy ${body.policyId}` }),
    ),
  ),
];
