import type { ReactElement } from 'react';
import { CardColumns } from '../kit/card';
import { Page } from '../kit/page';
import { CatalogueCard, EntitlementsCard, OverviewCard, RequestsCard } from './cards';
import { entitlementMessages } from './messages';

export default function EntitlementsPage(): ReactElement {
  return (
    <Page title={entitlementMessages.title} subtitle={entitlementMessages.subtitle}>
      <EntitlementsCard />
      <CardColumns $widths="minmax(0, 2fr) minmax(0, 3fr)">
        <OverviewCard />
        <CatalogueCard />
      </CardColumns>
      <RequestsCard />
    </Page>
  );
}
