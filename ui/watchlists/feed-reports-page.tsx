import type { ReactElement } from 'react';
import { feedReportsPage } from '../../machines/watchlists/pages';
import { FeedReports } from './feed-reports';
import { SectionPage } from './section-page';

export default function FeedReportsPage(): ReactElement {
  return (
    <SectionPage section="reports">
      <FeedReports searchPage={feedReportsPage} />
    </SectionPage>
  );
}
