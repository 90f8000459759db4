import type { UsbDevice, UsbEndpoint, UsbVendor } from '../../api/device-control/usb-devices';
import { notFound } from '../../api/kit/errors';
import { groupBy } from '../kit/lists';
import { orgCollection, type Reader } from '../kit/store/collection';
import { approvalsCovering } from './approvals';

export type UsbIdentity = Pick<
  UsbDevice,
  'vendor_id' | 'vendor_name' | 'product_id' | 'product_name' | 'serial_number'
>;

export interface StoredUsbDevice extends UsbIdentity {
  id: string;
  /** The latest first. */
  endpoints: [UsbEndpoint, ...UsbEndpoint[]];
}

export const usbDevices = orgCollection<StoredUsbDevice>({
  name: 'usb-devices',
  idOf: ({ id }) => id,
});

export function requireUsbDevice(records: Reader, id: string): StoredUsbDevice {
  const usb = records.get(usbDevices, id);
  if (!usb) throw notFound(`USB device ${id}`);
  return usb;
}

export function friendlyName({ vendor_name, product_name }: UsbIdentity): string {
  return `${vendor_name} ${product_name} USB Device`;
}

export function presentUsbDevice(
  records: Reader,
  { endpoints, ...usb }: StoredUsbDevice,
): UsbDevice {
  const [latest] = endpoints;
  const [first_seen = ''] = endpoints.map((endpoint) => endpoint.first_seen).toSorted();
  return {
    ...usb,
    device_name: `${usb.vendor_name} ${usb.product_name}`,
    device_friendly_name: friendlyName(usb),
    status: approvalsCovering(records, usb).length > 0 ? 'APPROVED' : 'UNAPPROVED',
    first_seen,
    last_seen: latest.last_seen,
    created_at: first_seen,
    updated_at: latest.last_seen,
    last_endpoint_id: latest.endpoint_id,
    last_endpoint_name: latest.endpoint_name,
    last_policy_id: latest.policy_id,
    endpoint_count: endpoints.length,
  };
}

export function vendorsSeen(records: Reader): UsbVendor[] {
  const tally = <Item>(
    all: readonly StoredUsbDevice[],
    key: 'vendor_id' | 'product_id',
    describe: (example: StoredUsbDevice, same: StoredUsbDevice[]) => Item,
  ): (Item & { devices_count: number })[] =>
    [...groupBy(all, (usb) => usb[key]).values()]
      .flatMap((same) =>
        same[0] ? [{ ...describe(same[0], same), devices_count: same.length }] : [],
      )
      .toSorted((a, b) => b.devices_count - a.devices_count);

  return tally(records.all(usbDevices), 'vendor_id', ({ vendor_id, vendor_name }, same) => ({
    vendor_id,
    vendor_name,
    products: tally(same, 'product_id', ({ product_id, product_name }) => ({
      product_id,
      product_name,
    })),
  }));
}
