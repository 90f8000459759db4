// What detections say about a process or a file: alerts, watchlist hits and observations.
import { Eye24Regular, ShieldCheckmark24Regular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import type { Alert } from '../../api/alerts/alerts';
import type { WatchlistHit } from '../../api/investigate/processes';
import type { DetailRequest } from '../../api/investigate/search-jobs';
import {
  observationsMachine,
  processAlertsMachine,
} from '../../machines/investigate/details.machine';
import { rowLink } from '../../machines/investigate/investigate-page';
import { triageLink, watchlistLink } from '../../machines/investigate/links';
import { enumToWords } from '../kit/format';
import { Muted, Row, Spacer, TextLink, Truncated } from '../kit/layout';
import { LookedUp, useLookup } from '../kit/lookup';
import { EmptyState, Loaded } from '../kit/states';
import { useResource } from '../kit/use-resource';
import { Reported, Severity, Time } from '../kit/values';
import { describeObservationType } from './field-words';
import { LongList } from './long-list';
import { investigateMessages } from './messages';

const { panel: words } = investigateMessages;

export function AlertList({ alerts }: { alerts: Alert[] }): ReactElement {
  if (alerts.length === 0)
    return <EmptyState icon={<ShieldCheckmark24Regular />} title={words.noAlerts} />;
  return (
    <LongList label={words.alerts} items={alerts}>
      {({ id, reason, severity, workflow, device_name, backend_timestamp }) => (
        <>
          <Row>
            <Truncated>
              <TextLink href={triageLink(id)}>
                <Reported value={reason} />
              </TextLink>
            </Truncated>
            <Spacer />
            <Severity value={severity} />
          </Row>
          <Muted>
            {enumToWords(workflow.status)} · <Reported value={device_name} /> ·{' '}
            <Time value={backend_timestamp} />
          </Muted>
        </>
      )}
    </LongList>
  );
}

export function ProcessAlerts({ guid }: { guid: string }): ReactElement {
  return (
    <Loaded resource={useResource(processAlertsMachine, guid)}>
      {({ results }) => <AlertList alerts={results} />}
    </Loaded>
  );
}

export function HitList({ hits = [] }: { hits: WatchlistHit[] | undefined }): ReactElement {
  if (hits.length === 0) return <EmptyState icon={<Eye24Regular />} title={words.noHits} />;
  return (
    <LongList label={words.hits} items={hits}>
      {({ report_name = words.deletedReport, watchlist_id, watchlist_name, severity }) => (
        <>
          <Row>
            <Truncated>{report_name}</Truncated>
            <Spacer />
            <Severity value={severity} />
          </Row>
          <Muted>
            {watchlist_name && (
              <TextLink href={watchlistLink(watchlist_id)}>{watchlist_name}</TextLink>
            )}
          </Muted>
        </>
      )}
    </LongList>
  );
}

export function Observations({ of }: { of: DetailRequest }): ReactElement {
  return (
    <LookedUp lookup={useLookup(observationsMachine, of)}>
      {({ results }) =>
        results.length === 0 ? (
          <EmptyState icon={<Eye24Regular />} title={words.noObservations} />
        ) : (
          <LongList label={words.observations} items={results.toReversed()}>
            {({
              observation_id: id,
              observation_description,
              observation_type = '',
              attack_technique,
              device_timestamp,
            }) => (
              <>
                <Truncated>
                  <TextLink href={rowLink('observations', id)}>
                    <Reported value={observation_description} />
                  </TextLink>
                </Truncated>
                <Muted>
                  {[describeObservationType(observation_type), attack_technique]
                    .filter(Boolean)
                    .join(' · ')}{' '}
                  · <Time value={device_timestamp} />
                </Muted>
              </>
            )}
          </LongList>
        )
      }
    </LookedUp>
  );
}
