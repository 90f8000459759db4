import { Add20Regular, UsbStick24Regular } from '@fluentui/react-icons';
import { lazy, Suspense, type ReactElement } from 'react';
import { addApprovals, updateApproval, type Approval } from '../../api/device-control/approvals';
import {
  approvalExport,
  approvalSearchMachine,
  approvalUpload,
} from '../../machines/device-control/approvals.machine';
import { useMayChange } from '../kit/access';
import type { TableSpec } from '../kit/columns';
import { DialogButton } from '../kit/dialog-button';
import { ExportButton } from '../kit/export-button';
import { Mono } from '../kit/layout';
import { Results } from '../kit/results';
import { SearchLayout } from '../kit/search-layout';
import { EmptyState } from '../kit/states';
import { useSearch } from '../kit/use-search';
import { Reported, Time } from '../kit/values';
import { ApprovalActions } from './approval-actions';
import { usbMessages } from './messages';
import { UsbFrame } from './usb-frame';

const ApprovalDialog = lazy(() => import('./approval-dialog'));
const UploadDialog = lazy(() => import('../kit/upload-dialog'));

const { approvals: words, labels, tabs, upload, identify } = usbMessages;
const requires = addApprovals.access;

const table: TableSpec<Approval> = {
  id: 'usb-approvals',
  label: tabs.approvals,
  idOf: ({ id }) => id,
  columns: [
    {
      id: 'approval_name',
      label: labels.name,
      width: 150,
      isPrimary: true,
      cell: ({ approval_name }) => approval_name || words.unnamed,
    },
    {
      id: 'vendor_id',
      label: labels.vendor,
      width: 160,
      cell: (one) => identify(one.vendor_id, one.vendor_name),
    },
    {
      id: 'product_id',
      label: labels.product,
      width: 180,
      cell: (one) => identify(one.product_id, one.product_name),
    },
    {
      id: 'serial_number',
      label: labels.serial,
      width: 130,
      cell: ({ serial_number }) => <Mono>{identify(serial_number)}</Mono>,
    },
    {
      id: 'notes',
      label: labels.notes,
      width: 120,
      grows: true,
      cell: ({ notes }) => <Reported value={notes} />,
    },
    {
      id: 'updated_at',
      label: labels.updated,
      width: 140,
      cell: ({ updated_at }) => <Time value={updated_at} isShort />,
    },
    {
      id: 'actions',
      label: labels.actions,
      requires: updateApproval.access,
      width: 165,
      isUnsorted: true,
      cell: (approval) => <ApprovalActions approval={approval} />,
    },
  ],
};

export default function ApprovalsPage(): ReactElement {
  const search = useSearch(approvalSearchMachine);
  const mayEdit = useMayChange(updateApproval.access);
  const open = search.page?.results.find(({ id }) => id === search.openId);
  return (
    <UsbFrame
      actions={
        <>
          <DialogButton
            requires={requires}
            dialog={(close) => (
              <UploadDialog {...upload} target={approvalUpload} requires={requires} close={close} />
            )}
          >
            {upload.button}
          </DialogButton>
          <DialogButton
            requires={requires}
            appearance="primary"
            icon={<Add20Regular />}
            dialog={(close) => <ApprovalDialog close={close} />}
          >
            {words.add}
          </DialogButton>
        </>
      }
    >
      <SearchLayout {...search} queryBar={words.query}>
        <Results
          {...search}
          spec={table}
          describeTotal={words.total}
          tools={
            <ExportButton
              total={search.page?.num_found ?? 0}
              start={approvalExport(search.definition)}
            />
          }
          empty={<EmptyState icon={<UsbStick24Regular />} {...words.empty} />}
        />
      </SearchLayout>
      <Suspense>
        {open && mayEdit && (
          <ApprovalDialog
            approval={open}
            close={() => search.send({ type: 'row.opened', id: undefined })}
          />
        )}
      </Suspense>
    </UsbFrame>
  );
}
