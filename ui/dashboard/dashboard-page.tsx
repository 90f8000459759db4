import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { Page } from '../kit/page';
import { HistogramWidget } from './histogram-widget';
import { dashboardMessages as words } from './messages';
import { TopListWidget } from './top-list-widget';

const Grid = styled.div`
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: 12px;

  > :first-child {
    grid-column: 1 / -1;
  }
`;

export default function DashboardPage(): ReactElement {
  return (
    <Page title={words.title} subtitle={words.scope}>
      <Grid>
        <HistogramWidget />
        <TopListWidget title={words.topDevices} field="device_name" />
        <TopListWidget title={words.topReports} field="report_name" />
        <TopListWidget title={words.topUsers} field="process_username" />
      </Grid>
    </Page>
  );
}
