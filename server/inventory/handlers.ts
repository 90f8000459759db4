import { deviceCatalogue } from '../../api/inventory/device-fields';
import {
  downloadDevices,
  exportDevices,
  facetDevices,
  findDevices,
  getDevice,
  scrollDevices,
  searchDevices,
  suggestDeviceTerms,
  type DeviceView,
} from '../../api/inventory/devices';
import { getJob } from '../../api/jobs/jobs';
import { MAX_EXPORT_ROWS } from '../../api/kit/export';
import { MAX_REACHABLE_ROWS, type Facet, type SearchRequest } from '../../api/kit/search';
import { toSearchRequest } from '../../api/kit/search-v5';
import type { Area } from '../kit/area';
import { toCsv } from '../kit/csv';
import { handle } from '../kit/http/handler';
import { storeExport } from '../kit/jobs/export';
import { clamp } from '../kit/lists';
import { suggestTerms } from '../kit/search/suggestions';
import type { Reader } from '../kit/store/collection';
import { computeResourceHandlers } from './compute-resources';
import { deviceViewer, viewAllDevices } from './device-view';
import { requireDevice } from './devices';
import { deviceColumns, deviceSearch, inPlainTerms } from './search';

const PICKER_ROWS = 50;

export const inventoryArea: Area = {
  handlers: [
    ...computeResourceHandlers,

    handle(searchDevices, ({ records, body, now }) => search(records, body, now)),

    handle(facetDevices, ({ records, body, now }) => {
      const matches = deviceSearch.filter(viewAllDevices(records), inPlainTerms(body), now);
      return { results: deviceSearch.facets(matches, body.terms).map(withLowerCaseOs) };
    }),

    handle(suggestDeviceTerms, ({ records, query }) =>
      suggestTerms(query, deviceCatalogue, (condition, field, limit) =>
        deviceSearch.countValues(
          deviceSearch.where(viewAllDevices(records), condition),
          field,
          limit,
        ),
      ),
    ),

    handle(getDevice, ({ records, params }) =>
      deviceViewer(records)(requireDevice(records, params.device_id)),
    ),

    handle(scrollDevices, ({ records, body, orgKey, now }) => {
      const matches = deviceSearch.filter(viewAllDevices(records), inPlainTerms(body), now);
      const remaining = matches
        .filter(({ id }) => id > Number(body.search_after ?? 0))
        .toSorted((a, b) => a.id - b.id);
      const results = remaining.slice(0, clamp(body.rows ?? Infinity, 1, MAX_REACHABLE_ROWS));
      const search_after = results.length < remaining.length ? String(results.at(-1)?.id) : '';
      return { org_key: orgKey, num_found: matches.length, search_after, results };
    }),

    handle(exportDevices, async (request) => {
      const { records, body, orgKey, now, http } = request;
      const page = search(records, { ...body, start: 1, rows: MAX_EXPORT_ROWS }, now);
      const job = await storeExport(request, {
        type: 'ENDPOINTS',
        name: 'devices',
        format: body.format,
        columns: deviceColumns,
        rows: page.results,
        found: page.num_found,
      });
      return http.redirect(
        getJob.path.replace('{org}', orgKey).replace('{job_id}', String(job.id)),
        303,
      );
    }),

    handle(downloadDevices, ({ records, query, now }) => {
      const { query_string, sort_field, sort_order, ...lists } = query;
      const criteria = Object.fromEntries(
        Object.entries(lists).map(([field, values]) => [field, values.split(',')]),
      );
      const order = sort_order?.toUpperCase() === 'DESC' ? 'DESC' : 'ASC';
      const { results } = search(
        records,
        { query: query_string, criteria, sort: [{ field: sort_field, order }] },
        now,
      );
      return new File([toCsv(deviceColumns, results)], 'devices.csv', { type: 'text/csv' });
    }),

    handle(findDevices, ({ records, body, now }) => {
      const request = toSearchRequest(
        { ...body, maxRows: body.maxRows ?? PICKER_ROWS },
        'last_contact_time',
      );
      const { results, num_found } = search(records, request, now);
      const entries = results.map((device) => ({
        deviceId: device.id,
        name: device.name,
        deviceType: device.os,
        sensorVersion: device.sensor_version,
        status: device.status,
        policyId: device.policy_id,
        policyName: device.policy_name,
        dataOrigin: device.data_origin,
        lastContact: Date.parse(device.last_contact_time),
      }));
      return { success: true as const, entries, numHits: num_found };
    }),
  ],
};

function search(
  records: Reader,
  request: SearchRequest,
  now: number,
): { results: DeviceView[]; num_found: number; num_available: number } {
  return deviceSearch.search(viewAllDevices(records), inPlainTerms(request), now);
}

/** Clients expect this of the one facet. */
function withLowerCaseOs(facet: Facet): Facet {
  if (facet.field !== 'os') return facet;
  return {
    ...facet,
    values: facet.values.map((value) => ({ ...value, id: value.id.toLowerCase() })),
  };
}
