import { fromPromise } from 'xstate';
import { badRequest } from '../../api/kit/errors';
import {
  actOnAccounts,
  addAccount,
  MAX_ACCOUNTS,
  onboardAccounts,
  searchAccounts,
  validateRole,
  type CloudAccount,
} from '../../api/public-cloud/accounts';
import { getExternalId, getProvider, type ProviderDetails } from '../../api/public-cloud/providers';
import type { PollInput } from '../kit/poll.machine';
import type { Services } from '../kit/services';
import { refOf, settingsOf, type AccountValues } from './account-values';

export interface Instructions extends ProviderDetails {
  external_id: string;
}

/** A parent and its members. */
export interface Family {
  results: Pick<
    CloudAccount,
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
  chosen: string[];
}

export const onboardingCalls = {
  loadInstructions: fromPromise<Instructions, CallInput>(
    async ({ input: { services, values }, signal }) => {
      const [details, externalId] = await Promise.all([
        services.api.call(getProvider, { params: { provider: values.cloud_provider }, signal }),
        services.api.call(getExternalId, { signal }),
      ]);
      return { ...details, ...externalId };
    },
  ),

  validateRole: fromPromise<void, CallInput>(async ({ input: { services, values }, signal }) => {
    const body = { ...refOf(values), credential: settingsOf(values).credential };
    const {
      success,
      error_code = 'CREDENTIAL_ERROR',
      message,
    } = await services.api.call(validateRole, { body, signal });
    if (!success) throw badRequest(error_code, message);
  }),

  addAccount: fromPromise<unknown, CallInput>(({ input: { services, values } }) => {
    const kind = values.isParent ? { account_type: 'MANAGEMENT', is_onboarded: false } : {};
    return services.api.call(addAccount, {
      body: { ...refOf(values), ...settingsOf(values), ...kind },
    });
  }),

  startDiscovery: fromPromise<unknown, CallInput>(({ input: { services, values } }) =>
    services.api.call(actOnAccounts, {
      body: { action: 'FETCH_CHILD_ACCOUNTS', account_ids: [refOf(values)] },
    }),
  ),

  onboardChosen: fromPromise<unknown, CallInput>(({ input: { services, values, chosen } }) => {
    const parent = refOf(values);
    const account_ids = chosen.map((id) => ({ ...parent, cloud_provider_account_id: id }));
    return services.api.call(onboardAccounts, { body: { account_ids, parent_account_id: parent } });
  }),
};

export function askForFamily({ services, values }: CallInput): PollInput<Family>['ask'] {
  const body = {
    criteria: { parent_account_id: [refOf(values).cloud_provider_account_id] },
    rows: MAX_ACCOUNTS,
  };
  return (signal) => services.api.call(searchAccounts, { body, signal });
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
