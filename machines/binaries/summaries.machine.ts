// The sections of a binary's page. Each loads and fails apart from the others.
import { searchAlerts } from '../../api/alerts/alerts';
import { getDeviceSummary, getPathSummary, getSignatureSummary } from '../../api/binaries/binaries';
import { getSandboxReport, listSandboxExecutions } from '../../api/binaries/sandbox';
import { MAX_REACHABLE_ROWS } from '../../api/kit/search';
import { getHashReputation, type HashReputation } from '../../api/sensors/file-actions';
import { createResource } from '../kit/resource.machine';

export const LEAST_ALERT_SEVERITY = 3;
const SUMMARY_ROWS = 5;
const HISTORY_ROWS = 100;

export const reputationMachine = createResource({
  id: 'binary-reputation',
  description: "A binary's reputation, or null if no sensor has reported the file.",
  topic: 'reputation',
  async load({ api }, hash: string, signal) {
    const answer: HashReputation | undefined = await api.call(getHashReputation, {
      params: { hash },
      signal,
    });
    return answer ?? null;
  },
});

export const signatureSummaryMachine = createResource({
  id: 'signature-summary',
  description: "A binary's signatures, the most prevalent first.",
  load: ({ api }, hash: string, signal) =>
    api.call(getSignatureSummary, { params: { hash }, query: { rows: SUMMARY_ROWS }, signal }),
});

export const deviceSummaryMachine = createResource({
  id: 'device-summary',
  description: 'On how many devices a binary has run, and on which first and last.',
  load: ({ api }, hash: string, signal) => api.call(getDeviceSummary, { params: { hash }, signal }),
});

export const pathSummaryMachine = createResource({
  id: 'path-summary',
  description: 'The paths that a binary has most often run from.',
  load: ({ api }, hash: string, signal) =>
    api.call(getPathSummary, { params: { hash }, query: { rows: SUMMARY_ROWS }, signal }),
});

export const binaryAlertsMachine = createResource({
  id: 'binary-alerts',
  description: `A binary's alerts of severity ${LEAST_ALERT_SEVERITY} and up.`,
  topic: 'alerts',
  load: ({ api }, hash: string, signal) =>
    api.call(searchAlerts, {
      body: {
        criteria: { process_sha256: [hash], minimum_severity: LEAST_ALERT_SEVERITY },
        time_range: { range: 'all' },
        sort: [
          { field: 'severity', order: 'DESC' },
          { field: 'backend_timestamp', order: 'DESC' },
        ],
        rows: MAX_REACHABLE_ROWS,
      },
      signal,
    }),
});

export const sandboxHistoryMachine = createResource({
  id: 'sandbox-history',
  description: "A binary's analyses, newest first.",
  load: ({ api }, sha256: string, signal) =>
    api.call(listSandboxExecutions, {
      query: {
        sha256,
        start: 0,
        rows: HISTORY_ROWS,
        sort_field: 'create_time',
        sort_order: 'DESC',
      },
      signal,
    }),
});

export const sandboxReportMachine = createResource({
  id: 'sandbox-report',
  description: "The report of a binary's latest analysis.",
  load: ({ api }, hash: string, signal) => api.call(getSandboxReport, { params: { hash }, signal }),
});
