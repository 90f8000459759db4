import { Warning24Regular } from '@fluentui/react-icons';
import { useSelector } from '@xstate/react';
import { lazy, Suspense, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { useSearchParams } from 'wouter';
import type { Alert } from '../../../api/alerts/alerts';
import { observationRoutes } from '../../../api/investigate/observations';
import { investigateAccess } from '../../../api/investigate/processes';
import { alertDetailsMachine } from '../../../machines/alerts/alert-details.machine';
import { alertWorkflowMachine } from '../../../machines/alerts/alert-workflow.machine';
import { targetIds } from '../../../machines/alerts/workflow-rules';
import { deviceLink } from '../../../machines/inventory/links';
import { linkTo } from '../../../machines/kit/search-page';
import { AlertStatus } from '../../alerts/alert-status';
import { describeOutcome } from '../../alerts/messages';
import { WorkflowButtons } from '../../alerts/workflow-buttons';
import DeviceActions from '../../inventory/device-actions';
import { useCan } from '../../kit/access';
import { LinkButton } from '../../kit/buttons';
import {
  Eyebrow,
  Heading,
  Muted,
  Paragraph,
  Row,
  Spacer,
  Stack,
  Surface,
  TextLink,
} from '../../kit/layout';
import { Notice } from '../../kit/notice';
import { Page } from '../../kit/page';
import { EmptyState, Loaded } from '../../kit/states';
import { useFlow } from '../../kit/use-flow';
import { useResource } from '../../kit/use-resource';
import { OriginBadge, Reported, Severity, Time } from '../../kit/values';
import { Observations } from '../findings';
import { investigateMessages } from '../messages';
import { ProcessAnalysis } from './process-analysis';

const WorkflowDialog = lazy(() => import('../../alerts/workflow-dialog'));

const { triage: words } = investigateMessages;

const Card = styled(Surface)`
  flex: none;
  padding: 12px 16px;
`;

export default function TriagePage(): ReactElement {
  const id = useSearchParams()[0].get('alertId');
  return (
    <Page title={words.title}>
      {id ? (
        <Triage key={id} id={id} />
      ) : (
        <EmptyState icon={<Warning24Regular />} title={words.noAlert} detail={words.noAlertDetail}>
          <LinkButton to="/alerts">{words.alerts}</LinkButton>
        </EmptyState>
      )}
    </Page>
  );
}

function Triage({ id }: { id: string }): ReactElement {
  const canSeeTree = useCan(investigateAccess);
  const canSeeObservations = useCan(observationRoutes.startDetails.access);
  const observations = <Observations of={{ alert_id: id }} />;
  return (
    <Loaded resource={useResource(alertDetailsMachine, { alert_id: id })}>
      {(alert) => (
        <>
          <AlertCard alert={alert} />
          {canSeeTree && alert.process_guid ? (
            <ProcessAnalysis
              guid={alert.process_guid}
              firstTabs={{ [words.observations]: observations }}
            />
          ) : (
            <>
              <Notice tone="info">{alert.process_guid ? words.noTree : words.noProcess}</Notice>
              {canSeeObservations && (
                <Card>
                  <Eyebrow>{words.observations}</Eyebrow>
                  {observations}
                </Card>
              )}
            </>
          )}
        </>
      )}
    </Loaded>
  );
}

function AlertCard({ alert }: { alert: Alert }): ReactElement {
  const { id, device_id: deviceId, report_description: description } = alert;
  return (
    <Card>
      <Stack $gap={6}>
        <Row $wrap>
          <Heading>{alert.reason}</Heading>
          <Spacer />
          <LinkButton
            to={linkTo('/alerts', { query: `id:${id}`, time: { searchWindow: 'all' } }, id)}
          >
            {words.open}
          </LinkButton>
          {deviceId !== undefined && <DeviceActions deviceIds={[deviceId]} />}
          <Workflow alert={alert} />
        </Row>
        <Row $gap={16} $wrap>
          <Severity value={alert.severity} />
          <AlertStatus status={alert.workflow.status} />
          {deviceId !== undefined && (
            <TextLink href={deviceLink(deviceId)}>
              <Reported value={alert.device_name} />
            </TextLink>
          )}
          <Muted>
            <Time value={alert.first_event_timestamp} />
          </Muted>
          <Muted>
            {alert.attack_technique} {alert.attack_technique_name}
          </Muted>
          <OriginBadge origin={alert.data_origin} />
        </Row>
        {description && <Paragraph>{description}</Paragraph>}
      </Stack>
    </Card>
  );
}

function Workflow({ alert }: { alert: Alert }): ReactElement {
  const workflow = useFlow(alertWorkflowMachine, { describe: describeOutcome });
  const form = useSelector(workflow, ({ children }) => children.form);
  return (
    <>
      <WorkflowButtons
        workflow={workflow}
        target={() => targetIds([alert.id])}
        current={alert.workflow.status}
      />
      <Suspense>{form && <WorkflowDialog form={form} />}</Suspense>
    </>
  );
}
