import { z } from 'zod';
import { boolean, optional } from '../kit/lenient';
import { defineRoute } from '../kit/route';
import { givenAccess, givenProfiles, grant } from './grants';

export const MAX_NAME_LENGTH = 100;
export const MAX_PHONE_LENGTH = 40;
export const EMAIL_IN_USE = 'EMAIL_IN_USE';

export const emailAddress = z.string().trim().toLowerCase().pipe(z.email().max(254));

const administrator = z.object({
  login_id: z.int(),
  login_name: z.string(),
  email: z.string(),
  first_name: z.string(),
  last_name: z.string(),
  phone: z.string(),
  org_id: z.int(),
  org_key: z.string(),
  contact_id: z.int(),
  contact_version: z.int(),
  admin_login_version: z.int(),
  org_admin_version: z.int(),
  role: z.literal('DEPRECATED'),
  /** The first of the grant's roles. */
  role_urn: z.string().nullable(),
  /** Every role in the grant, its profiles' too. */
  roles: z.array(z.object({ urn: z.string(), name: z.string() })),
  auth_method: z.enum(['PASSWORD', 'SSO']),
  status: z.enum(['ACTIVE', 'INVITED', 'INVITATION_EXPIRED', 'NO_ACCESS']),
  has_authenticator: z.boolean(),
  is_recovery_user: z.boolean(),
  last_sign_in_time: z.string().nullable(),
  grant: grant.nullable(),
});

const name = z.string().trim().min(1).max(MAX_NAME_LENGTH);

const contact = z.object({
  email: emailAddress,
  first_name: name,
  last_name: name,
  phone: optional(z.string().trim().max(MAX_PHONE_LENGTH)),
});

const delivery = z.enum(['SENT', 'OUTBOX', 'FAILED']);
const done = z.object({ success: z.literal(true), message: z.string() });

const registration = done.extend({
  registration_status: z.literal('SUCCESS'),
  login_id: z.int(),
  /** Given only here, and only with `add_without_invite`. */
  password: z.string().nullable(),
  /** Where the invitation went, if there is one. */
  invitation: delivery.nullable(),
});

export type Administrator = z.output<typeof administrator>;
export type Contact = z.output<typeof contact>;
export type Delivery = z.output<typeof delivery>;
export type Registration = z.output<typeof registration>;

const USERS = '/appservices/v6/orgs/{org}/users';
const updates = { scope: 'org', permission: 'org.users:UPDATE' } as const;

export const listUsers = defineRoute({
  method: 'GET',
  path: USERS,
  summary: "List the organisation's users",
  access: { scope: 'org', permission: 'org.users:READ' },
  response: done.extend({ users: z.array(administrator) }),
});

export const createUser = defineRoute({
  method: 'POST',
  path: USERS,
  summary: 'Add a user and their grant, with an invitation or a generated password',
  access: { scope: 'org', permission: 'org.users:CREATE' },
  change: 'Added user',
  body: contact.extend({
    role_urn: optional(z.string()),
    profiles: givenProfiles,
    add_without_invite: optional(boolean),
  }),
  response: registration,
});

export const updateUser = defineRoute({
  method: 'PUT',
  path: `${USERS}/{login_id}`,
  summary: "Change a user's details, and with `access` their grant too",
  access: updates,
  change: 'Updated user',
  body: contact.partial().extend({ access: optional(givenAccess) }),
  response: administrator,
});

export const deleteUser = defineRoute({
  method: 'DELETE',
  path: `${USERS}/{login_id}`,
  summary: 'Delete a user, which ends their sessions',
  access: { scope: 'org', permission: 'org.users:DELETE' },
  change: 'Deleted user',
  response: done,
});

export const resetAuthenticator = defineRoute({
  method: 'DELETE',
  path: `${USERS}/{login_id}/google-auth`,
  summary: "Forget a user's authenticator app and end their sessions, so that they enrol again",
  access: updates,
  change: 'Reset an authenticator',
  response: done,
});

export const resendInvitation = defineRoute({
  method: 'POST',
  path: `${USERS}/{login_id}/invitation`,
  summary: 'Send a new invitation. The old link stops working',
  access: updates,
  change: 'Sent a new invitation',
  response: z.object({ invitation: delivery }),
});
