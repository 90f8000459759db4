// An organisation's own say over any report, a feed's included: ignoring it, and its severity.
import { z } from 'zod';
import { boolean, optional } from '../kit/lenient';
import { defineRoute } from '../kit/route';
import { huntAccess, MAX_REPORTS, severity } from './watchlists';

/** Without `ioc_id`, it is about the whole report. */
const ignoreItem = z.object({
  report_id: z.string(),
  ioc_id: z.string().optional(),
  ignore: z.boolean(),
});

export type IgnoreItem = z.output<typeof ignoreItem>;

const ignoreItems = z.object({ results: z.array(ignoreItem) });
const ignored = z.object({ ignored: z.boolean() });
const customSeverity = z.object({ report_id: z.string(), severity: z.int() });

const reading = huntAccess('org.watchlists:READ');
const updating = huntAccess('org.watchlists:UPDATE');

const ofReport = {
  path: '/api/watchlistmgr/v3/orgs/{org}/reports/{report_id}/ignore',
  aliases: ['/threathunter/watchlistmgr/v3/orgs/{org}/reports/{report_id}/ignore'],
} as const;

const ofIndicator = {
  path: '/api/watchlistmgr/v3/orgs/{org}/reports/{report_id}/iocs/{ioc_id}/ignore',
  aliases: ['/threathunter/watchlistmgr/v3/orgs/{org}/reports/{report_id}/iocs/{ioc_id}/ignore'],
} as const;

export const getReportIgnored = defineRoute({
  method: 'GET',
  ...ofReport,
  summary: 'Read whether a report is ignored',
  access: reading,
  response: ignored,
});

export const ignoreReport = defineRoute({
  method: 'PUT',
  ...ofReport,
  summary: 'Ignore a report, in every watchlist',
  access: updating,
  change: 'Ignored a report',
  response: ignored,
});

export const unignoreReport = defineRoute({
  method: 'DELETE',
  ...ofReport,
  summary: 'Stop ignoring a report',
  access: updating,
  change: 'Stopped ignoring a report',
});

export const getIndicatorIgnored = defineRoute({
  method: 'GET',
  ...ofIndicator,
  summary: 'Read whether an IOC is ignored',
  access: reading,
  response: ignored,
});

export const ignoreIndicator = defineRoute({
  method: 'PUT',
  ...ofIndicator,
  summary: 'Ignore one IOC of a report',
  access: updating,
  change: 'Ignored an IOC',
  response: ignored,
});

export const unignoreIndicator = defineRoute({
  method: 'DELETE',
  ...ofIndicator,
  summary: 'Stop ignoring an IOC',
  access: updating,
  change: 'Stopped ignoring an IOC',
});

export const listReportIgnores = defineRoute({
  method: 'GET',
  path: '/api/watchlistmgr/v3/orgs/{org}/reports/{report_id}/ignores',
  aliases: ['/api/watchlistmgr/v2/ignore/reports/{report_id}'],
  summary: 'Read whether a report is ignored, and then each of its IOCs that is',
  access: reading,
  response: ignoreItems,
});

export const findIgnores = defineRoute({
  method: 'POST',
  path: '/api/watchlistmgr/v3/orgs/{org}/reports/ignore/bulk',
  summary: 'Read what is ignored of many reports; unknown ones are left out',
  access: reading,
  body: z.object({ report_ids: z.array(z.string()).max(MAX_REPORTS) }),
  response: ignoreItems,
});

export const setIgnores = defineRoute({
  method: 'PUT',
  path: '/api/watchlistmgr/v3/orgs/{org}/reports/ignore',
  aliases: ['/api/watchlistmgr/v2/ignore/reports'],
  summary: 'Ignore many reports or IOCs, or stop ignoring them',
  access: updating,
  change: 'Changed what is ignored',
  body: z.object({
    ignores: z
      .array(z.object({ report_id: z.string(), ioc_id: optional(z.string()), ignore: boolean }))
      .min(1)
      .max(MAX_REPORTS),
  }),
  response: ignoreItems,
});

export const listCustomSeverities = defineRoute({
  method: 'GET',
  path: '/threathunter/watchlistmgr/v3/orgs/{org}/reports/severity',
  summary: 'List the reports that have a severity of your own',
  access: reading,
  response: z.object({ results: z.array(customSeverity) }),
});

export const getCustomSeverity = defineRoute({
  method: 'GET',
  path: '/threathunter/watchlistmgr/v3/orgs/{org}/reports/{report_id}/severity',
  summary: "Read the severity that a report's alerts get",
  access: reading,
  response: customSeverity,
});

export const setCustomSeverity = defineRoute({
  method: 'PUT',
  path: getCustomSeverity.path,
  summary: "Give a report's later alerts a severity of your own",
  access: updating,
  change: "Set a report's severity",
  body: z.object({ severity }),
  response: customSeverity,
});

export const clearCustomSeverity = defineRoute({
  method: 'DELETE',
  path: getCustomSeverity.path,
  summary: "Go back to a report's own severity",
  access: updating,
  change: "Reset a report's severity",
});
