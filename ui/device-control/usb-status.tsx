import type { ReactElement } from 'react';
import type { UsbDevice } from '../../api/device-control/usb-devices';
import { StatusBadge } from '../kit/values';
import { usbMessages } from './messages';

export function UsbStatus({ usb: { status } }: { usb: UsbDevice }): ReactElement {
  return (
    <StatusBadge tone={status === 'APPROVED' ? 'good' : 'warning'}>
      {usbMessages.statuses[status]}
    </StatusBadge>
  );
}
