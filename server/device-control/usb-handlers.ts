import {
  exportUsbDevices,
  facetUsbDevices,
  getUsbDevice,
  listUsbEndpoints,
  listUsbProducts,
  plugInUsbDevice,
  searchUsbDevices,
  type UsbDevice,
} from '../../api/device-control/usb-devices';
import { ApiError } from '../../api/kit/errors';
import { MAX_EXPORT_ROWS } from '../../api/kit/export';
import { isOnline, requireSimulatedDevice } from '../inventory/devices';
import { fieldColumns } from '../kit/csv';
import { handle } from '../kit/http/handler';
import { storeExport } from '../kit/jobs/export';
import { scheduleTask } from '../kit/schedule/task';
import { announceTask, plugIn } from './plugging';
import { usbSearch } from './search';
import { presentUsbDevice, requireUsbDevice, vendorsSeen } from './usb-devices';

const COLUMNS = fieldColumns<UsbDevice>([
  'vendor_id',
  'product_id',
  'serial_number',
  'vendor_name',
  'product_name',
  'status',
  'first_seen',
  'last_seen',
  'last_endpoint_name',
  'endpoint_count',
]);

export const usbHandlers = [
  handle(searchUsbDevices, ({ records, body, now }) => {
    const { search, rows } = usbSearch(records);
    return search.search(rows, body, now);
  }),

  handle(facetUsbDevices, ({ records, body, now }) => {
    const { search, rows } = usbSearch(records);
    return { terms: search.facets(search.filter(rows, body, now), body.terms) };
  }),

  handle(exportUsbDevices, async (request) => {
    const { records, body, now } = request;
    const { search, rows } = usbSearch(records);
    const page = search.search(rows, { ...body, start: 0, rows: MAX_EXPORT_ROWS }, now);
    const job = await storeExport(request, {
      type: 'EXTERNAL_DEVICE_EXPORT',
      name: 'usb-devices',
      format: body.format,
      columns: COLUMNS,
      rows: page.results,
      found: page.num_found,
    });
    return { job_id: job.id };
  }),

  handle(getUsbDevice, ({ records, params }) =>
    presentUsbDevice(records, requireUsbDevice(records, params.usb_id)),
  ),

  handle(listUsbEndpoints, ({ records, params }) => ({
    results: requireUsbDevice(records, params.usb_id).endpoints,
  })),

  handle(listUsbProducts, ({ records }) => ({ results: vendorsSeen(records) })),

  handle(plugInUsbDevice, async ({ orgKey, params, now, commit }) => {
    const { rights } = await commit(
      (records) => {
        const usb = requireUsbDevice(records, params.usb_id);
        const device = requireSimulatedDevice(records, params.device_id);
        if (!isOnline(device))
          throw new ApiError(409, 'DEVICE_OFFLINE', `${device.name} is offline.`);
        const { alertIds, ...outcome } = plugIn(records, { orgKey, usb, device, time: now });
        for (const key of alertIds)
          scheduleTask(records, announceTask, { key, dueAt: now, input: [key] });
        return { ...outcome, detail: `${usb.serial_number} into ${device.name}` };
      },
      ({ detail }) => ({ detail }),
    );
    return rights;
  }),
];
