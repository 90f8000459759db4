import type { ReactElement } from 'react';
import { idOutsideFeed } from '../../api/watchlists/feeds';
import type { Report } from '../../api/watchlists/reports';
import { isIgnored } from '../../machines/watchlists/reports.machine';
import {
  feedPreviewMachine,
  previewIgnoresMachine,
} from '../../machines/watchlists/watchlists.machine';
import { Row } from '../kit/layout';
import { RowsTable } from '../kit/simple-table';
import { Loaded } from '../kit/states';
import { useResource } from '../kit/use-resource';
import { Reported, Severity, StatusBadge } from '../kit/values';
import { pageMessages } from './page-messages';

const { labels, feeds: words, report: reportWords } = pageMessages;

export function FeedPreview({ feedId }: { feedId: string }): ReactElement {
  return (
    <Loaded resource={useResource(feedPreviewMachine, feedId)}>
      {({ results, num_found }) => (
        <Reports
          heading={words.preview(results.length, num_found)}
          reports={results.map((report) => ({ ...report, id: idOutsideFeed(feedId, report.id) }))}
        />
      )}
    </Loaded>
  );
}

function Reports({ heading, reports }: { heading: string; reports: Report[] }): ReactElement {
  const ignores =
    useResource(
      previewIgnoresMachine,
      reports.map(({ id }) => id),
    ).data?.results ?? [];
  return (
    <RowsTable
      rows={reports}
      keyOf={({ id }) => id}
      empty={words.emptyTitle}
      columns={{
        [heading]: ({ id, title }) => (
          <Row>
            <Reported value={title} />
            {isIgnored(ignores.filter(({ report_id }) => report_id === id)) && (
              <StatusBadge tone="quiet">{reportWords.ignored}</StatusBadge>
            )}
          </Row>
        ),
        [labels.severity]: ({ severity }) => (
          <Row style={{ whiteSpace: 'nowrap' }}>
            <Severity value={severity} />
          </Row>
        ),
      }}
    />
  );
}
