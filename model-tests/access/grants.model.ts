import {
  createGrant,
  createProfile,
  getGrant,
  listGrants,
  updateGrant,
} from '../../api/access/grants';
import { translateOrganisations } from '../../api/access/organisations';
import {
  expiryFormMachine,
  grantFormMachine,
  grantListMachine,
  grantMachine,
  organisationNamesMachine,
  profileFormMachine,
  type ExpiryValues,
  type NewGrantValues,
  type ProfileValues,
} from '../../machines/access/grants.machine';
import type { Topic } from '../../machines/kit/services';
import { formModel } from '../kit/charts/form';
import { resourceModel } from '../kit/charts/resource';

const principal = 'psc:user:EXAMPLE1:2';
const changes: Topic[] = ['users', 'api-keys'];

export const models = [
  resourceModel(grantListMachine, { route: listGrants, reloadsOn: 'users' }),
  resourceModel(grantMachine, {
    route: getGrant,
    sends: { params: { principal } },
    reloadsOn: 'users',
  }),
  resourceModel(organisationNamesMachine, {
    route: translateOrganisations,
    sends: { query: { orgKeys: 'EXAMPLE1,EXAMPLE2' } },
    reloadsOn: 'everything',
  }),
  formModel<NewGrantValues>(grantFormMachine, {
    route: createGrant,
    bodyFor: ({ roles }) => ({ principal, roles }),
    changes,
    problemsOf: ({ roles }) => (roles[0] ? undefined : { roles: { kind: 'required' } }),
  }),
  formModel<ExpiryValues>(expiryFormMachine, {
    route: updateGrant,
    // The sandbox is in Lisbon, an hour ahead of UTC in June.
    bodyFor: ({ lastDay }) => ({ expires: lastDay ? '2030-06-30T22:59:59.000Z' : 0 }),
    changes,
    problemsOf: ({ lastDay }) =>
      lastDay === 'June' ? { lastDay: { kind: 'malformed' } } : undefined,
  }),
  formModel<ProfileValues>(profileFormMachine, {
    route: createProfile,
    bodyFor: ({ profile }) => profile,
    changes,
    problemsOf: ({ profile }) => (profile.roles[0] ? undefined : { profile: { kind: 'required' } }),
  }),
];
