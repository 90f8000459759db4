import {
  addApprovals,
  deleteApproval,
  exportApprovals,
  getApproval,
  searchApprovals,
  updateApproval,
  type Approval,
} from '../../api/device-control/approvals';
import { MAX_EXPORT_ROWS } from '../../api/kit/export';
import { fieldColumns } from '../kit/csv';
import { handle, type AuditNote } from '../kit/http/handler';
import { readFile } from '../kit/http/validation';
import { storeExport } from '../kit/jobs/export';
import {
  approve,
  presentApproval,
  readApprovalFile,
  removeApproval,
  replaceApproval,
  requireApproval,
  type StoredApproval,
} from './approvals';
import { approvalSearch } from './search';
import { vendorsSeen } from './usb-devices';

/** The first five are those of an import, so that the file can be read back. */
const COLUMNS = fieldColumns<Approval>([
  'vendor_id',
  'product_id',
  'serial_number',
  'approval_name',
  'notes',
  'vendor_name',
  'product_name',
  'updated_at',
  'updated_by',
]);

function describe({ vendor_id, product_id, serial_number }: StoredApproval): AuditNote {
  return { detail: `vendor ${vendor_id}, product ${product_id}, serial ${serial_number}` };
}

export const approvalHandlers = [
  handle(searchApprovals, ({ records, body, now }) => {
    const { search, rows } = approvalSearch(records);
    return search.search(rows, body, now);
  }),

  handle(exportApprovals, async (request) => {
    const { records, body, now } = request;
    const { search, rows } = approvalSearch(records);
    const page = search.search(rows, { ...body, start: 0, rows: MAX_EXPORT_ROWS }, now);
    const job = await storeExport(request, {
      type: 'EXTERNAL_DEVICE_APPROVAL_EXPORT',
      name: 'usb-approvals',
      format: body.format,
      columns: COLUMNS,
      rows: page.results,
      found: page.num_found,
    });
    return { job_id: job.id };
  }),

  handle(addApprovals, async ({ body, upload, http, caller, now, commit }) => {
    const requests =
      body ?? readApprovalFile(await readFile(upload, http.req.header('Content-Type')));
    const results = await commit(
      (records) => {
        const vendors = vendorsSeen(records);
        const made = requests.map((request) =>
          approve(records, request, { name: caller.name, now }),
        );
        const distinct = new Map(made.map((approval) => [approval.id, approval]));
        return Array.from(distinct.values(), (approval) => presentApproval(vendors, approval));
      },
      (made) =>
        made.length === 1 && made[0] ? describe(made[0]) : { detail: `${made.length} approvals` },
    );
    return { results };
  }),

  handle(getApproval, ({ records, params }) =>
    presentApproval(vendorsSeen(records), requireApproval(records, params.approval_id)),
  ),

  handle(updateApproval, ({ params, body, caller, now, commit }) =>
    commit((records) => {
      const current = requireApproval(records, params.approval_id);
      const approval = replaceApproval(records, current, body, { name: caller.name, now });
      return presentApproval(vendorsSeen(records), approval);
    }, describe),
  ),

  handle(deleteApproval, async ({ params, commit }) => {
    await commit((records) => {
      const approval = requireApproval(records, params.approval_id);
      removeApproval(records, approval);
      return approval;
    }, describe);
  }),
];
