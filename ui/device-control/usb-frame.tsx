import type { ReactElement, ReactNode } from 'react';
import { APPROVALS_PATH, BLOCKS_PATH, USB_DEVICES_PATH } from '../../machines/device-control/links';
import { Page } from '../kit/page';
import { PageTabs } from '../kit/page-tabs';
import { usbMessages as words } from './messages';

const TITLES = {
  [USB_DEVICES_PATH]: words.tabs.devices,
  [APPROVALS_PATH]: words.tabs.approvals,
  [BLOCKS_PATH]: words.tabs.blocking,
};

export function UsbFrame({
  actions,
  children,
}: {
  actions?: ReactNode;
  children: ReactNode;
}): ReactElement {
  return (
    <Page title={words.title} actions={actions}>
      <PageTabs label={words.sections} titles={TITLES} />
      {children}
    </Page>
  );
}
