import { z } from 'zod';
import { exportOptions } from '../kit/export';
import { optional } from '../kit/lenient';
import { defineRoute } from '../kit/route';
import { searchAnswer, searchRequest } from '../kit/search';
import { usbAccess } from './access';

/** For a product or a serial number: any. */
export const WILDCARD = '*';

export const APPROVAL_LIMITS = { serial_number: 128, approval_name: 255, notes: 1000 };

/** An id as it is stored. It is always hexadecimal, with or without `0x` and leading zeros. */
export function readUsbId(text: string): string | undefined {
  const digits = /^(?:0x)?([\da-f]{1,4})$/i.exec(text.trim())?.[1];
  return digits && `0x${digits.toUpperCase().padStart(4, '0')}`;
}

export function orWildcard(text: string | undefined): string {
  return text?.trim() || WILDCARD;
}

export function isProductId(text: string): boolean {
  return orWildcard(text) === WILDCARD || readUsbId(text) !== undefined;
}

const approval = z.object({
  id: z.string(),
  vendor_id: z.string(),
  product_id: z.string(),
  serial_number: z.string(),
  /** Empty unless such a device has been seen. */
  vendor_name: z.string(),
  product_name: z.string(),
  approval_name: z.string(),
  notes: z.string(),
  created_at: z.string(),
  updated_at: z.string(),
  updated_by: z.string(),
});

export type Approval = z.output<typeof approval>;

const USB_ID = 'Expected up to four hexadecimal digits, such as 0x0781';

const approvalRequest = z.object({
  vendor_id: z.string().refine(readUsbId, USB_ID),
  product_id: optional(z.string().refine(isProductId, USB_ID)),
  serial_number: optional(z.string().trim().max(APPROVAL_LIMITS.serial_number)),
  approval_name: optional(z.string().trim().max(APPROVAL_LIMITS.approval_name)),
  notes: optional(z.string().trim().max(APPROVAL_LIMITS.notes)),
});

export type ApprovalRequest = z.output<typeof approvalRequest>;

export const searchApprovals = defineRoute({
  method: 'POST',
  path: '/device_control/v3/orgs/{org}/approvals/_search',
  summary: 'Search approvals',
  access: usbAccess('READ'),
  body: searchRequest,
  response: searchAnswer(approval),
});

export const exportApprovals = defineRoute({
  method: 'POST',
  path: '/device_control/v3/orgs/{org}/approvals/_export',
  summary: 'Export approvals, as a job',
  access: usbAccess('READ'),
  change: 'Exported USB approvals',
  allowedWhenReadOnly: true,
  body: searchRequest.extend(exportOptions),
  response: z.object({ job_id: z.int() }),
});

export const addApprovals = defineRoute({
  method: 'POST',
  path: '/device_control/v3/orgs/{org}/approvals/_bulk',
  summary: 'Approve all of a list or a CSV file, or none. An approval that exists is updated',
  access: usbAccess('CREATE'),
  change: 'Approved USB devices',
  body: z.array(approvalRequest).min(1).max(10_000),
  upload: true,
  response: z.object({ results: z.array(approval) }),
});

export const getApproval = defineRoute({
  method: 'GET',
  path: '/device_control/v3/orgs/{org}/approvals/{approval_id}',
  summary: 'Read an approval',
  access: usbAccess('READ'),
  response: approval,
});

export const updateApproval = defineRoute({
  method: 'PUT',
  path: getApproval.path,
  summary: 'Replace an approval',
  access: usbAccess('UPDATE'),
  change: 'Changed a USB approval',
  body: approvalRequest,
  response: approval,
});

export const deleteApproval = defineRoute({
  method: 'DELETE',
  path: getApproval.path,
  summary: 'Remove an approval',
  access: usbAccess('DELETE'),
  change: 'Removed a USB approval',
});
