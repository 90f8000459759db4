import {
  exportUsbDevices,
  facetUsbDevices,
  getUsbDevice,
  listUsbEndpoints,
  listUsbProducts,
  plugInUsbDevice,
  searchUsbDevices,
  type UsbRights,
} from '../../api/device-control/usb-devices';
import type { ResponseOf } from '../../api/kit/route';
import type { ExportRequest } from '../kit/export.machine';
import { countFacets } from '../kit/facet-requests';
import { createForm } from '../kit/form.machine';
import { createResource } from '../kit/resource.machine';
import {
  toFilters,
  toSearchBodyFromZero,
  untimedDefinition,
  type SearchDefinition,
} from '../kit/search-definition';
import type { SearchPage } from '../kit/search-page';
import { createSearch } from '../kit/search.machine';
import { USB_DEVICES_PATH } from './links';

const topic = 'device-control';
const FACETS = ['status', 'vendor_name', 'product_name', 'endpoint.endpoint_name'];
const FACET_ROWS = 50;

export const usbDevicesPage: SearchPage = {
  path: USB_DEVICES_PATH,
  pageSizeKey: 'deviceControlMaxRows-devices',
  defaults: untimedDefinition('last_seen', 'DESC'),
};

export const usbSearchMachine = createSearch<ResponseOf<typeof searchUsbDevices>>({
  id: 'usb-search',
  description: 'The USB devices that have been plugged into the fleet.',
  page: usbDevicesPage,
  topic,
  loadRows: ({ api }, definition, signal) =>
    api.call(searchUsbDevices, { body: toSearchBodyFromZero(definition), signal }),
  loadFacets: ({ api }, definition, signal) =>
    countFacets(definition, FACETS, async (counted, fields) => {
      const body = { ...toFilters(counted), terms: { fields, rows: FACET_ROWS } };
      return (await api.call(facetUsbDevices, { body, signal })).terms;
    }),
});

export function usbExport(definition: SearchDefinition): ExportRequest['start'] {
  return async (api) =>
    (await api.call(exportUsbDevices, { body: toSearchBodyFromZero(definition) })).job_id;
}

export const usbDeviceMachine = createResource({
  id: 'usb-device',
  description: 'One USB device.',
  topic,
  load: ({ api }, usb_id: string, signal) => api.call(getUsbDevice, { params: { usb_id }, signal }),
});

export const usbEndpointsMachine = createResource({
  id: 'usb-endpoints',
  description: 'The endpoints that a USB device has been plugged into.',
  topic,
  load: ({ api }, usb_id: string, signal) =>
    api.call(listUsbEndpoints, { params: { usb_id }, signal }),
});

export const usbProductsMachine = createResource({
  id: 'usb-products',
  description: 'The vendors and products that have been seen, as suggestions.',
  load: ({ api }, _: undefined, signal) => api.call(listUsbProducts, { signal }),
});

export interface PlugValues {
  usb_id: string;
  device_id?: number;
}

export const plugInMachine = createForm<PlugValues, UsbRights>({
  id: 'usb-plug-in',
  description: 'Plugs a USB device into a simulated endpoint, to see what its sensor allows.',
  validate: ({ device_id }) => ({
    device_id: device_id === undefined ? { kind: 'required' } : undefined,
  }),
  submit: ({ api }, { usb_id, device_id = 0 }) =>
    api.call(plugInUsbDevice, { params: { usb_id, device_id } }),
  topics: () => [topic, 'alerts'],
});
