import { getDevice, searchDevices, type Device } from '../../api/inventory/devices';
import { notFound } from '../../api/kit/errors';
import { MAX_REACHABLE_ROWS } from '../../api/kit/search';
import { deviceCatalogue } from '../../api/query/record-fields';
import type { Area } from '../kit/area';
import { handle } from '../kit/http/handler';
import { RecordSearch } from '../kit/search/record-search';
import { devices } from './devices';

const deviceSearch = new RecordSearch<Device>({
  catalogue: deviceCatalogue,
  timeField: 'last_contact_time',
  defaultSort: { field: 'id', order: 'ASC' },
  firstRow: 1,
  // The SDK's own paging drops a row, so a request without `rows` gets all it can reach.
  defaultRows: MAX_REACHABLE_ROWS,
});

export const inventoryArea: Area = {
  handlers: [
    handle(searchDevices, ({ records, body, now }) =>
      deviceSearch.search(records.all(devices), body, now),
    ),

    handle(getDevice, ({ records, params }) => {
      const device = records.get(devices, params.device_id);
      if (!device) throw notFound(`Device ${params.device_id}`);
      return device;
    }),
  ],
};
