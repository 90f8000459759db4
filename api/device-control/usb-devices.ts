// The storage devices that have been plugged into the fleet.
import { z } from 'zod';
import { exportOptions } from '../kit/export';
import { defineRoute } from '../kit/route';
import { facet, facetRequest, searchAnswer, searchRequest } from '../kit/search';
import { blockAccess, usbAccess } from './access';

const usbDevice = z.object({
  id: z.string(),
  /** `0x` and four hexadecimal digits. */
  vendor_id: z.string(),
  product_id: z.string(),
  vendor_name: z.string(),
  product_name: z.string(),
  serial_number: z.string(),
  device_name: z.string(),
  device_friendly_name: z.string(),
  status: z.enum(['APPROVED', 'UNAPPROVED']),
  first_seen: z.string(),
  last_seen: z.string(),
  created_at: z.string(),
  updated_at: z.string(),
  last_endpoint_id: z.int(),
  last_endpoint_name: z.string(),
  last_policy_id: z.int(),
  endpoint_count: z.int(),
});

export type UsbDevice = z.output<typeof usbDevice>;

const endpoint = z.object({
  id: z.string(),
  endpoint_id: z.int(),
  endpoint_name: z.string(),
  /** When it was last plugged in. */
  policy_id: z.int(),
  policy_name: z.string(),
  first_seen: z.string(),
  last_seen: z.string(),
  created_at: z.string(),
  updated_at: z.string(),
});

export type UsbEndpoint = z.output<typeof endpoint>;

const vendor = z.object({
  vendor_id: z.string(),
  vendor_name: z.string(),
  devices_count: z.int(),
  products: z.array(
    z.object({ product_id: z.string(), product_name: z.string(), devices_count: z.int() }),
  ),
});

export type UsbVendor = z.output<typeof vendor>;

const usbRights = z.object({
  can_read: z.boolean(),
  can_write: z.boolean(),
  can_execute: z.boolean(),
});

export type UsbRights = z.output<typeof usbRights>;

export const searchUsbDevices = defineRoute({
  method: 'POST',
  path: '/device_control/v3/orgs/{org}/devices/_search',
  summary: 'Search USB devices',
  access: usbAccess('READ'),
  body: searchRequest,
  response: searchAnswer(usbDevice),
});

export const facetUsbDevices = defineRoute({
  method: 'POST',
  path: '/device_control/v3/orgs/{org}/devices/_facet',
  summary: 'Count USB devices by status, vendor, product or endpoint',
  access: usbAccess('READ'),
  body: facetRequest,
  response: z.object({ terms: z.array(facet) }),
});

export const exportUsbDevices = defineRoute({
  method: 'POST',
  path: '/device_control/v3/orgs/{org}/devices/_export',
  summary: 'Export USB devices, as a job',
  access: usbAccess('READ'),
  change: 'Exported USB devices',
  allowedWhenReadOnly: true,
  body: searchRequest.extend(exportOptions),
  response: z.object({ job_id: z.int() }),
});

export const getUsbDevice = defineRoute({
  method: 'GET',
  path: '/device_control/v3/orgs/{org}/devices/{usb_id}',
  summary: 'Read a USB device',
  access: usbAccess('READ'),
  response: usbDevice,
});

export const listUsbEndpoints = defineRoute({
  method: 'GET',
  path: '/device_control/v3/orgs/{org}/devices/{usb_id}/endpoints',
  summary: 'List the endpoints that a USB device has been plugged into, the latest first',
  access: usbAccess('READ'),
  response: z.object({ results: z.array(endpoint) }),
});

export const listUsbProducts = defineRoute({
  method: 'GET',
  path: '/device_control/v3/orgs/{org}/products',
  summary: 'List the vendors and products that have been seen, the most common first',
  access: usbAccess('READ'),
  response: z.object({ results: z.array(vendor) }),
});

export const plugInUsbDevice = defineRoute({
  method: 'POST',
  path: '/parapet/v1/orgs/{org}/devices/{device_id}/usb/{usb_id}',
  summary: 'Plug a USB device into a simulated endpoint, and tell what its sensor allows',
  access: blockAccess,
  change: 'Simulated plugging in a USB device',
  response: usbRights,
});
