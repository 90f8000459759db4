import type { ReactElement } from 'react';
import { useParams } from 'wouter';
import { feedPage, FEEDS_PATH } from '../../machines/watchlists/pages';
import {
  feedDetailsMachine,
  watchlistListMachine,
} from '../../machines/watchlists/watchlists.machine';
import { Paragraph, Row } from '../kit/layout';
import { Page } from '../kit/page';
import { Loaded } from '../kit/states';
import { useResource } from '../kit/use-resource';
import { FeedReports } from './feed-reports';
import { pageMessages } from './page-messages';
import { Reference } from './reference';
import { MissingPage } from './section-page';
import { SubscribeButton } from './subscribe-button';

const { feeds: words, labels } = pageMessages;

export default function FeedPage(): ReactElement {
  const { id = '' } = useParams();
  return <Feed key={id} id={id} />;
}

function Feed({ id }: { id: string }): ReactElement {
  const resource = useResource(feedDetailsMachine, { feed_id: id });
  const watchlists = useResource(watchlistListMachine, undefined).data?.results;
  const { data: feed, failure } = resource;
  if (failure?.status === 404) return <MissingPage kind="feeds" />;
  return (
    <Page
      title={feed?.name ?? labels.feed}
      subtitle={
        feed &&
        [words.access[feed.access], feed.category, feed.source_label].filter(Boolean).join(' · ')
      }
      parent={{ title: words.title, path: FEEDS_PATH }}
      actions={feed && <SubscribeButton feed={feed} watchlists={watchlists} />}
    >
      <Loaded resource={resource}>
        {({ summary, provider_url }) => (
          <>
            <Row $wrap>
              <Paragraph>{summary}</Paragraph>
              <Reference link={provider_url} />
            </Row>
            <FeedReports searchPage={feedPage(id)} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
