import { Open20Regular, SearchInfo24Regular } from '@fluentui/react-icons';
import { lazy, useContext, type ReactElement } from 'react';
import { changesManaged } from '../../api/mdr/access';
import type { ManagedAlert } from '../../api/mdr/queue';
import { alertLink } from '../../machines/alerts/alerts-page';
import { managedAlertMachine, type QueuePage } from '../../machines/mdr/queue.machine';
import { ruleForAlert } from '../../machines/mdr/rule-values';
import { targetAlerts, workOpenTo } from '../../machines/mdr/workflow-rules';
import { linkInto } from '../../machines/session/organisation-links';
import { AccessContext } from '../kit/access';
import { LinkButton } from '../kit/buttons';
import { DialogButton } from '../kit/dialog-button';
import { Heading, Muted, Row, Spacer } from '../kit/layout';
import { PanelFooter, PanelHeader, PanelTabs, SidePanel } from '../kit/side-panel';
import { EmptyState, Loaded } from '../kit/states';
import { useResource } from '../kit/use-resource';
import type { Search } from '../kit/use-search';
import { OriginBadge, Severity } from '../kit/values';
import { AlertContext } from './alert-context';
import { ManagedHistory, ManagedNotes } from './alert-notes';
import { ManagedSummary } from './alert-summary';
import { ManagedStatusBadge } from './badges';
import { queueMessages } from './messages';
import { WorkButtons, type WorkflowActor } from './work-buttons';

const ContainmentDialog = lazy(() => import('./containment-dialog'));
const RuleDialog = lazy(() => import('./rule-dialog'));

const { panel: words, containment } = queueMessages;

interface QueuePanelProps {
  search: Search<QueuePage>;
  openId: string;
  workflow: WorkflowActor;
}

export default function QueuePanel(props: QueuePanelProps): ReactElement {
  const {
    search: { page, send },
    openId,
  } = props;
  return (
    <SidePanel
      label={words.label}
      ids={page?.results.map(({ id }) => id) ?? []}
      openId={openId}
      open={(id) => send({ type: 'row.opened', id })}
    >
      <OpenAlert key={openId} {...props} />
    </SidePanel>
  );
}

function OpenAlert({ search: { send }, openId, workflow }: QueuePanelProps): ReactElement {
  const { loginName } = useContext(AccessContext);
  return (
    <Loaded resource={useResource(managedAlertMachine, openId)}>
      {({ results: [alert] }) => {
        if (!alert) return <EmptyState icon={<SearchInfo24Regular />} title={words.gone} />;
        const place = { org: alert.org_key, alert_id: alert.id };
        return (
          <>
            <Header alert={alert} />
            <PanelTabs
              tabs={{
                [words.tabs.summary]: (
                  <ManagedSummary
                    alert={alert}
                    refine={(refinement) => send({ type: 'search.refined', refinement })}
                  />
                ),
                [words.tabs.context]: <AlertContext alert={alert} />,
                [words.tabs.notes]: <ManagedNotes place={place} />,
                [words.tabs.history]: <ManagedHistory place={place} />,
              }}
            />
            <PanelFooter>
              <Spacer />
              <WorkButtons
                workflow={workflow}
                offered={workOpenTo(loginName, alert)}
                inMenu="rarer"
                target={() => targetAlerts([alert.id])}
              />
            </PanelFooter>
          </>
        );
      }}
    </Loaded>
  );
}

function Header({ alert }: { alert: ManagedAlert }): ReactElement {
  const { device_id: deviceId } = alert;
  return (
    <PanelHeader $gap={8}>
      <Heading>{alert.reason}</Heading>
      <Row $wrap $gap={12}>
        <Severity value={alert.severity} />
        <ManagedStatusBadge status={alert.mdr_workflow_status} />
        <Muted>{alert.account_name}</Muted>
        <OriginBadge origin={alert.data_origin} />
      </Row>
      <Row $wrap $gap={6}>
        <LinkButton
          size="small"
          icon={<Open20Regular />}
          to={linkInto(alert.org_key, alertLink(alert.id))}
        >
          {words.openInCustomer}
        </LinkButton>
        {deviceId !== undefined && (
          <DialogButton
            requires={changesManaged}
            size="small"
            dialog={(close) => (
              <ContainmentDialog alert={alert} deviceId={deviceId} close={close} />
            )}
          >
            {containment.open}
          </DialogButton>
        )}
        <DialogButton
          requires={changesManaged}
          size="small"
          dialog={(close) => (
            <RuleDialog values={ruleForAlert(alert)} alert={alert} close={close} />
          )}
        >
          {words.suppress}
        </DialogButton>
      </Row>
    </PanelHeader>
  );
}
