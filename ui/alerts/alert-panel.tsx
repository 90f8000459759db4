import { Flowchart20Regular, Search20Regular } from '@fluentui/react-icons';
import { lazy, Suspense, type ReactElement } from 'react';
import type { Alert } from '../../api/alerts/alerts';
import { investigateAccess } from '../../api/investigate/processes';
import { alertDetailsMachine } from '../../machines/alerts/alert-details.machine';
import { targetIds } from '../../machines/alerts/workflow-rules';
import { processLink } from '../../machines/investigate/investigate-page';
import { triageLink } from '../../machines/investigate/links';
import type { Refinement } from '../../machines/kit/search-definition';
import { useCan } from '../kit/access';
import { LinkButton } from '../kit/buttons';
import { revealControls } from '../kit/format';
import { CodeBlock, Eyebrow, Heading, Muted, Row, Spacer, Stack } from '../kit/layout';
import { PanelFooter, PanelHeader, PanelTabs } from '../kit/side-panel';
import { Loaded } from '../kit/states';
import { useResource } from '../kit/use-resource';
import { OriginBadge, Severity } from '../kit/values';
import { History } from './alert-history';
import { AlertStatus } from './alert-status';
import { AlertSummary } from './alert-summary';
import { LiveResponseLink } from '../live-response/live-response-link';
import { TraceButton } from '../threat-tracer/trace-button';
import { DeviceAlerts } from './device-alerts';
import { alertMessages } from './messages';
import { Notes } from './notes';
import { panelMessages } from './panel-messages';
import { ThreatDetails } from './threat-details';
import { WorkflowButtons, type WorkflowActor } from './workflow-buttons';

const AlertNotifications = lazy(() => import('../notifications/alert-notifications'));
const DeviceActions = lazy(() => import('../inventory/device-actions'));

const { tabs } = panelMessages;

interface AlertPanelProps {
  id: string;
  workflow: WorkflowActor;
  refine: (refinement: Refinement) => void;
  drillDown: (address: string) => void;
}

export function AlertPanel({ id, workflow, refine, drillDown }: AlertPanelProps): ReactElement {
  return (
    <Loaded resource={useResource(alertDetailsMachine, { alert_id: id })}>
      {(alert) => (
        <>
          <AlertHeader alert={alert} />
          <PanelTabs
            tabs={{
              [tabs.summary]: <AlertSummary alert={alert} refine={refine} workflow={workflow} />,
              [tabs.threat]: <ThreatDetails threatId={alert.threat_id} drillDown={drillDown} />,
              ...(alert.device_id !== undefined && {
                [tabs.device]: <DeviceAlerts deviceId={alert.device_id} />,
              }),
              [tabs.notes]: <AlertNotes alert={alert} />,
              [tabs.history]: <AlertHistory alert={alert} />,
              [tabs.json]: <CodeBlock>{revealControls(JSON.stringify(alert, null, 2))}</CodeBlock>,
            }}
          />
          <PanelFooter>
            <Spacer />
            <WorkflowButtons
              workflow={workflow}
              target={() => targetIds([alert.id])}
              current={alert.workflow.status}
            />
          </PanelFooter>
        </>
      )}
    </Loaded>
  );
}

function AlertHeader({ alert }: { alert: Alert }): ReactElement {
  const canInvestigate = useCan(investigateAccess);
  return (
    <PanelHeader $gap={8}>
      <Heading>{alert.reason}</Heading>
      <Row $wrap $gap={12}>
        <Severity value={alert.severity} />
        <AlertStatus status={alert.workflow.status} />
        <Muted>{alertMessages.types[alert.type]}</Muted>
        <OriginBadge origin={alert.data_origin} />
      </Row>
      <Row $wrap $gap={6}>
        {canInvestigate && alert.process_guid && (
          <>
            <LinkButton size="small" to={triageLink(alert.id)} icon={<Flowchart20Regular />}>
              {panelMessages.tree}
            </LinkButton>
            <LinkButton
              size="small"
              to={processLink(alert.process_guid)}
              icon={<Search20Regular />}
            >
              {panelMessages.investigate}
            </LinkButton>
          </>
        )}
        <TraceButton
          size="small"
          seed={{ type: 'ALERT', entity_id: alert.id }}
          name={[alert.report_name ?? alert.reason, alert.device_name]}
        />
        {alert.device_id !== undefined && alert.data_origin === 'SIMULATED' && (
          <LiveResponseLink size="small" deviceId={alert.device_id} />
        )}
        <Suspense>
          {alert.device_id !== undefined && (
            <DeviceActions deviceIds={[alert.device_id]} size="small" />
          )}
        </Suspense>
      </Row>
    </PanelHeader>
  );
}

/** Notes on the threat show on each of its alerts. They are written from the grouped list. */
function AlertNotes({ alert }: { alert: Alert }): ReactElement {
  return (
    <>
      <Notes subject={{ alert_id: alert.id }} />
      {alert.threat_notes_present && (
        <Stack as="section" $gap={8} aria-label={panelMessages.threat.notes}>
          <Eyebrow>{panelMessages.threat.notes}</Eyebrow>
          <Notes subject={{ threat_id: alert.threat_id }} />
        </Stack>
      )}
    </>
  );
}

function AlertHistory({ alert }: { alert: Alert }): ReactElement {
  const seesNotifications = useCan({ permission: 'org.notifications:READ' });
  return (
    <>
      <History subject={{ alert_id: alert.id }} />
      <Stack $gap={8}>
        <Eyebrow>{panelMessages.threat.history}</Eyebrow>
        <History subject={{ threat_id: alert.threat_id }} />
      </Stack>
      <Suspense>{seesNotifications && <AlertNotifications alertId={alert.id} />}</Suspense>
    </>
  );
}
