import type { ReactElement, ReactNode } from 'react';
import { INBOX_PATH, UPLOADS_PATH } from '../../machines/inventory/links';
import { Page } from '../kit/page';
import { PageTabs } from '../kit/page-tabs';
import { sensorMessages } from './messages';
import { SensorTraffic } from './sensor-traffic';

const { title, tabs } = sensorMessages.inbox;

export function InboxFrame({
  subtitle,
  children,
}: {
  subtitle?: string;
  children: ReactNode;
}): ReactElement {
  return (
    <Page title={title} subtitle={subtitle} actions={<SensorTraffic />}>
      <PageTabs
        label={tabs.label}
        titles={{ [INBOX_PATH]: tabs.requests, [UPLOADS_PATH]: tabs.uploads }}
      />
      {children}
    </Page>
  );
}
