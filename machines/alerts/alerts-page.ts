import { GROUP_SORT_FIELDS } from '../../api/alerts/groups';
import type { Entitlement } from '../../api/kit/access';
import type { Facet } from '../../api/kit/search';
import { writeTerm } from '../../api/query/write';
import {
  defaultDefinition,
  type FieldValues,
  type SearchDefinition,
  type Sort,
} from '../kit/search-definition';
import { linkTo, type ListView, type SearchPage } from '../kit/search-page';

const FACET_ENTITLEMENTS: Partial<Record<string, Entitlement>> = {
  report_name: 'threat-hunter',
  watchlists_name: 'threat-hunter',
  sensor_action: 'endpoint-defense',
};

export const ALERT_SORT_FIELDS: readonly string[] = [
  'backend_timestamp',
  'first_event_timestamp',
  'severity',
  'type',
  'workflow_status',
  'reason',
  'device_name',
  'process_name',
  'process_username',
  'attack_technique_name',
  'tags',
  'determination_value',
];

const defaults = defaultDefinition('backend_timestamp');
const GROUP_SORT: Sort = { field: 'first_alert_timestamp', order: 'DESC' };

export const AUTOCLOSE_PATH = '/alerts/autoclose';

export const alertsPage: SearchPage = {
  path: '/alerts',
  pageSizeKey: 'alertsMaxRows',
  defaults,
  interpret: (view, params) => withValidSort(withLinkedAlert(view, params)),
};

export function entitledFacets(
  facets: Facet[] | undefined,
  held: readonly string[],
): Facet[] | undefined {
  return facets?.filter(({ field }) => {
    const needed = FACET_ENTITLEMENTS[field];
    return needed === undefined || held.includes(needed);
  });
}

/** The same search, grouped or not. The address then resets a sort that no longer applies. */
export function regrouped(definition: SearchDefinition, isGrouped: boolean): string {
  return linkTo(alertsPage.path, {
    ...definition,
    fromRow: 1,
    group_results: isGrouped || undefined,
  });
}

/** The alerts that one group of a search counts. */
export function alertsOfGroup(definition: SearchDefinition, threatId: string): string {
  const criteria = { ...definition.criteria, threat_id: [threatId] };
  return regrouped({ ...definition, criteria }, false);
}

/** Every alert with these values, at any time. */
export function alertsWith(criteria: FieldValues): string {
  return linkTo(alertsPage.path, { criteria, time: { searchWindow: 'all' } });
}

export function alertLink(id: string): string {
  return linkTo(alertsPage.path, { query: writeTerm('id', id), time: { searchWindow: 'all' } }, id);
}

/** An alert's own address asks for `id:X`. It opens that alert, however old. */
function withLinkedAlert(view: ListView, params: URLSearchParams): ListView {
  const id = /^id:([\w-]+)$/.exec(params.get('s[c][query_string]') ?? '')?.[1];
  if (id === undefined) return view;
  return { definition: { ...view.definition, time: { searchWindow: 'all' } }, openId: id };
}

function withValidSort(view: ListView): ListView {
  const { group_results: isGrouped, sort } = view.definition;
  const allowed: readonly string[] = isGrouped ? GROUP_SORT_FIELDS : ALERT_SORT_FIELDS;
  if (allowed.includes(sort.field)) return view;
  return {
    ...view,
    definition: { ...view.definition, sort: isGrouped ? GROUP_SORT : defaults.sort },
  };
}
