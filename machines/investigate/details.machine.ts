// What the panels load about one row. Each loads and fails apart from the others.
import { searchAlerts } from '../../api/alerts/alerts';
import { getAuthDescriptions } from '../../api/investigate/auth-events';
import { getDetector, observationRoutes } from '../../api/investigate/observations';
import { processRoutes } from '../../api/investigate/processes';
import { MAX_SCRIPT_LENGTH, revealScript } from '../../api/investigate/reveal';
import type { DetailRequest } from '../../api/investigate/search-jobs';
import { createLookup } from '../kit/lookup.machine';
import { createResource } from '../kit/resource.machine';
import { detailPollMachine } from './job-polls.machine';

const ALERTS_SHOWN = 100;

export const nodeDetailsMachine = createLookup({
  id: 'node-details',
  description: 'Every field of the process that is chosen in the tree.',
  poll: detailPollMachine,
  calls: ({ api }, guid: string) => ({
    start: () => api.call(processRoutes.startDetails, { body: { process_guids: [guid] } }),
    read: (job_id: string, signal: AbortSignal) =>
      api.call(processRoutes.readDetails, { params: { job_id }, signal }),
  }),
});

export const observationsMachine = createLookup({
  id: 'observations-of',
  description: 'The observations of one alert, or of one process.',
  poll: detailPollMachine,
  calls: ({ api }, body: DetailRequest) => ({
    start: () => api.call(observationRoutes.startDetails, { body }),
    read: (job_id: string, signal: AbortSignal) =>
      api.call(observationRoutes.readDetails, { params: { job_id }, signal }),
  }),
});

export const processAlertsMachine = createResource({
  id: 'process-alerts',
  description: 'The alerts that were raised for one process, the most severe first.',
  topic: 'alerts',
  load: ({ api }, guid: string, signal) =>
    api.call(searchAlerts, {
      body: {
        criteria: { process_guid: [guid] },
        time_range: { range: 'all' },
        sort: [{ field: 'severity', order: 'DESC' }],
        rows: ALERTS_SHOWN,
      },
      signal,
    }),
});

export const detectorMachine = createResource({
  id: 'detector',
  description: 'What the detector behind an observation looks for.',
  load: ({ api }, id: string, signal) => api.call(getDetector, { params: { id }, signal }),
});

export const authDescriptionsMachine = createResource({
  id: 'auth-descriptions',
  description: 'What the codes in an auth event mean.',
  load: ({ api }, _: undefined, signal) => api.call(getAuthDescriptions, { signal }),
});

export const revealMachine = createResource({
  id: 'reveal',
  description: 'A PowerShell command line, deobfuscated by the server.',
  load: ({ api }, input: string, signal) => api.call(revealScript, { body: { input }, signal }),
});

export function canReveal(commandLine: string): boolean {
  return (
    commandLine.length <= MAX_SCRIPT_LENGTH &&
    /powershell|pwsh|\s[-/]e[a-z]* +[a-z\d+/]{16}/i.test(commandLine.replaceAll('^', ''))
  );
}
