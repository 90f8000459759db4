import { Search20Regular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import { investigateAccess } from '../../api/investigate/processes';
import { alertDetailsMachine } from '../../machines/alerts/alert-details.machine';
import { targetIds } from '../../machines/alerts/workflow-rules';
import { processLink } from '../../machines/investigate/investigate-page';
import type { ListEvent } from '../../machines/kit/search.machine';
import { useCan } from '../kit/access';
import { LinkButton } from '../kit/buttons';
import { revealControls } from '../kit/format';
import { CodeBlock, Heading, Row, Spacer } from '../kit/layout';
import { PanelFooter, PanelHeader, PanelTabs, SidePanel } from '../kit/side-panel';
import { Loaded } from '../kit/states';
import { useResource } from '../kit/use-resource';
import { OriginBadge, Severity } from '../kit/values';
import { AlertHistory } from './alert-history';
import { AlertStatus } from './alert-status';
import { AlertSummary } from './alert-summary';
import { alertMessages } from './messages';
import { WorkflowButtons, type WorkflowActor } from './workflow-buttons';

const { panel: words } = alertMessages;

interface AlertDetailsProps {
  openId: string;
  workflow: WorkflowActor;
  send: (event: ListEvent) => void;
}

export default function AlertPanel({
  ids,
  ...props
}: AlertDetailsProps & { ids: string[] }): ReactElement {
  const { openId, send } = props;
  return (
    <SidePanel
      label={words.label}
      ids={ids}
      openId={openId}
      open={(id) => send({ type: 'row.opened', id })}
    >
      <AlertDetails key={openId} {...props} />
    </SidePanel>
  );
}

function AlertDetails({ openId, workflow, send }: AlertDetailsProps): ReactElement {
  const canInvestigate = useCan(investigateAccess);
  return (
    <Loaded resource={useResource(alertDetailsMachine, { alert_id: openId })}>
      {(alert) => (
        <>
          <PanelHeader $gap={8}>
            <Heading>{revealControls(alert.reason)}</Heading>
            <Row $gap={16}>
              <Severity value={alert.severity} />
              <AlertStatus status={alert.workflow.status} />
              <OriginBadge origin={alert.data_origin} />
            </Row>
          </PanelHeader>
          <PanelTabs
            tabs={{
              [words.summary]: (
                <AlertSummary
                  alert={alert}
                  refine={(refinement) => send({ type: 'search.refined', refinement })}
                />
              ),
              [words.history]: <AlertHistory id={alert.id} />,
              [words.json]: <CodeBlock>{revealControls(JSON.stringify(alert, null, 2))}</CodeBlock>,
            }}
          />
          <PanelFooter>
            {canInvestigate && alert.process_guid && (
              <LinkButton to={processLink(alert.process_guid)} icon={<Search20Regular />}>
                {words.investigate}
              </LinkButton>
            )}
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
