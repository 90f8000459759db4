import { WILDCARD } from '../../api/device-control/approvals';
import type { UsbDevice, UsbRights } from '../../api/device-control/usb-devices';
import { formatCount } from '../kit/format';

const devices = (count: number): string => formatCount(count, 'USB device');

export const usbMessages = {
  title: 'Device control',
  sections: 'Device control sections',
  tabs: { devices: 'External devices', approvals: 'Approvals', blocking: 'Blocking' },
  labels: {
    device: 'Device',
    vendor: 'Vendor',
    product: 'Product',
    serial: 'Serial number',
    status: 'Status',
    endpoint: 'Endpoint',
    endpoints: 'Endpoints',
    lastEndpoint: 'Last endpoint',
    firstSeen: 'First seen',
    lastSeen: 'Last seen',
    name: 'Name',
    notes: 'Notes',
    updated: 'Updated',
    actions: 'Actions',
  },
  statuses: { APPROVED: 'Approved', UNAPPROVED: 'Unapproved' } satisfies Record<
    UsbDevice['status'],
    string
  >,
  /** A vendor, a product or a serial number. */
  identify: (id: string, name = ''): string => {
    if (id === WILDCARD) return 'Any';
    return name ? `${name} (${id})` : id;
  },

  devices: {
    one: 'USB device',
    query: {
      label: 'Search USB devices',
      placeholder: 'Search by vendor, product, serial number or endpoint',
    },
    total: devices,
    empty: {
      title: 'No USB device has been seen',
      detail: 'Storage devices appear here once they are plugged into a simulated endpoint.',
    },
    alerts: 'View its alerts',
  },

  approve: {
    button: 'Approve',
    title: (count: number) => `Approve ${devices(count)}`,
    effect: 'Each is approved by its own serial number, in every policy that blocks.',
    success: (count: number) =>
      count === 1 ? 'USB device approved.' : `${devices(count)} approved.`,
  },

  approvals: {
    query: {
      label: 'Search approvals',
      placeholder: 'Search by name, vendor, product or serial number',
    },
    total: (count: number) => formatCount(count, 'approval'),
    empty: {
      title: 'Nothing is approved yet',
      detail: 'A policy that blocks USB devices lets only approved ones be used.',
    },
    unnamed: 'Unnamed',
    add: 'Add approval',
    edit: 'Edit',
    editTitle: 'Edit approval',
    save: 'Save',
    added: 'Approval added.',
    edited: 'Approval edited.',
    vendorId: 'Vendor ID',
    productId: 'Product ID',
    idHint: 'Four hexadecimal digits, such as 0x0781.',
    anyHint: 'Leave it empty for any.',
    suggestion: (name: string, count: number) => `${name}, ${formatCount(count, 'device')}`,
    unapprove: 'Unapprove',
    unapproveTitle: 'Remove this approval?',
    unapproveEffect: (scope: string) =>
      `Policies that block USB devices will block these again, unless another approval covers them: ${scope}.`,
    unapproved: 'Approval removed.',
  },

  upload: {
    button: 'Import CSV',
    title: 'Import approvals',
    layout:
      'The file needs a header. An empty product or serial number stands for any, and ids are hexadecimal, with or without 0x.',
    example:
      'vendor_id,product_id,serial_number,approval_name,notes\n0x0781,0x5567,4C530001,Backups,Kept in the safe',
    success: (count: number) => `${formatCount(count, 'approval')} imported.`,
  },

  plug: {
    button: 'Simulate plugging in',
    explanation:
      'The endpoint’s policy decides as it would for its user, and a block raises an alert.',
    confirm: 'Plug in',
    outcome({ can_read, can_write, can_execute }: UsbRights): string {
      if (!can_read) return 'The sensor blocked the device, and raised an alert.';
      const denied = [!can_write && 'writing', !can_execute && 'running programs'].filter(Boolean);
      return `The sensor allowed the device${denied.length > 0 ? `, but not ${denied.join(' or ')}` : ''}.`;
    },
  },

  blocking: {
    title: 'Blocking by policy',
    hint: 'On Windows, a policy that blocks refuses every USB storage device that is not approved, and raises an alert.',
    switches: {
      isBlocking: 'Block unapproved devices',
      allow_write: 'Approved devices can be written to',
      allow_execute: 'Approved devices can run programs',
    },
    inPolicy: (label: string, policy: string) => `${label} in ${policy}`,
    failed: 'The block could not be changed.',
    bulk: 'Block in several policies',
    bulkEffect:
      'Approved devices can then be written to and can run programs, until you turn that off.',
    bulkConfirm: 'Turn blocking on',
    bulkDone: (count: number) =>
      `Blocking is on in ${formatCount(count, 'more policy', 'more policies')}.`,
  },
};
