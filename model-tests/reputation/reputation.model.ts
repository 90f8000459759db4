import { getAutoBan, setAutoBan } from '../../api/reputation/auto-ban';
import { getCacheStatus } from '../../api/reputation/cache';
import { searchBadFiles, searchDeletedFiles } from '../../api/reputation/malware';
import { createOverride, searchOverrides } from '../../api/reputation/overrides';
import * as scoped from '../../api/reputation/scoped-overrides';
import type { SearchDefinition } from '../../machines/kit/search-definition';
import type { PageOf } from '../../machines/kit/search-v5';
import * as malware from '../../machines/reputation/malware.machine';
import * as overrides from '../../machines/reputation/overrides.machine';
import * as settings from '../../machines/reputation/settings.machine';
import { formModel } from '../kit/charts/form';
import { resourceModel } from '../kit/charts/resource';
import { searchModel } from '../kit/charts/search';

const reloadsOn = 'reputation';
const [required, malformed] = [{ kind: 'required' }, { kind: 'malformed' }];

const entries = {
  bodyFor: ({ query, fromRow }: SearchDefinition) => ({ query, fromRow }),
  answerFor: (page: unknown) => ({ entries: [], numHits: (page as PageOf<never>).num_found }),
};

export const models = [
  searchModel(overrides.overrideSearchMachine, {
    page: overrides.overridesPage,
    reloadsOn,
    rows: {
      route: searchOverrides,
      bodyFor: ({ query, fromRow }) => ({
        query,
        start: fromRow - 1,
        rows: 50,
        sort_field: 'create_time',
        sort_order: 'DESC',
      }),
    },
  }),
  formModel<overrides.OverrideValues>(overrides.overrideFormMachine, {
    route: createOverride,
    bodyFor: ({ sha256_hash }) => ({
      override_list: 'BLACK_LIST',
      override_type: 'SHA256',
      sha256_hash,
    }),
    changes: [reloadsOn],
    problemsOf: ({ sha256_hash }) =>
      sha256_hash.length === 64 ? undefined : { sha256_hash: malformed },
  }),

  searchModel(malware.badFileSearchMachine, {
    page: malware.badFilesPage,
    reloadsOn: 'devices',
    rows: { route: searchBadFiles, ...entries },
  }),
  searchModel(malware.deletedFileSearchMachine, {
    page: malware.deletedFilesPage,
    reloadsOn: 'devices',
    rows: { route: searchDeletedFiles, ...entries },
  }),

  resourceModel(settings.autoBanMachine, { route: getAutoBan, reloadsOn }),
  formModel<settings.AutoBanValues>(settings.autoBanFormMachine, {
    route: setAutoBan,
    bodyFor: ({ banScore }) =>
      banScore
        ? { autoBlackListEnabled: true, blackListThreatScore: 8, greyListThreatScore: 7 }
        : { autoBlackListEnabled: false, blackListThreatScore: 1, greyListThreatScore: 5 },
    changes: [reloadsOn],
    problemsOf: ({ banScore }) =>
      banScore === 7 ? { greyScore: { kind: 'mismatch' } } : undefined,
  }),
  formModel<{ hash: string }>(settings.cacheLookupMachine, {
    route: getCacheStatus,
    changes: [],
    problemsOf: ({ hash }) => (hash.length === 64 ? undefined : { hash: malformed }),
  }),
  resourceModel(settings.certOverridesMachine, { route: scoped.listCertOverrides, reloadsOn }),
  resourceModel(settings.policyOverridesMachine, { route: scoped.listPolicyOverrides, reloadsOn }),
  formModel<{ signedBy: string }>(settings.certOverrideFormMachine, {
    route: scoped.setCertOverride,
    bodyFor: ({ signedBy }) => ({ signedBy, reputation: 'NOT_LISTED' }),
    changes: [reloadsOn],
    problemsOf: ({ signedBy }) => (signedBy ? undefined : { signedBy: required }),
  }),
  formModel<settings.PolicyOverrideValues>(settings.policyOverrideFormMachine, {
    route: scoped.setPolicyOverride,
    bodyFor: ({ policyId, sha256Hash }) => ({ policyId, sha256Hash }),
    changes: [reloadsOn],
    problemsOf: ({ policyId }) => (policyId ? undefined : { policyId: required }),
  }),
];
