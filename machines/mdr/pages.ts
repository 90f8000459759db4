import { MANAGED_STATUSES } from '../../api/mdr/workflow';
import {
  defaultDefinition,
  untimedDefinition,
  type SearchDefinition,
} from '../kit/search-definition';
import { linkTo, type SearchPage } from '../kit/search-page';

const OPEN_STATUSES = MANAGED_STATUSES.filter((status) => status !== 'TRIAGE_COMPLETE');

export const OPEN_ALERTS = { mdr_workflow_status: OPEN_STATUSES };

const queueDefaults = { ...defaultDefinition('backend_timestamp'), criteria: OPEN_ALERTS };

export const queuePage: SearchPage = {
  path: '/mdr/alert-queue',
  pageSizeKey: 'mdrAlertsMaxRows',
  defaults: queueDefaults,
  // Only a first visit has the default filter, so that clearing it lasts.
  interpret: (view, params) =>
    params.size > 0 ? view : { ...view, definition: { ...view.definition, criteria: OPEN_ALERTS } },
};

export const rulesPage: SearchPage = {
  path: '/mdr/suppressions',
  pageSizeKey: 'mdrSuppressionMaxRows',
  defaults: untimedDefinition('create_time', 'DESC'),
};

export const huntsPage: SearchPage = {
  path: '/mdr/threat-hunting-manager',
  pageSizeKey: 'mdrHuntsMaxRows',
  defaults: untimedDefinition('created_timestamp', 'DESC'),
};

export const customersPage: SearchPage = {
  path: '/mdr/orgs',
  pageSizeKey: 'msspMaxRows',
  defaults: untimedDefinition('name'),
};

/** The matching alerts, at any time. */
export function queueLink(search: Partial<SearchDefinition>, openId?: string): string {
  return linkTo(queuePage.path, { time: { searchWindow: 'all' }, ...search }, openId);
}

export function ruleLink(id: string): string {
  return linkTo(rulesPage.path, { fromRow: 1 }, id);
}

export function huntLink(id: string): string {
  return linkTo(huntsPage.path, { fromRow: 1 }, id);
}
