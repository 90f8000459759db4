import { z } from 'zod';
import { defineRoute } from '../kit/route';

export const listEntitledFeatures = defineRoute({
  method: 'GET',
  path: '/entitlements/v1/orgs/{org}/features/details',
  aliases: ['/entitlements/v1/orgs/{org}/details'],
  summary: 'List the features that the organisation is entitled to today',
  access: { scope: 'org', permission: 'org.info:READ' },
  response: z.object({ features: z.array(z.object({ feature_id: z.string() })) }),
});
