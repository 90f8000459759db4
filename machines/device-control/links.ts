import { linkTo } from '../kit/search-page';

export const USB_DEVICES_PATH = '/enforce/device-control';
export const APPROVALS_PATH = '/enforce/device-control/approvals';
export const BLOCKS_PATH = '/enforce/device-control/blocking';

export function usbDevicesWith(serial_number: string): string {
  return linkTo(USB_DEVICES_PATH, { criteria: { serial_number: [serial_number] } });
}
