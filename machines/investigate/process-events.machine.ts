import { facetProcessEvents, searchProcessEvents } from '../../api/investigate/events';
import { exportEvents } from '../../api/jobs/event-export';
import type { ResponseOf } from '../../api/kit/route';
import type { ExportRequest } from '../kit/export.machine';
import { createResource } from '../kit/resource.machine';
import {
  toFilters,
  toSearchBody,
  untimedDefinition,
  type SearchDefinition,
} from '../kit/search-definition';
import { inScope, type SearchPage } from '../kit/search-page';
import { createSearch } from '../kit/search.machine';

export const EVENTS_SHOWN = 200;

export const processEventsMachine = createResource({
  id: 'process-events',
  description: 'What the process in the side panel did, oldest first.',
  topic: 'processes',
  load: ({ api }, params: { process_guid: string }, signal) =>
    api.call(searchProcessEvents, { params, body: { rows: EVENTS_SHOWN }, signal }),
});

export type EventPage = ResponseOf<typeof searchProcessEvents>;

const EVENT_FACETS = [
  'event_type',
  'netconn_domain',
  'netconn_remote_ipv4',
  'netconn_remote_port',
  'childproc_name',
  'crossproc_name',
  'filemod_action',
  'regmod_action',
];

/** The list stands inside another page, whose address it leaves alone: no page has this path. */
export function eventsOf(guid: string): SearchPage {
  return {
    path: '/analyze/events',
    pageSizeKey: 'processEventsMaxRows',
    defaults: untimedDefinition('event_timestamp'),
    scope: { process_guid: [guid] },
  };
}

function paramsOf({ criteria }: SearchDefinition): { process_guid: string } {
  return { process_guid: criteria.process_guid?.[0] ?? '' };
}

export const eventSearchMachine = createSearch<EventPage>({
  id: 'event-search',
  description: 'The events of the process that is chosen in the tree, with their facets.',
  page: eventsOf('row-1'),
  topic: 'processes',
  loadRows({ api }, definition, signal) {
    const body = { ...toSearchBody(definition), start: definition.fromRow - 1 };
    return api.call(searchProcessEvents, { params: paramsOf(definition), body, signal });
  },
  async loadFacets({ api }, definition, signal) {
    const body = { ...toFilters(definition), terms: { fields: EVENT_FACETS }, multi_select: true };
    return (await api.call(facetProcessEvents, { params: paramsOf(definition), body, signal }))
      .terms;
  },
});

export function eventExportOf(guid: string, definition: SearchDefinition): ExportRequest['start'] {
  const query = { ...toFilters(inScope(eventsOf(guid), definition)), sort: [definition.sort] };
  return async (api) =>
    (await api.call(exportEvents, { body: { api_resource: 'PROCESS_EVENTS', query } })).id;
}
