import type { Approval } from '../../api/device-control/approvals';
import type { UsbDevice } from '../../api/device-control/usb-devices';
import type { Fields } from '../../api/query/fields';
import { addTo } from '../kit/lists';
import { RecordSearch } from '../kit/search/record-search';
import type { Reader } from '../kit/store/collection';
import { approvals, approvalsCovering, presentApproval } from './approvals';
import { presentUsbDevice, usbDevices, vendorsSeen } from './usb-devices';

const identityFields: Fields = {
  id: { type: 'keyword' },
  vendor_id: { type: 'keyword', free: true },
  product_id: { type: 'keyword', free: true },
  vendor_name: { type: 'text', free: true },
  product_name: { type: 'text', free: true },
  serial_number: { type: 'keyword', free: true },
  created_at: { type: 'time' },
  updated_at: { type: 'time' },
};

const paging = { firstRow: 0, defaultRows: 100 } as const;

export function usbSearch(records: Reader): { search: RecordSearch<UsbDevice>; rows: UsbDevice[] } {
  const endpointsOf = ({ id }: UsbDevice): { endpoint_name: string; endpoint_id: number }[] =>
    records.get(usbDevices, id)?.endpoints ?? [];
  const search = new RecordSearch<UsbDevice>({
    ...paging,
    catalogue: {
      fields: {
        ...identityFields,
        status: { type: 'keyword' },
        device_name: { type: 'text' },
        first_seen: { type: 'time' },
        last_seen: { type: 'time' },
        last_endpoint_name: { type: 'text' },
        endpoint_count: { type: 'integer' },
        'endpoint.endpoint_name': { type: 'text', many: true, free: true },
        'endpoint.endpoint_id': { type: 'integer', many: true },
      },
    },
    derived: {
      'endpoint.endpoint_name': (usb) => endpointsOf(usb).map((each) => each.endpoint_name),
      'endpoint.endpoint_id': (usb) => endpointsOf(usb).map((each) => each.endpoint_id),
    },
    defaultSort: { field: 'last_seen', order: 'DESC' },
  });
  return { search, rows: records.all(usbDevices).map((usb) => presentUsbDevice(records, usb)) };
}

export function approvalSearch(records: Reader): {
  search: RecordSearch<Approval>;
  rows: Approval[];
} {
  const covered = new Map<string, string[]>();
  for (const usb of records.all(usbDevices)) {
    for (const { id } of approvalsCovering(records, usb)) addTo(covered, id, usb.id);
  }
  const search = new RecordSearch<Approval>({
    ...paging,
    catalogue: {
      fields: {
        ...identityFields,
        approval_name: { type: 'text', free: true },
        notes: { type: 'text', free: true },
        updated_by: { type: 'text' },
        'device.id': { type: 'keyword', many: true },
      },
    },
    derived: { 'device.id': ({ id }) => covered.get(id) },
    defaultSort: { field: 'updated_at', order: 'DESC' },
  });
  const vendors = vendorsSeen(records);
  return { search, rows: records.all(approvals).map((one) => presentApproval(vendors, one)) };
}
