import { FEATURE_FLAG_DEFAULTS, type FeatureFlag } from '../../api/kit/access';
import {
  getGlobalFlags,
  getOrganisationFlags,
  setGlobalFlags,
  setOrganisationFlags,
  type FlagChange,
  type FlagState,
} from '../../api/support/configuration';
import {
  globalFlags,
  inheritedFlags,
  organisations,
  requireOrganisation,
  type FlagValues,
} from '../access/organisations';
import { handle } from '../kit/http/handler';
import type { Reader } from '../kit/store/collection';

export const flagHandlers = [
  handle(getGlobalFlags, ({ records }) => describe(FEATURE_FLAG_DEFAULTS, globalsOf(records))),

  handle(setGlobalFlags, ({ body, commit }) =>
    commit(
      (records) => {
        const flags = records.put(globalFlags, changed(globalsOf(records), body.uifeatureData));
        return describe(FEATURE_FLAG_DEFAULTS, flags);
      },
      () => ({ detail: inWords(body.uifeatureData) }),
    ),
  ),

  handle(getOrganisationFlags, ({ records, params }) =>
    describe(inheritedFlags(records), requireOrganisation(records, params.org_key).flags),
  ),

  handle(setOrganisationFlags, ({ params, body, commit }) =>
    commit(
      (records) => {
        const organisation = requireOrganisation(records, params.org_key);
        const flags = changed(organisation.flags, body.uifeatureData);
        records.put(organisations, { ...organisation, flags });
        // Opening its records puts the change in its own log.
        records.org(organisation.key);
        return describe(inheritedFlags(records), flags);
      },
      () => ({ detail: `${params.org_key}, ${inWords(body.uifeatureData)}` }),
    ),
  ),
];

function globalsOf(records: Reader<'platform'>): FlagValues {
  return records.get(globalFlags, 'flags') ?? {};
}

function describe(
  inherited: Record<FeatureFlag, boolean>,
  own: FlagValues,
): { uifeatureData: FlagState[] } {
  const uifeatureData = (Object.keys(inherited) as FeatureFlag[]).map((name) => ({
    name,
    enabled: own[name] ?? inherited[name],
    inherited: inherited[name],
    own: own[name] ?? null,
  }));
  return { uifeatureData };
}

function changed(flags: FlagValues, changes: FlagChange[]): FlagValues {
  const given = Object.fromEntries(changes.map(({ name, enabled }) => [name, enabled]));
  return Object.fromEntries(
    Object.entries({ ...flags, ...given }).filter(([, value]) => value !== null),
  );
}

function inWords(changes: FlagChange[]): string {
  const words = (enabled: boolean | null): string => {
    if (enabled === null) return 'inherited';
    return enabled ? 'on' : 'off';
  };
  return changes.map(({ name, enabled }) => `${name} ${words(enabled)}`).join(', ');
}
