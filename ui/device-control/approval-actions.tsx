import { lazy, type ReactElement } from 'react';
import { deleteApproval, updateApproval, type Approval } from '../../api/device-control/approvals';
import { unapproval } from '../../machines/device-control/approvals.machine';
import { ConfirmButton, DialogButton } from '../kit/dialog-button';
import { Row } from '../kit/layout';
import { usbMessages } from './messages';

const ApprovalDialog = lazy(() => import('./approval-dialog'));

const { approvals: words, labels, identify } = usbMessages;

function describeScope(approval: Approval): string {
  return [
    `${labels.vendor} ${identify(approval.vendor_id, approval.vendor_name)}`,
    `${labels.product} ${identify(approval.product_id, approval.product_name)}`,
    `${labels.serial} ${identify(approval.serial_number)}`,
  ].join(' · ');
}

export function ApprovalActions({ approval }: { approval: Approval }): ReactElement {
  const look = { size: 'small', appearance: 'subtle' } as const;
  return (
    <Row $gap={0}>
      <DialogButton
        {...look}
        requires={updateApproval.access}
        dialog={(close) => <ApprovalDialog approval={approval} close={close} />}
      >
        {words.edit}
      </DialogButton>
      <ConfirmButton
        {...look}
        requires={deleteApproval.access}
        question={() => ({
          title: words.unapproveTitle,
          confirmLabel: words.unapprove,
          change: unapproval(approval.id),
          success: words.unapproved,
          children: words.unapproveEffect(describeScope(approval)),
        })}
      >
        {words.unapprove}
      </ConfirmButton>
    </Row>
  );
}
