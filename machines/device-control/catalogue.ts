import { APPROVAL_LIMITS } from '../../api/device-control/approvals';
import { emptyPageOf, formSamples, resourceSamples, searchSamples } from '../kit/chart-samples';
import { entriesFrom, type CatalogueEntry } from '../kit/samples';
import * as approvals from './approvals.machine';
import { blocksMachine, bulkBlockMachine } from './blocks.machine';
import * as usb from './usb-devices.machine';

const none = { results: [] };

export const deviceControlCatalogue: CatalogueEntry[] = [
  ...entriesFrom('device-control/usb-devices.machine.ts', [
    [usb.usbSearchMachine, searchSamples(usb.usbDevicesPage, emptyPageOf)],
    [usb.usbDeviceMachine, resourceSamples('7', {})],
    [usb.usbEndpointsMachine, resourceSamples('7', none)],
    [usb.usbProductsMachine, resourceSamples(undefined, none)],
    [
      usb.plugInMachine,
      formSamples<usb.PlugValues>({
        valid: { usb_id: '7', device_id: 1 },
        breaking: { device_id: undefined },
        mending: { device_id: 1 },
      }),
    ],
  ]),
  ...entriesFrom('device-control/approvals.machine.ts', [
    [
      approvals.approvalSearchMachine,
      searchSamples(approvals.approvalsPage, emptyPageOf, { hasFacets: false }),
    ],
    [approvals.deviceApprovalsMachine, resourceSamples('7', none)],
    [
      approvals.approvalFormMachine,
      formSamples({
        valid: { ...approvals.approvalValues(), id: '3', vendor_id: '0x0781' },
        breaking: { vendor_id: 'SanDisk' },
        mending: { vendor_id: '781', serial_number: ' ' },
      }),
    ],
    [
      approvals.approveDevicesMachine,
      formSamples<approvals.ApproveDevicesValues>({
        valid: { devices: { criteria: { id: ['7'] } }, approval_name: 'Backups', notes: '' },
        breaking: { approval_name: 'x'.repeat(APPROVAL_LIMITS.approval_name + 1) },
        mending: { approval_name: 'Backups' },
      }),
    ],
  ]),
  ...entriesFrom('device-control/blocks.machine.ts', [
    [blocksMachine, resourceSamples(undefined, none)],
    [
      bulkBlockMachine,
      formSamples<{ policyIds: number[] }>({
        valid: { policyIds: [2] },
        breaking: { policyIds: [] },
        mending: { policyIds: [2, 3] },
      }),
    ],
  ]),
];
