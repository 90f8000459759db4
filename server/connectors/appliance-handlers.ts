import {
  getAppliance,
  mayReadDetails,
  searchAppliances,
  type Appliance,
} from '../../api/connectors/appliances';
import { ApiError } from '../../api/kit/errors';
import { appliances, requireAppliance, withHeartbeat } from '../inventory/appliances';
import { handle } from '../kit/http/handler';
import { RecordSearch } from '../kit/search/record-search';

const applianceSearch = new RecordSearch<Appliance & { id: string }>({
  catalogue: {
    fields: {
      appliance_uuid: { type: 'keyword', free: true },
      name: { type: 'text', free: true },
      status: { type: 'keyword' },
      ip_address: { type: 'ip', free: true },
      version: { type: 'keyword' },
      vcenter_name: { type: 'text', free: true },
      heartbeat_timestamp: { type: 'time' },
    },
  },
  timeField: 'heartbeat_timestamp',
  defaultSort: { field: 'name', order: 'ASC' },
  firstRow: 0,
  defaultRows: 20,
});

export const applianceHandlers = [
  handle(searchAppliances, ({ records, body, now }) => {
    const rows = records.all(appliances).map((appliance) => ({
      ...withHeartbeat(records, appliance),
      id: appliance.appliance_uuid,
    }));
    const page = applianceSearch.search(rows, body, now);
    return { ...page, results: page.results.map(({ id: _id, ...appliance }) => appliance) };
  }),

  handle(getAppliance, ({ records, params, rights }) => {
    const appliance = requireAppliance(records, params.appliance_uuid);
    if (!mayReadDetails(appliance, rights))
      throw new ApiError(
        403,
        'FORBIDDEN',
        'An offline appliance needs the permission appliances.details:READ.',
      );
    return withHeartbeat(records, appliance);
  }),
];
