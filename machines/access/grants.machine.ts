// The access review: who holds what, until when.
import {
  CHILDREN,
  createGrant,
  createProfile,
  deleteGrant,
  deleteProfile,
  getGrant,
  listGrants,
  orgUrn,
  updateGrant,
  updateProfile,
  type GrantView,
  type Profile,
} from '../../api/access/grants';
import { translateOrganisations } from '../../api/access/organisations';
import type { Change } from '../kit/confirm.machine';
import { createForm } from '../kit/form.machine';
import { createResource } from '../kit/resource.machine';
import type { Topic } from '../kit/services';
import { expirationOn, isComplete, type ProfileDraft } from './user-rules';

export const GRANTS_PATH = '/settings/users/access';

const topic = 'users';
const topics = (): Topic[] => [topic, 'api-keys'];

export function grantLink(principal: string): string {
  return `${GRANTS_PATH}/${principal}`;
}

export const grantListMachine = createResource({
  id: 'grants',
  description: "The grants of the organisation's users and keys.",
  topic,
  load: ({ api }, _params: undefined, signal) => api.call(listGrants, { signal }),
});

export const grantMachine = createResource({
  id: 'grant',
  description: 'The roles, profiles and expiry of one user or key.',
  topic,
  load: ({ api }, params: { principal: string }, signal) => api.call(getGrant, { params, signal }),
});

export const organisationNamesMachine = createResource({
  id: 'organisation-names',
  description: 'The names of the organisations that some profiles cover.',
  load: ({ api }, keys: string[], signal) =>
    api.call(translateOrganisations, { query: { orgKeys: keys.join() }, signal }),
});

export function orgKeyIn(urn: string): string {
  return urn.replace(orgUrn(''), '').replace(CHILDREN, '');
}

export interface NewGrantValues {
  principal: string;
  roles: string[];
}

export const grantFormMachine = createForm<NewGrantValues, GrantView>({
  id: 'grant-form',
  description: 'Gives a role to a user who has no access.',
  validate: ({ roles }) => ({ roles: roles.length > 0 ? undefined : { kind: 'required' } }),
  submit: ({ api }, body) => api.call(createGrant, { body }),
  topics,
});

export interface ExpiryValues {
  principal: string;
  /** As YYYY-MM-DD, or empty for no end. */
  lastDay: string;
}

export const expiryFormMachine = createForm<ExpiryValues, GrantView>({
  id: 'grant-expiry-form',
  description: "Sets the last day of a user's or a key's access, in the user's time zone.",
  // A day that cannot be read must not pass for "no end".
  validate: ({ lastDay }) => ({
    lastDay:
      lastDay === '' || expirationOn(lastDay, 'UTC') !== 0 ? undefined : { kind: 'malformed' },
  }),
  submit: ({ api, clock }, { principal, lastDay }) =>
    api.call(updateGrant, {
      params: { principal },
      body: { expires: expirationOn(lastDay, clock.timeZone) },
    }),
  topics,
});

export interface ProfileValues {
  principal: string;
  profile: ProfileDraft;
}

export const profileFormMachine = createForm<ProfileValues, Profile>({
  id: 'profile-form',
  description: 'Adds one access profile to a grant.',
  validate: ({ profile }) => ({ profile: isComplete(profile) ? undefined : { kind: 'required' } }),
  submit: ({ api }, { principal, profile }) =>
    api.call(createProfile, { params: { principal }, body: profile }),
  topics,
});

export function profileSwitch(principal: string, profile: Profile, isEnabled: boolean): Change {
  const params = { principal, profile_uuid: profile.profile_uuid };
  const body = { ...profile, conditions: { ...profile.conditions, disabled: !isEnabled } };
  return { perform: (api) => api.call(updateProfile, { params, body }), topics: topics() };
}

export function profileRemoval(principal: string, { profile_uuid }: Profile): Change {
  return {
    perform: (api) => api.call(deleteProfile, { params: { principal, profile_uuid } }),
    topics: topics(),
  };
}

/** It announces nothing: the grant's own page would hear of it, and find the grant gone. */
export function revocation(principal: string): Change {
  return { perform: (api) => api.call(deleteGrant, { params: { principal } }), topics: [] };
}
