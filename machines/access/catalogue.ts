import { formSamples, resourceSamples } from '../kit/chart-samples';
import { entriesFrom, type CatalogueEntry } from '../kit/samples';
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
} from './grants.machine';
import { outboxMachine } from './outbox.machine';
import {
  overrideFormMachine,
  overrideMachine,
  permissionCatalogueMachine,
  type OverrideValues,
} from './overrides.machine';
import { blankRole, type RoleValues } from './role-draft';
import {
  globalRolesMachine,
  resolvedPermissionsMachine,
  roleFormMachine,
  roleListMachine,
  subrolesMachine,
} from './roles.machine';
import { BLANK_USER, newProfile, type UserValues } from './user-rules';
import {
  permittedRolesMachine,
  profileOrganisationsMachine,
  userFormMachine,
  userListMachine,
} from './users.machine';

const urn = 'psc:role::BETA_VIEW_ALL';
const child_urn = 'psc:permission::org.policies';
const principal = 'psc:user:EXAMPLE1:2';
const profile = newProfile('psc:org:EXAMPLE1:CHILDREN');
const wholeProfile = { ...profile, roles: [urn] };

const userSamples = formSamples<UserValues>({
  valid: {
    ...BLANK_USER,
    email: 'new@example.com',
    firstName: 'New',
    lastName: 'Starter',
    roles: ['psc:role::BETA_SUPER_ADMIN'],
  },
  breaking: { usesProfiles: true, profiles: [profile] },
  mending: { usesProfiles: true, profiles: [wholeProfile] },
});

const roleSamples = formSamples<RoleValues>({
  valid: {
    ...blankRole({ isGlobal: false, isSubrole: false }),
    name: 'Help desk',
    allowed: ['org.policies:READ', 'org.policies:UPDATE'],
    denied: ['device.bypass:EXECUTE'],
  },
  breaking: { name: ' ' },
  mending: { name: 'Service desk' },
});

export const accessCatalogue: CatalogueEntry[] = [
  ...entriesFrom('access/users.machine.ts', [
    [userListMachine, resourceSamples(undefined, { users: [] })],
    [permittedRolesMachine, resourceSamples(2, { results: {} })],
    [profileOrganisationsMachine, resourceSamples(undefined, { children: [] })],
    [userFormMachine, userSamples],
  ]),
  ...entriesFrom('access/outbox.machine.ts', [
    [outboxMachine, resourceSamples(undefined, { results: [] })],
  ]),
  ...entriesFrom('access/roles.machine.ts', [
    [roleListMachine, resourceSamples(undefined, { results: [] })],
    [globalRolesMachine, resourceSamples(undefined, { results: [] })],
    [subrolesMachine, resourceSamples(undefined, { results: [] })],
    [resolvedPermissionsMachine, resourceSamples({ urn }, { permissions: [], denied: [] })],
    [roleFormMachine, roleSamples],
  ]),
  ...entriesFrom('access/overrides.machine.ts', [
    [permissionCatalogueMachine, resourceSamples(undefined, { results: [] })],
    [overrideMachine, resourceSamples({ urn, child_urn }, { actions: [], version: 3 })],
    [
      overrideFormMachine,
      formSamples<OverrideValues>({
        valid: { urn, child_urn, actions: ['READ'], version: 3 },
        breaking: { child_urn: '' },
        mending: { child_urn },
      }),
    ],
  ]),
  ...entriesFrom('access/grants.machine.ts', [
    [grantListMachine, resourceSamples(undefined, { results: [] })],
    [grantMachine, resourceSamples({ principal }, { roles: [urn] })],
    [organisationNamesMachine, resourceSamples(['EXAMPLE1', 'EXAMPLE2'], { organizations: [] })],
    [
      grantFormMachine,
      formSamples<NewGrantValues>({
        valid: { principal, roles: [urn] },
        breaking: { roles: [] },
        mending: { roles: [urn] },
      }),
    ],
    [
      expiryFormMachine,
      formSamples<ExpiryValues>({
        valid: { principal, lastDay: '2030-06-30' },
        breaking: { lastDay: 'June' },
        mending: { lastDay: '' },
      }),
    ],
    [
      profileFormMachine,
      formSamples<ProfileValues>({
        valid: { principal, profile: wholeProfile },
        breaking: { profile },
        mending: { profile: wholeProfile },
      }),
    ],
  ]),
];
