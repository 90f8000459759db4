// Samples for the area's own charts.
import type { PreviewStats } from '../../api/mdr/hunt-previews';
import type { RequestStatus } from '../../api/mdr/workflow';
import { toFailure } from '../kit/failure';
import { done, samplesFor, SERVER_ERROR } from '../kit/samples';
import type { huntCreationMachine } from './hunt-creation.machine';
import type { huntDetailMachine } from './hunt-detail.machine';
import type { huntPreviewMachine } from './hunt-preview.machine';
import { NEW_HUNT, scopeOf, type HuntValues } from './hunt-values';
import type { ruleHitsMachine } from './rule-hits.machine';
import type { managedWorkflowMachine } from './workflow.machine';
import { targetAlerts, workOn } from './workflow-rules';

const pollFailed = { ending: 'failed', failure: toFailure(SERVER_ERROR) };

const ticked = targetAlerts(['alert-1', 'alert-2']);
const everyMatch = { filters: { query: 'severity:1' }, count: 120, isWholeSearch: true };

export const determining = workOn(ticked, 'DETERMINE_AND_CLOSE');

export function requestThat(
  status: RequestStatus['status'],
  num_success: number,
  num_hits = 2,
): RequestStatus {
  const count = status === 'COMPLETED' ? num_hits - num_success : 0;
  const lost = {
    reason: 'CLAIMED_BY_ANOTHER',
    assigned_to: 'night-shift@provider.example',
    count,
  } as const;
  return { status, num_hits, num_success, refusals: count > 0 ? [lost] : [] };
}

export const workflowSamples = samplesFor<typeof managedWorkflowMachine>({
  starts: { ready: { input: () => ({ describeSuccess: (type, count) => `${type}: ${count}` }) } },
  events: [
    { type: 'work.requested', label: 'claim', values: workOn(ticked, 'CLAIM') },
    { type: 'work.requested', label: 'unclaim', values: workOn(ticked, 'UNCLAIM') },
    { type: 'work.requested', label: 'reopen', values: workOn(ticked, 'REOPEN') },
    { type: 'work.requested', label: 'determine', values: workOn(ticked, 'DETERMINE') },
    { type: 'work.requested', label: 'determine and close', values: determining },
    { type: 'work.requested', label: 'close', values: workOn(ticked, 'CLOSE') },
    { type: 'work.requested', label: 'claim every match', values: workOn(everyMatch, 'CLAIM') },
    done('form', { values: determining, result: '7' }, 'submitted'),
    done('form', { values: determining }, 'cancelled'),
    done('request', '7'),
    { type: 'request.progressed', progress: requestThat('IN_PROGRESS', 1) },
    done('poll', { ending: 'done', answer: requestThat('COMPLETED', 2) }, 'all'),
    done('poll', { ending: 'done', answer: requestThat('COMPLETED', 1) }, 'partial'),
    done('poll', { ending: 'done', answer: requestThat('COMPLETED', 0) }, 'none'),
    done('poll', { ending: 'done', answer: requestThat('COMPLETED', 0, 0) }, 'nothing matched'),
    done('poll', { ending: 'timedOut', answer: requestThat('QUEUED', 0) }, 'timed out'),
    done('poll', pollFailed, 'failed'),
  ],
  key: ({ progress }) => progress !== undefined,
});

export const hunting: HuntValues = {
  ...NEW_HUNT,
  name: 'Mining pools',
  source: 'ioc',
  ioc: 'process_cmdline.raw:*stratum*',
};

export function previewThat(job_status: PreviewStats['job_status']): PreviewStats {
  return {
    job_status,
    org_status: [
      { org_key: 'EXAMPLE2', org_name: 'Example Clinic', status: 'COMPLETED', results_count: 3 },
      { org_key: 'EXAMPLE1', org_name: 'Example Works', status: job_status, results_count: 0 },
    ],
  };
}

export const previewSamples = samplesFor<typeof huntPreviewMachine>({
  starts: { 'dialog opened': {} },
  events: [
    { type: 'preview.requested', scope: scopeOf(hunting) },
    { type: 'form.edited', label: 'the IOC', edit: { ioc: 'process_name:xmrig' } },
    { type: 'form.edited', label: 'the name', edit: { name: 'Miners' } },
    { type: 'job.started', jobId: 'job-1' },
    { type: 'job.refused', failure: toFailure(SERVER_ERROR) },
    { type: 'job.progressed', stats: previewThat('IN_PROGRESS') },
    done('poll', { ending: 'done', answer: previewThat('COMPLETED') }, 'completed'),
    done('poll', { ending: 'done', answer: previewThat('CANCELLED') }, 'cancelled elsewhere'),
    done('poll', { ending: 'timedOut', answer: previewThat('IN_PROGRESS') }, 'timed out'),
    done('poll', pollFailed, 'failed'),
  ],
  key: ({ stats }) => stats !== undefined,
});

export const availableHunt = { hunt: { id: 'hunt-1', name: hunting.name } };

const huntReadings = [
  done('poll', { ending: 'done', answer: availableHunt }, 'available'),
  done('poll', { ending: 'timedOut', answer: {} }, 'timed out'),
  done('poll', pollFailed, 'failed'),
];

export const creationSamples = samplesFor<typeof huntCreationMachine>({
  starts: { ready: { input: () => ({ describe: ({ name }) => `Started ${name}` }) } },
  events: [
    done('form', { values: hunting, result: 'hunt-1' }, 'submitted'),
    done('form', { values: hunting }, 'cancelled'),
    ...huntReadings,
  ],
});

export const detailSamples = samplesFor<typeof huntDetailMachine>({
  starts: { opened: { input: () => ({ huntId: 'hunt-1' }) } },
  events: huntReadings,
  key: ({ hunt }) => hunt !== undefined,
});

export const hitsSamples = samplesFor<typeof ruleHitsMachine>({
  starts: { opened: {} },
  events: [
    { type: 'rules.shown', ids: ['rule-1'] },
    done('count', {
      results: [{ rule_id: 'rule-1', sevenDaysHitCount: 2, totalHitCount: 9, last_hit_time: null }],
    }),
  ],
  key: ({ hits }) => hits.length,
});
