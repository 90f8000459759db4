import {
  APPROVAL_LIMITS,
  isProductId,
  orWildcard,
  readUsbId,
  WILDCARD,
  type Approval,
  type ApprovalRequest,
} from '../../api/device-control/approvals';
import type { UsbVendor } from '../../api/device-control/usb-devices';
import { ApiError, notFound } from '../../api/kit/errors';
import { toIso } from '../../api/kit/time-range';
import { readCsv } from '../kit/csv-reader';
import { orgCollection, type Reader, type Writer } from '../kit/store/collection';

type Scope = Pick<Approval, 'vendor_id' | 'product_id' | 'serial_number'>;

export type StoredApproval = Omit<Approval, 'vendor_name' | 'product_name'>;

interface Author {
  name: string;
  now: number;
}

/** Stored by what they cover, so that a device's are found in four reads. */
export const approvals = orgCollection<StoredApproval>({ name: 'usb-approvals', idOf: keyOf });

/** A serial column that went unnoticed would approve every device of a product, so it must be there. */
const LAYOUT = {
  columns: {
    vendor_id: { aliases: ['vid'] },
    product_id: { aliases: ['pid'] },
    serial_number: { aliases: ['serial', 'serial_no'] },
    approval_name: { aliases: ['name'], isOptional: true },
    notes: { aliases: ['note'], isOptional: true },
  },
} as const;

function keyOf({ vendor_id, product_id, serial_number }: Scope): string {
  return [vendor_id, product_id, serial_number].join('/').toLowerCase();
}

function scopeOf({ vendor_id, product_id = '', serial_number }: ApprovalRequest): Scope {
  return {
    vendor_id: readUsbId(vendor_id) ?? vendor_id,
    product_id: readUsbId(product_id) ?? WILDCARD,
    serial_number: orWildcard(serial_number),
  };
}

export function approvalsCovering(records: Reader, usb: Scope): StoredApproval[] {
  return [usb.product_id, WILDCARD].flatMap((product_id) =>
    [usb.serial_number, WILDCARD].flatMap(
      (serial_number) =>
        records.get(approvals, keyOf({ vendor_id: usb.vendor_id, product_id, serial_number })) ??
        [],
    ),
  );
}

export function requireApproval(records: Reader, id: string): StoredApproval {
  const approval = records.all(approvals).find((candidate) => candidate.id === id);
  if (!approval) throw notFound(`Approval ${id}`);
  return approval;
}

/** One that covers the same is updated, and keeps the words that the request leaves empty. */
export function approve(records: Writer, request: ApprovalRequest, author: Author): StoredApproval {
  const scope = scopeOf(request);
  const known = records.get(approvals, keyOf(scope));
  return records.put(approvals, {
    id: known?.id ?? String(records.nextId(approvals)),
    ...scope,
    approval_name: request.approval_name || (known?.approval_name ?? ''),
    notes: request.notes || (known?.notes ?? ''),
    created_at: known?.created_at ?? toIso(author.now),
    updated_at: toIso(author.now),
    updated_by: author.name,
  });
}

export function replaceApproval(
  records: Writer,
  current: StoredApproval,
  request: ApprovalRequest,
  { name, now }: Author,
): StoredApproval {
  const scope = scopeOf(request);
  removeApproval(records, current);
  if (records.get(approvals, keyOf(scope)))
    throw new ApiError(409, 'APPROVAL_CONFLICT', 'Another approval covers exactly these devices.');
  const { approval_name = '', notes = '' } = request;
  const change = { approval_name, notes, updated_at: toIso(now), updated_by: name };
  return records.put(approvals, { ...current, ...scope, ...change });
}

export function removeApproval(records: Writer, approval: StoredApproval): void {
  records.remove(approvals, keyOf(approval));
}

export function presentApproval(vendors: readonly UsbVendor[], approval: StoredApproval): Approval {
  const vendor = vendors.find(({ vendor_id }) => vendor_id === approval.vendor_id);
  const product = vendor?.products.find(({ product_id }) => product_id === approval.product_id);
  return {
    ...approval,
    vendor_name: vendor?.vendor_name ?? '',
    product_name: product?.product_name ?? '',
  };
}

export function readApprovalFile(bytes: Uint8Array): ApprovalRequest[] {
  const notAnId = 'is not an id of up to four hexadecimal digits, such as 0x0781';
  return readCsv(bytes, LAYOUT).map(({ cells, refusal }) => {
    if (!readUsbId(cells.vendor_id)) throw refusal('vendor_id', notAnId);
    if (!isProductId(cells.product_id)) throw refusal('product_id', notAnId);
    if (/^\d[.,]\d+E\+?\d+$|^\dE\+\d+$/i.test(cells.serial_number))
      throw refusal('serial_number', 'was rounded by a spreadsheet. Format the column as text');
    for (const column of ['serial_number', 'approval_name', 'notes'] as const) {
      if (cells[column].length > APPROVAL_LIMITS[column])
        throw refusal(column, `is longer than ${APPROVAL_LIMITS[column]} characters`);
    }
    return cells;
  });
}
