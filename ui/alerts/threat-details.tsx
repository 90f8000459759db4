import { Link } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import { alertLink, alertsWith } from '../../machines/alerts/alerts-page';
import { threatAlertsMachine } from '../../machines/alerts/threat.machine';
import { useCan } from '../kit/access';
import { Eyebrow, Muted, Row, Spacer, Stack, TextLink } from '../kit/layout';
import { RowsTable } from '../kit/simple-table';
import { Loaded } from '../kit/states';
import { useResource } from '../kit/use-resource';
import { Reported, Time } from '../kit/values';
import { AlertStatus } from './alert-status';
import { Autoclose } from './autoclose';
import { alertMessages } from './messages';
import { panelMessages } from './panel-messages';
import { ThreatTags } from './threat-tags';

const { threat: words } = panelMessages;
const { labels } = alertMessages;

interface ThreatDetailsProps {
  threatId: string;
  /** Goes to another list, and remembers the way back. */
  drillDown: (address: string) => void;
}

/** What all the alerts of a threat share, and the latest of them. */
export function ThreatDetails({ threatId, drillDown }: ThreatDetailsProps): ReactElement {
  const canReadTags = useCan({ permission: 'org.alerts.tags:READ' });
  return (
    <>
      {canReadTags && <ThreatTags threatId={threatId} />}
      <Autoclose threatId={threatId} />
      <Stack $gap={6}>
        <Row>
          <Eyebrow>{words.recent}</Eyebrow>
          <Spacer />
          <Link onClick={() => drillDown(alertsWith({ threat_id: [threatId] }))}>
            {words.viewAll}
          </Link>
        </Row>
        <RecentAlerts threatId={threatId} />
      </Stack>
    </>
  );
}

function RecentAlerts({ threatId }: { threatId: string }): ReactElement {
  return (
    <Loaded resource={useResource(threatAlertsMachine, { threat_id: threatId })}>
      {({ results, num_found }) => (
        <>
          {num_found > results.length && <Muted>{words.latest(results.length, num_found)}</Muted>}
          <RowsTable
            rows={results}
            keyOf={({ id }) => id}
            empty={words.noneRecent}
            columns={{
              [labels.raised]: ({ id, backend_timestamp }) => (
                <TextLink href={alertLink(id)}>
                  <Time value={backend_timestamp} />
                </TextLink>
              ),
              [labels.device]: (alert) => (
                <Reported value={alert.device_name ?? alert.k8s_workload_name} />
              ),
              [labels.status]: ({ workflow }) => <AlertStatus status={workflow.status} />,
            }}
          />
        </>
      )}
    </Loaded>
  );
}
