import type { ResponseOf } from '../../api/kit/route';
import { toSearchRequest } from '../../api/kit/search-v5';
import type { SearchRequest } from '../../api/kit/search';
import { toIso } from '../../api/kit/time-range';
import {
  countInboxValues,
  getSensorTraffic,
  inboxCatalogue,
  isOpen,
  searchInbox,
  type InboxRequest,
} from '../../api/sensors/inbox';
import { computeResources } from '../inventory/compute-resources';
import { handle } from '../kit/http/handler';
import { RecordSearch } from '../kit/search/record-search';
import type { Reader } from '../kit/store/collection';
import { isDeliverable } from './inbox';
import { inbox, toEntry, type SensorRequest } from './records';

const LIST_VALUES = 100;

export const inboxSearch = new RecordSearch<SensorRequest>({
  catalogue: inboxCatalogue,
  timeField: 'create_time',
  defaultSort: { field: 'request_id', order: 'DESC' },
  firstRow: 1,
  defaultRows: 50,
  derived: {
    request_id: ({ id }) => id,
    action: ({ order }) => order.action,
    device_id: ({ deviceId }) => deviceId,
    device_name: ({ deviceName }) => deviceName,
    deployment_type: ({ deploymentType }) => deploymentType,
    requested_by: ({ requestedBy }) => requestedBy,
    create_time: ({ createTime }) => toIso(createTime),
    update_time: ({ updateTime }) => toIso(updateTime),
  },
});

export function searchInboxEntries(
  records: Reader,
  request: InboxRequest,
  now: number,
): ResponseOf<typeof searchInbox> {
  const { results, num_found } = inboxSearch.search(records.all(inbox), searchOf(request), now);
  return { success: true, entries: results.map(toEntry), numHits: num_found };
}

export const inboxHandlers = [
  handle(searchInbox, ({ records, body, now }) => searchInboxEntries(records, body, now)),

  handle(countInboxValues, ({ records, params, body, now }) => {
    const matches = inboxSearch.filter(records.all(inbox), searchOf(body), now);
    const entries = inboxSearch
      .facets(matches, { fields: [params.list], rows: LIST_VALUES })
      .flatMap(({ values }) => values);
    return { success: true as const, entries, numHits: entries.length };
  }),

  handle(getSensorTraffic, ({ records }) => {
    const requests = records
      .all(inbox)
      .filter((request) => isOpen(request) && isDeliverable(records, request));
    const installations = records
      .all(computeResources)
      .filter(({ installation_status }) => installation_status === 'PENDING');
    return { num_under_way: requests.length + installations.length };
  }),
];

function searchOf({ deviceId, ...request }: InboxRequest): SearchRequest {
  const criteria = { ...request.criteria, ...(deviceId !== undefined && { device_id: deviceId }) };
  return toSearchRequest({ ...request, criteria }, 'create_time');
}
