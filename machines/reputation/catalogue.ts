import { autoBanFrom } from '../../api/reputation/auto-ban';
import { emptyPageOf, formSamples, resourceSamples, searchSamples } from '../kit/chart-samples';
import { entriesFrom, type CatalogueEntry } from '../kit/samples';
import * as malware from './malware.machine';
import {
  NEW_OVERRIDE,
  overrideFormMachine,
  overrideSearchMachine,
  overridesPage,
} from './overrides.machine';
import * as settings from './settings.machine';

const hash = 'ab'.repeat(32);
const md5 = 'ab'.repeat(16);
const withoutFacets = { hasFacets: false };

export const reputationCatalogue: CatalogueEntry[] = [
  ...entriesFrom('reputation/overrides.machine.ts', [
    [overrideSearchMachine, searchSamples(overridesPage, emptyPageOf, withoutFacets)],
    [
      overrideFormMachine,
      formSamples({
        valid: { ...NEW_OVERRIDE, sha256_hash: hash },
        breaking: { sha256_hash: md5 },
        mending: { sha256_hash: hash },
      }),
    ],
  ]),
  ...entriesFrom('reputation/malware.machine.ts', [
    [malware.badFileSearchMachine, searchSamples(malware.badFilesPage, emptyPageOf, withoutFacets)],
    [
      malware.deletedFileSearchMachine,
      searchSamples(malware.deletedFilesPage, emptyPageOf, withoutFacets),
    ],
  ]),
  ...entriesFrom('reputation/settings.machine.ts', [
    [settings.autoBanMachine, resourceSamples(undefined, autoBanFrom())],
    [
      settings.autoBanFormMachine,
      formSamples<settings.AutoBanValues>({
        valid: { banScore: 8, greyScore: 7 },
        breaking: { banScore: 7, greyScore: 7 },
        mending: { banScore: undefined },
      }),
    ],
    [
      settings.cacheLookupMachine,
      formSamples({ valid: { hash }, breaking: { hash: md5 }, mending: { hash } }),
    ],
    [settings.certOverridesMachine, resourceSamples(undefined, { entries: [] })],
    [settings.policyOverridesMachine, resourceSamples(undefined, { entries: [] })],
    [
      settings.certOverrideFormMachine,
      formSamples({
        valid: { signedBy: 'Example Software', reputation: 'NOT_LISTED' },
        breaking: { signedBy: '' },
        mending: { signedBy: 'Example Maps' },
      }),
    ],
    [
      settings.policyOverrideFormMachine,
      formSamples<settings.PolicyOverrideValues>({
        valid: { policyId: 2, sha256Hash: hash, reputation: 'COMPANY_WHITE_LIST' },
        breaking: { policyId: undefined },
        mending: { policyId: 3 },
      }),
    ],
  ]),
];
