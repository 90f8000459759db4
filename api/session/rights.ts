import { z } from 'zod';
import { defineRoute } from '../kit/route';

const heldPermissions = z.object({
  /** Send it back as `If-None-Match`: the answer is 304 while the permissions are the same. */
  version: z.string(),
  permissions: z.array(z.string()),
});

export type HeldPermissions = z.output<typeof heldPermissions>;

export const getPermissions = defineRoute({
  method: 'GET',
  path: '/access/v2/orgs/{org}/users/{login_id}/permissions',
  summary: 'List the permissions you hold in an organisation',
  access: { scope: 'user' },
  query: z.object({ targetOrgKey: z.string().optional() }),
  response: heldPermissions,
});

export const listFeatureFlags = defineRoute({
  method: 'GET',
  path: '/appservices/v5/orgs/{org}/ui-feature-flags',
  summary: "List the organisation's feature flags",
  access: { scope: 'org', permission: 'org.info:READ' },
  response: z.object({
    success: z.literal(true),
    uifeatureData: z.array(z.object({ name: z.string(), enabled: z.boolean() })),
  }),
});
