import type { ReactElement } from 'react';
import { feedPage } from '../../machines/watchlists/pages';
import {
  feedListMachine,
  watchlistListMachine,
} from '../../machines/watchlists/watchlists.machine';
import { formatNumber } from '../kit/format';
import { Muted, Stack, TextLink } from '../kit/layout';
import { SimpleTable } from '../kit/simple-table';
import { Loaded } from '../kit/states';
import { useResource } from '../kit/use-resource';
import { Reported } from '../kit/values';
import { pageMessages } from './page-messages';
import { SectionPage, TableCard } from './section-page';
import { SubscribeButton } from './subscribe-button';

const { labels, feeds: words } = pageMessages;

export default function FeedsPage(): ReactElement {
  const watchlists = useResource(watchlistListMachine, undefined).data?.results;
  return (
    <SectionPage section="feeds">
      <Loaded resource={useResource(feedListMachine, undefined)}>
        {({ results }) => (
          <TableCard>
            <SimpleTable aria-label={words.title}>
              <thead>
                <tr>
                  <th scope="col">{labels.name}</th>
                  <th scope="col">{labels.category}</th>
                  <th scope="col">{labels.source}</th>
                  <th scope="col">{labels.access}</th>
                  <th scope="col" data-number>
                    {labels.reports}
                  </th>
                  <th scope="col" data-number>
                    {labels.subscription}
                  </th>
                </tr>
              </thead>
              <tbody>
                {results.map((feed) => (
                  <tr key={feed.id}>
                    <td>
                      <Stack $gap={0}>
                        <TextLink href={feedPage(feed.id).path}>{feed.name}</TextLink>
                        <Muted>{feed.summary}</Muted>
                      </Stack>
                    </td>
                    <td>{feed.category}</td>
                    <td>
                      <Reported value={feed.source_label ?? undefined} />
                    </td>
                    <td>{words.access[feed.access]}</td>
                    <td data-number>{formatNumber(feed.reports_count)}</td>
                    <td data-number>
                      <SubscribeButton feed={feed} watchlists={watchlists} size="small" />
                    </td>
                  </tr>
                ))}
              </tbody>
            </SimpleTable>
          </TableCard>
        )}
      </Loaded>
      <Muted>{words.privateHint}</Muted>
    </SectionPage>
  );
}
