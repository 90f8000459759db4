import { Checkbox, Field, Input, Textarea } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import { watchlistPage } from '../../machines/watchlists/pages';
import {
  watchlistDetailsFormMachine,
  type WatchlistDetails,
} from '../../machines/watchlists/watchlists.machine';
import { Paragraph } from '../kit/layout';
import { Modal } from '../kit/modal';
import { useServices } from '../kit/use-flow';
import { useOwnForm } from '../kit/use-form';
import { FeedPreview } from './feed-preview';
import { pageMessages } from './page-messages';

const { labels, watchlist: words, list, feeds } = pageMessages;

function wordsFor({ id, feedId, name }: WatchlistDetails): { title: string; confirmLabel: string } {
  if (id !== undefined) return { title: words.editTitle, confirmLabel: words.save };
  if (feedId === undefined) return { title: list.create, confirmLabel: words.save };
  return { title: words.subscribeTitle(name), confirmLabel: feeds.subscribe };
}

/** Creates a watchlist, subscribes to a feed, or edits either. A new one is then opened. */
export default function DetailsDialog({
  details,
  close,
}: {
  details: WatchlistDetails;
  close: () => void;
}): ReactElement {
  const { location } = useServices();
  const { values, change, problemWith, modal } = useOwnForm(watchlistDetailsFormMachine, details, {
    close,
    success: () => (details.feedId ? feeds.subscribedNow : words.saved),
    submitted: ({ id }) => details.id === undefined && location.push(watchlistPage(id).path),
  });
  return (
    <Modal {...modal} {...wordsFor(details)}>
      {details.feedId && <Paragraph>{words.subscribeIntro}</Paragraph>}
      <Field label={labels.name} validationMessage={problemWith('name')}>
        <Input value={values.name} onChange={(_, { value }) => change({ name: value })} />
      </Field>
      <Field label={labels.description} validationMessage={problemWith('description')}>
        <Textarea
          resize="vertical"
          value={values.description}
          onChange={(_, { value }) => change({ description: value })}
        />
      </Field>
      {values.alerts_enabled !== undefined && (
        <Checkbox
          label={words.raiseAlerts}
          checked={values.alerts_enabled}
          onChange={(_, { checked }) => change({ alerts_enabled: checked === true })}
        />
      )}
      {details.feedId && <FeedPreview feedId={details.feedId} />}
    </Modal>
  );
}
