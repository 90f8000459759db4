import { defaultDefinition } from '../kit/search-definition';
import type { ListView, SearchPage } from '../kit/search-page';

export const ALERT_FACETS = [
  'workflow_status',
  'severity',
  'report_name',
  'device_name',
  'process_username',
  'watchlists_name',
  'determination_value',
  'data_origin',
] as const;

export const ALERT_SORT_FIELDS: readonly string[] = [
  'backend_timestamp',
  'first_event_timestamp',
  'severity',
  'workflow_status',
  'reason',
  'device_name',
  'process_name',
  'process_username',
  'attack_technique',
  'determination_value',
];

const defaults = defaultDefinition('backend_timestamp');

export const alertsPage: SearchPage = {
  path: '/alerts',
  pageSizeKey: 'alertsMaxRows',
  defaults,
  interpret: (view, params) => withValidSort(withLinkedAlert(view, params)),
};

/** An alert's own address asks for `id:X`. It opens that alert, however old. */
function withLinkedAlert(view: ListView, params: URLSearchParams): ListView {
  const id = /^id:([\w-]+)$/.exec(params.get('s[c][query_string]') ?? '')?.[1];
  if (id === undefined) return view;
  return { definition: { ...view.definition, time: { searchWindow: 'all' } }, openId: id };
}

function withValidSort(view: ListView): ListView {
  if (ALERT_SORT_FIELDS.includes(view.definition.sort.field)) return view;
  return { ...view, definition: { ...view.definition, sort: defaults.sort } };
}
