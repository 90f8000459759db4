import type { ReactElement } from 'react';
import { feedPage } from '../../machines/watchlists/pages';
import {
  feedListMachine,
  watchlistListMachine,
} from '../../machines/watchlists/watchlists.machine';
import { formatNumber } from '../kit/format';
import { Muted } from '../kit/layout';
import { RowsTable } from '../kit/simple-table';
import { Loaded } from '../kit/states';
import { useResource } from '../kit/use-resource';
import { Reported } from '../kit/values';
import { pageMessages } from './page-messages';
import { NameCell, SectionPage, TableCard } from './section-page';
import { SubscribeButton } from './subscribe-button';

const { labels, feeds: words } = pageMessages;

export default function FeedsPage(): ReactElement {
  const watchlists = useResource(watchlistListMachine, undefined).data?.results;
  return (
    <SectionPage section="feeds">
      <Loaded resource={useResource(feedListMachine, undefined)}>
        {({ results }) => (
          <TableCard>
            <RowsTable
              rows={results}
              keyOf={({ id }) => id}
              columns={{
                [labels.name]: ({ id, name, summary }) => (
                  <NameCell name={name} path={feedPage(id).path} detail={summary} />
                ),
                [labels.category]: ({ category }) => category,
                [labels.source]: ({ source_label }) => (
                  <Reported value={source_label ?? undefined} />
                ),
                [labels.access]: ({ access }) => words.access[access],
                [labels.reports]: ({ reports_count }) => formatNumber(reports_count),
                [labels.subscription]: (feed) => (
                  <SubscribeButton feed={feed} watchlists={watchlists} size="small" />
                ),
              }}
            />
          </TableCard>
        )}
      </Loaded>
      <Muted>{words.privateHint}</Muted>
    </SectionPage>
  );
}
