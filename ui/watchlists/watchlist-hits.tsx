import { Button } from '@fluentui/react-components';
import { useSelector } from '@xstate/react';
import type { ReactElement } from 'react';
import type { ReportHit } from '../../api/watchlists/hits';
import { reportLink } from '../../machines/watchlists/pages';
import { reportHitsMachine } from '../../machines/watchlists/report-hits.machine';
import { Eyebrow, Muted, PlainList, Row, Spacer, Stack, TextLink } from '../kit/layout';
import { kitMessages } from '../kit/messages';
import { Notice } from '../kit/notice';
import { FailureState, LoadingState } from '../kit/states';
import { useFlow } from '../kit/use-flow';
import { Severity } from '../kit/values';
import { watchlistMessages } from './messages';

const { hits: words } = watchlistMessages;

/** Every report that a process has matched. Give it a `key` to follow another process. */
export default function WatchlistHits({ processGuid }: { processGuid: string }): ReactElement {
  const actor = useFlow(reportHitsMachine, { processGuid });
  const {
    value: state,
    context: { hits, failure },
  } = useSelector(actor, (snapshot) => snapshot);
  const retry = (): void => actor.send({ type: 'search.retried' });
  return (
    <Stack $gap={6}>
      <Eyebrow>{words.title}</Eyebrow>
      <Stack as={PlainList} $gap={6} style={{ fontSize: 13 }}>
        {hits?.results.map((hit) => (
          <HitRow key={`${hit.watchlist_id} ${hit.report_id} ${hit.severity}`} hit={hit} />
        ))}
      </Stack>
      {hits && hits.num_found > hits.results.length && (
        <Muted>{words.more(hits.num_found - hits.results.length)}</Muted>
      )}
      {state === 'complete' && hits?.num_found === 0 && <Muted>{words.none}</Muted>}
      {(state === 'starting' || state === 'searching') && <LoadingState />}
      {state === 'failed' && failure && <FailureState failure={failure} retry={retry} />}
      {state === 'incomplete' && (
        <Notice
          tone="warning"
          actions={
            <Button size="small" onClick={retry}>
              {kitMessages.job.recheck}
            </Button>
          }
        >
          {words.incomplete}
        </Notice>
      )}
    </Stack>
  );
}

function HitRow({ hit }: { hit: ReportHit }): ReactElement {
  const title = hit.report_name ?? words.deletedReport;
  return (
    <Row as="li">
      <Stack $gap={0}>
        {hit.report_name && hit.watchlist_name ? (
          <TextLink href={reportLink(hit.report_id, hit.watchlist_id)}>{title}</TextLink>
        ) : (
          title
        )}
        <Muted>{hit.watchlist_name ?? words.deletedWatchlist}</Muted>
      </Stack>
      <Spacer />
      <span style={{ flex: 'none', width: 84 }}>
        <Severity value={hit.severity} />
      </span>
    </Row>
  );
}
