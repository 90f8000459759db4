import { formSamples, resourceSamples } from '../kit/chart-samples';
import { entriesFrom, type CatalogueEntry } from '../kit/samples';
import { outboxMachine } from './outbox.machine';
import { blankRole, type RoleValues } from './role-draft';
import { roleFormMachine, roleListMachine } from './roles.machine';
import { BLANK_USER, newProfile, type UserValues } from './user-rules';
import {
  permittedRolesMachine,
  profileOrganisationsMachine,
  userFormMachine,
  userListMachine,
} from './users.machine';

const profile = newProfile('psc:org:EXAMPLE1:CHILDREN');

const userSamples = formSamples<UserValues>({
  valid: {
    ...BLANK_USER,
    email: 'new@example.com',
    firstName: 'New',
    lastName: 'Starter',
    roles: ['psc:role::BETA_SUPER_ADMIN'],
  },
  breaking: { usesProfiles: true, profiles: [profile] },
  mending: { usesProfiles: true, profiles: [{ ...profile, roles: ['psc:role::BETA_VIEW_ALL'] }] },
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
    [roleFormMachine, roleSamples],
  ]),
];
