import { fromPromise } from 'xstate';
import { badRequest } from '../../api/kit/errors';
import * as routes from '../../api/public-cloud/accounts';
import { getExternalId, getProvider, type ProviderDetails } from '../../api/public-cloud/providers';
import type { PollInput } from '../kit/poll.machine';
import type { Notification, Services } from '../kit/services';
import { refOf, settingsOf, type AccountValues } from './account-values';

export interface OnboardingInput {
  services: Services;
  describeSuccess: (count: number) => Notification;
}

export interface Instructions extends ProviderDetails {
  external_id: string;
}

/** A parent and its members. */
export interface Family {
  results: Pick<
    routes.CloudAccount,
    | 'cloud_provider_account_id'
    | 'name'
    | 'account_type'
    | 'is_onboarded'
    | 'account_discovery_status'
  >[];
}

interface CallInput {
  services: Services;
  values: AccountValues;
}

export const loadInstructions = fromPromise<Instructions, CallInput>(
  async ({ input: { services, values }, signal }) => {
    const [details, externalId] = await Promise.all([
      services.api.call(getProvider, { params: { provider: values.cloud_provider }, signal }),
      services.api.call(getExternalId, { signal }),
    ]);
    return { ...details, ...externalId };
  },
);

export const addAccount = fromPromise<unknown, CallInput>(
  async ({
    input: {
      services: { api },
      values,
    },
  }) => {
    const [ref, settings] = [refOf(values), settingsOf(values)];
    const role = await api.call(routes.validateRole, {
      body: { ...ref, credential: settings.credential },
    });
    if (!role.success) throw badRequest(role.error_code ?? 'CREDENTIAL_ERROR', role.message);
    const kind = values.isParent ? { account_type: 'MANAGEMENT', is_onboarded: false } : {};
    return api.call(routes.addAccount, { body: { ...ref, ...settings, ...kind } });
  },
);

export const startDiscovery = fromPromise<unknown, CallInput>(({ input: { services, values } }) =>
  services.api.call(routes.actOnAccounts, {
    body: { action: 'FETCH_CHILD_ACCOUNTS', account_ids: [refOf(values)] },
  }),
);

export const onboardChosen = fromPromise<unknown, CallInput & { chosen: string[] }>(
  ({ input: { services, values, chosen } }) => {
    const parent = refOf(values);
    const account_ids = chosen.map((id) => ({ ...parent, cloud_provider_account_id: id }));
    return services.api.call(routes.onboardAccounts, {
      body: { account_ids, parent_account_id: parent },
    });
  },
);

export function askForFamily({ services, values }: CallInput): PollInput<Family>['ask'] {
  const body = {
    criteria: { parent_account_id: [refOf(values).cloud_provider_account_id] },
    rows: routes.MAX_ACCOUNTS,
  };
  return (signal) => services.api.call(routes.searchAccounts, { body, signal });
}

/** Only AWS lets a parent hold machines, so any other parent is not offered. */
export function offeredIn(
  { results }: Family,
  { cloud_provider }: AccountValues,
): Family['results'] {
  return results.filter(
    ({ account_type }) => cloud_provider === 'AWS' || account_type !== 'MANAGEMENT',
  );
}

export function reloadLists({ changes }: Services): void {
  changes.send('cloud-accounts');
  changes.send('devices');
}
