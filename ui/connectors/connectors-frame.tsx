import type { ReactElement, ReactNode } from 'react';
import { keysPage } from '../../machines/connectors/api-keys.machine';
import { gatewaysPage } from '../../machines/connectors/appliances.machine';
import { Page } from '../kit/page';
import { PageTabs } from '../kit/page-tabs';
import { connectorMessages as words } from './messages';

const TABS = { [keysPage.path]: words.tabs.keys, [gatewaysPage.path]: words.tabs.gateways };

interface FrameProps {
  subtitle?: string;
  actions?: ReactNode;
  children: ReactNode;
}

export function ConnectorsFrame({ children, ...page }: FrameProps): ReactElement {
  return (
    <Page title={words.title} {...page}>
      <PageTabs label={words.title} titles={TABS} />
      {children}
    </Page>
  );
}
