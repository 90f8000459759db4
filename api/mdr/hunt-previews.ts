import { z } from 'zod';
import { boolean, optional } from '../kit/lenient';
import { defineRoute } from '../kit/route';
import { timeRange } from '../kit/time-range';
import { readsManaged } from './access';

export const HUNTS = '/mdr/threathunting/v1/private/threathunts';
export const HUNTS_VIEW = '/mdr/threathuntingview/v1/private/threathunts';

/** A hunt raises at most this many alerts in one organisation, for its newest matches. */
export const MAX_HUNT_ALERTS = 1000;

/** What to look for, where and when. */
export const huntScope = z.object({
  /** A process query. Without it, `feed_id` and `report_id` name a report in one of your feeds. */
  ioc: optional(z.string().trim()),
  feed_id: optional(z.string()),
  report_id: optional(z.string()),
  all_orgs: optional(boolean),
  orgs: optional(z.array(z.string()).max(10_000)),
  /** The last two weeks by default. */
  time_range: optional(timeRange),
});

const previewStatus = z.enum(['NEW', 'IN_PROGRESS', 'COMPLETED', 'CANCELLED', 'FAILED']);

const previewStats = z.object({
  job_status: previewStatus,
  org_status: z.array(
    z.object({
      org_key: z.string(),
      org_name: z.string(),
      status: previewStatus,
      results_count: z.int(),
    }),
  ),
});

export type HuntScope = z.output<typeof huntScope>;
export type PreviewStats = z.output<typeof previewStats>;

export function isPreviewRunning({ job_status }: PreviewStats): boolean {
  return job_status === 'NEW' || job_status === 'IN_PROGRESS';
}

export const startPreview = defineRoute({
  method: 'POST',
  path: `${HUNTS}/preview`,
  aliases: [`${HUNTS_VIEW}/preview`],
  summary: 'Count the processes that a hunt would find in each organisation, as a job',
  access: readsManaged,
  body: huntScope,
  response: z.object({ job_id: z.string() }),
});

export const getPreviewStats = defineRoute({
  method: 'GET',
  path: `${HUNTS}/preview/{job_id}/stats`,
  aliases: [`${HUNTS_VIEW}/preview/{job_id}/stats`],
  summary: "Read a preview's counts so far",
  access: readsManaged,
  response: previewStats,
});

export const cancelPreview = defineRoute({
  method: 'PUT',
  path: `${HUNTS}/preview/{job_id}/_cancel`,
  aliases: [`${HUNTS_VIEW}/preview/{job_id}/_cancel`],
  summary: 'Stop a preview. One that has ended stays as it is',
  access: readsManaged,
});
