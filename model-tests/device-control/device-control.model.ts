import { equal } from 'node:assert/strict';
import { addApprovals, searchApprovals, updateApproval } from '../../api/device-control/approvals';
import { addBlocks, listBlocks } from '../../api/device-control/blocks';
import * as routes from '../../api/device-control/usb-devices';
import * as approvals from '../../machines/device-control/approvals.machine';
import { blocksMachine, bulkBlockMachine } from '../../machines/device-control/blocks.machine';
import * as usb from '../../machines/device-control/usb-devices.machine';
import type { SearchDefinition } from '../../machines/kit/search-definition';
import { includes } from '../kit/assertions';
import { request } from '../kit/causes';
import { formModel } from '../kit/charts/form';
import { resourceModel } from '../kit/charts/resource';
import { searchModel } from '../kit/charts/search';
import type { Model } from '../kit/model';

const reloadsOn = 'device-control';
const required = { kind: 'required' };
const ofDevice = { sends: { params: { usb_id: '7' } }, reloadsOn } as const;
const bodyFor = ({ query, fromRow }: SearchDefinition): object => ({
  query,
  start: fromRow - 1,
  rows: 50,
});

const drive = { vendor_id: '0x0781', product_id: '0x5567', serial_number: 'A1' };

const approveDevices = formModel<approvals.ApproveDevicesValues>(approvals.approveDevicesMachine, {
  route: routes.searchUsbDevices,
  bodyFor: () => ({ criteria: { id: ['7'] } }),
  changes: [reloadsOn],
  problemsOf: ({ approval_name }) =>
    approval_name === 'Backups' ? undefined : { approval_name: { kind: 'tooLong' } },
});

const approveInTwoSteps: Model = {
  ...approveDevices,
  causes: {
    async submit(stage, event) {
      await stage.answer(routes.searchUsbDevices, { results: [drive] });
      await request(addApprovals, () => ({ results: [drive] }))(stage, event);
    },
  },
  wiring: {
    ...approveDevices.wiring,
    "the result is the server's answer"(step) {
      if (!step.after.matches('submitted')) return;
      includes(step.sent(addApprovals), [{ body: [{ ...drive, approval_name: 'Backups' }] }]);
      equal(step.after.output.result, 1);
    },
  },
};

export const models = [
  searchModel(usb.usbSearchMachine, {
    page: { ...usb.usbDevicesPage, pageSizeKey: 'deviceControlMaxRows-devices' },
    reloadsOn,
    rows: { route: routes.searchUsbDevices, bodyFor },
    facets: {
      route: routes.facetUsbDevices,
      bodyFor: ({ query }) => ({ query, terms: { rows: 50 } }),
      answerFor: (terms) => ({ terms }),
    },
  }),
  resourceModel(usb.usbDeviceMachine, { route: routes.getUsbDevice, ...ofDevice }),
  resourceModel(usb.usbEndpointsMachine, { route: routes.listUsbEndpoints, ...ofDevice }),
  resourceModel(usb.usbProductsMachine, { route: routes.listUsbProducts, reloadsOn: 'everything' }),
  formModel<usb.PlugValues>(usb.plugInMachine, {
    route: routes.plugInUsbDevice,
    changes: [reloadsOn, 'alerts'],
    problemsOf: ({ device_id }) => (device_id ? undefined : { device_id: required }),
  }),

  searchModel(approvals.approvalSearchMachine, {
    page: { ...approvals.approvalsPage, pageSizeKey: 'deviceControlMaxRows-approvals' },
    reloadsOn,
    rows: { route: searchApprovals, bodyFor },
  }),
  resourceModel(approvals.deviceApprovalsMachine, {
    route: searchApprovals,
    sends: { body: { criteria: { 'device.id': ['7'] } } },
    reloadsOn,
  }),
  formModel<approvals.ApprovalValues>(approvals.approvalFormMachine, {
    route: updateApproval,
    bodyFor: ({ vendor_id }) => ({ vendor_id, product_id: '*', serial_number: '*' }),
    changes: [reloadsOn],
    problemsOf: ({ vendor_id }) =>
      vendor_id === 'SanDisk' ? { vendor_id: { kind: 'malformed' } } : undefined,
  }),
  approveInTwoSteps,

  resourceModel(blocksMachine, { route: listBlocks, reloadsOn }),
  formModel<{ policyIds: number[] }>(bulkBlockMachine, {
    route: addBlocks,
    bodyFor: ({ policyIds }) =>
      policyIds.map((policy_id) => ({
        policy_id,
        windows: { approved_devices: { allow_execute: true, allow_write: true } },
      })),
    changes: [reloadsOn],
    problemsOf: ({ policyIds }) => (policyIds.length > 0 ? undefined : { policyIds: required }),
  }),
];
