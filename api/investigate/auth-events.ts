import { z } from 'zod';
import { defineRoute } from '../kit/route';
import { authEventCatalogue } from '../query/auth-fields';
import { rowSchema } from '../query/row-schema';
import { investigateAccess as access } from './processes';
import { detailRoutes, searchRoutes } from './search-jobs';

/** Unlike a connection's, a logon's addresses are sent as text. */
const authEvent = rowSchema(
  {
    ...authEventCatalogue.fields,
    auth_remote_ipv4: { type: 'ip' },
    auth_remote_ipv6: { type: 'ip' },
  },
  ['event_id', 'device_timestamp'],
);

const authEvents = { type: 'auth_events', noun: 'auth events', row: authEvent, access } as const;

export const authEventRoutes = { ...searchRoutes(authEvents), ...detailRoutes(authEvents) };

const meanings = z.record(z.string(), z.string());

const descriptions = z.object({
  windows_event_id: meanings,
  auth_logon_type: meanings,
  auth_failure_status: meanings,
  auth_failure_sub_status: meanings,
  auth_privileges: meanings,
});

export type AuthEvent = z.output<typeof authEvent>;
export type AuthDescriptions = z.output<typeof descriptions>;

export const getAuthDescriptions = defineRoute({
  method: 'GET',
  path: '/api/investigate/v2/orgs/{org}/auth_events/descriptions',
  summary: 'Read what the codes in auth events mean, by field and then by lower-case value',
  access,
  response: descriptions,
});
