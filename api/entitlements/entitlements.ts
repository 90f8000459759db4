import { z } from 'zod';
import { ENTITLEMENTS } from '../kit/access';
import { defineRoute } from '../kit/route';
import { PRODUCTS } from './products';

export const entitlement = z.object({
  id: z.int(),
  org_key: z.string(),
  org_name: z.string(),
  product_id: z.enum(PRODUCTS),
  system: z.literal('PARAPET'),
  /** SCHEDULED and EXPIRED follow from the dates. INACTIVE is for good. */
  status: z.enum(['SCHEDULED', 'ACTIVE', 'EXPIRED', 'INACTIVE']),
  begin_date: z.string().nullable(),
  /** The last moment at which it holds. */
  end_date: z.string().nullable(),
  /** Shown beside the number of devices. Nothing is refused beyond it. */
  licenses: z.int().nullable(),
  /** It ends with the organisation's trial. */
  eval: z.boolean(),
  external_id: z.string().nullable(),
  origin: z.enum(['INITIAL', 'SUPPORT']),
  custom_attr: z.object({ retention_days: z.int().optional() }),
});

export const entitlementList = z.object({ results: z.array(entitlement) });

const catalogueItem = z.object({
  product_id: z.enum(PRODUCTS),
  name: z.string(),
  description: z.string(),
  features: z.array(z.enum(ENTITLEMENTS)),
});

const overview = z.object({
  org_key: z.string(),
  /** Whether it has ever had an entitlement. Its first request is a REGISTER. */
  registered: z.boolean(),
  features: z.array(z.string()),
  devices: z.int(),
  retention_days: z.int(),
  /** When the next entitlement lapses. */
  next_expiry: z.string().nullable(),
});

export type EntitlementRecord = z.output<typeof entitlement>;
export type CatalogueItem = z.output<typeof catalogueItem>;
export type EntitlementOverview = z.output<typeof overview>;

export const readsEntitlements = { scope: 'org', permission: 'org.info:READ' } as const;

export const listEntitlements = defineRoute({
  method: 'GET',
  path: '/entitlements/v1/orgs/{org}/entitlements',
  summary: "List the organisation's entitlements, past ones too",
  access: readsEntitlements,
  response: entitlementList,
});

export const getEntitlementOverview = defineRoute({
  method: 'GET',
  path: '/entitlements/v1/orgs/{org}/overview',
  summary: 'Sum up what the organisation is entitled to',
  access: readsEntitlements,
  response: overview,
});

export const deactivateEntitlement = defineRoute({
  method: 'DELETE',
  path: '/entitlements/v1/orgs/{org_key}/entitlements/{id}',
  summary: 'End an entitlement now. It stays listed as INACTIVE',
  access: { scope: 'platform', permission: 'staff.organisations:UPDATE' },
  change: 'Deactivated an entitlement',
  response: entitlement,
});

export const getProductCatalogue = defineRoute({
  method: 'GET',
  path: '/entitlements/v1/catalog',
  summary: 'List the products',
  access: readsEntitlements,
  response: z.object({ results: z.array(catalogueItem) }),
});

export const listAllFeatures = defineRoute({
  method: 'GET',
  path: '/entitlements/v1/features',
  summary: 'List the features that products unlock, each with how many routes need it',
  access: readsEntitlements,
  response: z.object({
    features: z.array(z.object({ feature_id: z.enum(ENTITLEMENTS), routes: z.int() })),
  }),
});
