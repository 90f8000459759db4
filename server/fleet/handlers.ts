import {
  containerCatalogue,
  searchContainers,
  type Container,
} from '../../api/inventory/containers';
import { getDeviceActivity, getDeviceProfile } from '../../api/inventory/profile';
import { match } from '../../api/query/condition';
import { processCatalogue } from '../../api/query/telemetry-fields';
import {
  devices,
  hasSensor,
  isSimulated,
  requireDevice,
  requireSimulatedDevice,
} from '../inventory/devices';
import type { Area } from '../kit/area';
import { handle } from '../kit/http/handler';
import { RecordSearch } from '../kit/search/record-search';
import { requireField } from '../kit/search/request';
import type { Reader } from '../kit/store/collection';
import { hardwareOf } from './profile/build';
import { readProfile } from './profiles';

const RECENT_PROCESSES = 25;

const containerSearch = new RecordSearch<Container>({
  catalogue: containerCatalogue,
  defaultSort: { field: 'device_name', order: 'ASC' },
  firstRow: 0,
  defaultRows: 100,
});

export const fleetArea: Area = {
  handlers: [
    handle(getDeviceProfile, ({ records, params }) => {
      const device = requireSimulatedDevice(records, params.device_id);
      return {
        hardware: hardwareOf(device),
        processes: readProfile(records, device, 'processes'),
        users: readProfile(records, device, 'users'),
        software: readProfile(records, device, 'software'),
        containers: readProfile(records, device, 'containers'),
      };
    }),

    handle(getDeviceActivity, async ({ records, telemetry, params }) => {
      const { id } = requireDevice(records, params.device_id);
      const rows = await telemetry.processes.select({
        condition: match(requireField(processCatalogue, 'device_id'), {
          kind: 'between',
          min: id,
          max: id,
        }),
        sort: [{ field: requireField(processCatalogue, 'device_timestamp'), descending: true }],
        rows: RECENT_PROCESSES,
        fields: ['process_name', 'process_cmdline', 'process_username'],
      });
      const results = rows.map((row) => ({
        process_guid: row.process_guid,
        time: row.device_timestamp,
        path: row.process_name,
        cmdline: row.process_cmdline?.[0],
        user: row.process_username?.[0],
      }));
      return { results };
    }),

    handle(searchContainers, ({ records, body, now }) =>
      containerSearch.search(listContainers(records), body, now),
    ),
  ],
};

function listContainers(records: Reader): Container[] {
  return records
    .all(devices)
    .filter(isSimulated)
    .filter(hasSensor)
    .flatMap((device) =>
      readProfile(records, device, 'containers').map(({ id, name, image }) => ({
        id,
        container_id: id,
        container_name: name,
        image_name: image,
        device_id: device.id,
        device_name: device.name,
      })),
    );
}
