import { MAX_NOTE_LENGTH } from '../../api/alerts/workflow';
import {
  bulkActionSamples,
  formSamples,
  jobPollSamples,
  queryBarSamples,
  resourceSamples,
  searchSamples,
} from '../kit/chart-samples';
import type { CatalogueEntry } from '../kit/samples';
import { alertDetailsMachine, alertHistoryMachine } from './alert-details.machine';
import { alertQueryMachine, alertSearchMachine, type AlertPage } from './alert-search.machine';
import {
  alertWorkflowMachine,
  workflowFormMachine,
  workflowPollMachine,
} from './alert-workflow.machine';
import { alertsPage } from './alerts-page';
import { requestFor, targetIds } from './workflow-rules';

const closing = requestFor(targetIds(['alert-1', 'alert-2', 'alert-3']), 'CLOSED');

function pageOf(total: number): AlertPage {
  return {
    results: [],
    num_found: total,
    num_available: total,
    time_range: { end: '2030-01-15T12:00:00.000Z' },
  };
}

export const alertsCatalogue: CatalogueEntry[] = [
  {
    machine: alertSearchMachine,
    source: 'alerts/alert-search.machine.ts',
    samples: searchSamples(alertsPage, pageOf),
  },
  {
    machine: alertQueryMachine,
    source: 'alerts/alert-search.machine.ts',
    samples: queryBarSamples('severity'),
  },
  {
    machine: alertDetailsMachine,
    source: 'alerts/alert-details.machine.ts',
    samples: resourceSamples({ alert_id: 'alert-1' }, { id: 'alert-1', severity: 8 }),
  },
  {
    machine: alertHistoryMachine,
    source: 'alerts/alert-details.machine.ts',
    samples: resourceSamples({ alert_id: 'alert-1' }, { history: [] }),
  },
  {
    machine: alertWorkflowMachine,
    source: 'alerts/alert-workflow.machine.ts',
    samples: bulkActionSamples(closing),
  },
  {
    machine: workflowFormMachine,
    source: 'alerts/alert-workflow.machine.ts',
    samples: formSamples({
      valid: closing,
      breaking: { note: 'x'.repeat(MAX_NOTE_LENGTH + 1) },
      mending: { note: 'x'.repeat(MAX_NOTE_LENGTH) },
    }),
  },
  {
    machine: workflowPollMachine,
    source: 'alerts/alert-workflow.machine.ts',
    samples: jobPollSamples,
  },
];
