import { z } from 'zod';
import { defineRoute } from '../kit/route';
import { readsVulnerabilities } from '../vulnerabilities/access';

const threatNotice = z.object({
  /** The CVE that it is about. */
  id: z.string(),
  title: z.string(),
  description: z.string(),
  link: z.string(),
  published_time: z.string(),
  /** In the caller's own organisation, and not dismissed. */
  affected_devices: z.int(),
});

const indicators = z.object({
  ttpcategories: z.array(z.object({ id: z.string(), name: z.string() })),
  values: z.array(z.object({ name: z.string(), category: z.string(), description: z.string() })),
});

export type ThreatNotice = z.output<typeof threatNotice>;
export type Indicators = z.output<typeof indicators>;

export const listThreatNotices = defineRoute({
  method: 'GET',
  path: '/tau/v1/tins',
  summary: 'List the flaws most lately known to be exploited, with the devices that have each',
  access: readsVulnerabilities,
  response: z.object({ tautins: z.array(threatNotice) }),
});

export const listIndicators = defineRoute({
  method: 'GET',
  path: '/appservices/v5/reference/indicators',
  summary: 'List the attack indicators that alerts carry in `ttps`, and their categories',
  access: { scope: 'user' },
  response: indicators,
});
