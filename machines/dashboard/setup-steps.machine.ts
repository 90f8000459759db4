import { listImports } from '../../api/imports/imports';
import { searchDevices } from '../../api/inventory/devices';
import { findMissingRight, type Requirement, type Rights } from '../../api/kit/access';
import type { Client } from '../../api/kit/client';
import { listNotificationRules } from '../../api/notifications/rules';
import { summarisePolicies } from '../../api/policies/policies';
import { searchAccounts } from '../../api/public-cloud/accounts';
import { listWatchlists } from '../../api/watchlists/watchlists';
import { createResource } from '../kit/resource.machine';

interface SetupStep {
  requires: Requirement;
  /** Where it is done. */
  link: string;
  isDone: (api: Client, signal: AbortSignal) => Promise<boolean>;
}

const STEPS = {
  sensor: {
    requires: searchDevices.access,
    link: '/inventory/endpoints',
    async isDone(api, signal) {
      const body = {
        criteria: { status: ['REGISTERED', 'BYPASS'], data_origin: ['SIMULATED'] },
        rows: 0,
      };
      return (await api.call(searchDevices, { body, signal })).num_found > 0;
    },
  },
  policy: {
    requires: summarisePolicies.access,
    link: '/enforce/policies',
    // Every organisation starts with one.
    isDone: async (api, signal) =>
      (await api.call(summarisePolicies, { query: {}, signal })).policies.length > 1,
  },
  watchlist: {
    requires: listWatchlists.access,
    link: '/enforce/watchlists',
    isDone: async (api, signal) =>
      (await api.call(listWatchlists, { signal })).results.some(
        ({ alerts_enabled }) => alerts_enabled,
      ),
  },
  notification: {
    requires: listNotificationRules.access,
    link: '/settings/notifications',
    isDone: async (api, signal) =>
      (await api.call(listNotificationRules, { signal })).results.length > 0,
  },
  cloud: {
    requires: searchAccounts.access,
    link: '/settings/public-cloud',
    async isDone(api, signal) {
      const body = { criteria: { is_onboarded: true }, rows: 1 };
      return (await api.call(searchAccounts, { body, signal })).num_found > 0;
    },
  },
  recording: {
    requires: listImports.access,
    link: '/imports',
    isDone: async (api, signal) => (await api.call(listImports, { signal })).results.length > 0,
  },
} satisfies Record<string, SetupStep>;

export type SetupStepName = keyof typeof STEPS;

export const setupStepsMachine = createResource({
  id: 'setup-steps',
  description:
    'The first things to do in an organisation, each judged by what is stored. A step that the user cannot see is left out.',
  load: ({ api }, rights: Rights, signal) =>
    Promise.all(
      (Object.keys(STEPS) as SetupStepName[])
        .filter((name) => !findMissingRight(STEPS[name].requires, rights))
        .map(async (name) => ({
          name,
          link: STEPS[name].link,
          isDone: await STEPS[name].isDone(api, signal),
        })),
    ),
});
