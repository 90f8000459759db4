import {
  addApprovals,
  APPROVAL_LIMITS,
  deleteApproval,
  exportApprovals,
  isProductId,
  orWildcard,
  readUsbId,
  searchApprovals,
  updateApproval,
  type Approval,
} from '../../api/device-control/approvals';
import { searchUsbDevices } from '../../api/device-control/usb-devices';
import type { ResponseOf } from '../../api/kit/route';
import { MAX_REACHABLE_ROWS, type SearchFilters } from '../../api/kit/search';
import type { Change } from '../kit/confirm.machine';
import type { ExportRequest } from '../kit/export.machine';
import { checkText, createForm, type Problems } from '../kit/form.machine';
import { createResource } from '../kit/resource.machine';
import {
  toSearchBodyFromZero,
  untimedDefinition,
  type SearchDefinition,
} from '../kit/search-definition';
import type { SearchPage } from '../kit/search-page';
import { createSearch } from '../kit/search.machine';
import type { UploadTarget } from '../kit/upload.machine';
import { APPROVALS_PATH } from './links';

const topic = 'device-control';

type Words = Pick<Approval, 'approval_name' | 'notes'>;

export const approvalsPage: SearchPage = {
  path: APPROVALS_PATH,
  pageSizeKey: 'deviceControlMaxRows-approvals',
  defaults: untimedDefinition('updated_at', 'DESC'),
};

export const approvalSearchMachine = createSearch<ResponseOf<typeof searchApprovals>>({
  id: 'usb-approval-search',
  description: 'The approvals of USB devices.',
  page: approvalsPage,
  topic,
  loadRows: ({ api }, definition, signal) =>
    api.call(searchApprovals, { body: toSearchBodyFromZero(definition), signal }),
});

export const deviceApprovalsMachine = createResource({
  id: 'usb-device-approvals',
  description: 'The approvals that cover one USB device.',
  topic,
  load: ({ api }, id: string, signal) =>
    api.call(searchApprovals, { body: { criteria: { 'device.id': [id] } }, signal }),
});

function checkWords({ approval_name, notes }: Words): Problems<Words> {
  return {
    approval_name: checkText(approval_name, APPROVAL_LIMITS.approval_name),
    notes: checkText(notes, APPROVAL_LIMITS.notes),
  };
}

export interface ApprovalValues
  extends Words, Pick<Approval, 'vendor_id' | 'product_id' | 'serial_number'> {
  /** Absent until the approval is made. */
  id?: string;
}

export function approvalValues(approval?: Approval): ApprovalValues {
  const {
    id,
    vendor_id = '',
    product_id = '',
    serial_number = '',
    approval_name = '',
    notes = '',
  } = approval ?? {};
  return { id, vendor_id, product_id, serial_number, approval_name, notes };
}

export const approvalFormMachine = createForm<ApprovalValues, unknown>({
  id: 'usb-approval-form',
  description:
    'Adds or edits an approval. A blank product or serial number is sent as the wildcard.',
  validate: (values) => ({
    ...checkWords(values),
    vendor_id: readUsbId(values.vendor_id)
      ? undefined
      : { kind: values.vendor_id.trim() ? 'malformed' : 'required' },
    product_id: isProductId(values.product_id) ? undefined : { kind: 'malformed' },
    serial_number: checkText(values.serial_number, APPROVAL_LIMITS.serial_number),
  }),
  submit({ api }, { id, product_id, serial_number, ...rest }) {
    const body = {
      ...rest,
      product_id: orWildcard(product_id),
      serial_number: orWildcard(serial_number),
    };
    return id === undefined
      ? api.call(addApprovals, { body: [body] })
      : api.call(updateApproval, { params: { approval_id: id }, body });
  },
  topics: () => [topic],
});

export interface ApproveDevicesValues extends Words {
  devices: SearchFilters;
}

export const approveDevicesMachine = createForm<ApproveDevicesValues, number>({
  id: 'usb-approve-devices',
  description: 'Approves devices that have been seen, each by its own serial number.',
  validate: checkWords,
  async submit({ api }, { devices, ...words }) {
    const found = await api.call(searchUsbDevices, {
      body: { ...devices, rows: MAX_REACHABLE_ROWS },
    });
    const body = found.results.map(({ vendor_id, product_id, serial_number }) => ({
      vendor_id,
      product_id,
      serial_number,
      ...words,
    }));
    return (await api.call(addApprovals, { body })).results.length;
  },
  topics: () => [topic],
});

export function unapproval(approval_id: string): Change {
  return {
    perform: (api) => api.call(deleteApproval, { params: { approval_id } }),
    topics: [topic],
  };
}

export const approvalUpload: UploadTarget = {
  send: async (api, body) => (await api.call(addApprovals, { body })).results.length,
  topics: [topic],
};

export function approvalExport(definition: SearchDefinition): ExportRequest['start'] {
  return async (api) =>
    (await api.call(exportApprovals, { body: toSearchBodyFromZero(definition) })).job_id;
}
