import {
  emptyPageOf,
  formSamples,
  pollSamples,
  resourceSamples,
  searchSamples,
} from '../kit/chart-samples';
import { toFailure } from '../kit/failure';
import { done, entriesFrom, samplesFor, SERVER_ERROR, type CatalogueEntry } from '../kit/samples';
import { dismissalMachine, type DismissalValues } from './dismissal.machine';
import * as lists from './lists.machine';
import { assetsPage, vulnerabilitiesPage } from './pages';
import { reassessmentMachine, reassessmentPollMachine } from './reassessment.machine';

const noFacets = { hasFacets: false };
const [waiting, assessed] = [{ sync_status: 'IN_PROGRESS' }, { sync_status: 'COMPLETED' }];

export const vulnerabilitiesCatalogue: CatalogueEntry[] = [
  ...entriesFrom('vulnerabilities/lists.machine.ts', [
    [lists.vulnerabilitySearchMachine, searchSamples(vulnerabilitiesPage, emptyPageOf, noFacets)],
    [lists.assetSearchMachine, searchSamples(assetsPage('assets'), emptyPageOf, noFacets)],
    [
      lists.vulnerabilitySummaryMachine,
      resourceSamples(
        { visibility: 'DISMISSED', deploymentTypes: ['AWS', 'GCP'] },
        { monitored_assets: 3 },
      ),
    ],
    [lists.deviceSummaryMachine, resourceSamples('7', assessed)],
    [lists.cveMachine, resourceSamples('CVE-2021-3156', { severity: 'IMPORTANT' })],
  ]),
  ...entriesFrom('vulnerabilities/dismissal.machine.ts', [
    [
      dismissalMachine,
      formSamples<DismissalValues>({
        valid: {
          cve_id: 'CVE-2021-3156',
          os_product_id: '4_12',
          rule_id: null,
          deploymentTypes: [],
          dismiss_reason: 'OTHER',
          notes: ' Isolated ',
        },
        breaking: { notes: '  ' },
        mending: { notes: 'Isolated' },
      }),
    ],
  ]),
  ...entriesFrom('vulnerabilities/reassessment.machine.ts', [
    [reassessmentPollMachine, pollSamples({ waiting, assessed })],
    [
      reassessmentMachine,
      samplesFor<typeof reassessmentMachine>({
        starts: {
          ready: {
            input: () => ({
              device_id: '7',
              describe: ({ kind }) => ({ message: kind, isError: false }),
            }),
          },
        },
        events: [
          done('request', {}),
          done('poll', { ending: 'done', answer: assessed }, 'done'),
          done('poll', { ending: 'timedOut', answer: waiting }, 'timedOut'),
          done('poll', { ending: 'failed', failure: toFailure(SERVER_ERROR) }, 'failed'),
        ],
      }),
    ],
  ]),
];
