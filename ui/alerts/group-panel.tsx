import { Button } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import type { GroupPage } from '../../machines/alerts/alert-search.machine';
import { alertsOfGroup } from '../../machines/alerts/alerts-page';
import { targetRow } from '../../machines/alerts/workflow-rules';
import type { SearchDefinition } from '../../machines/kit/search-definition';
import { Heading, Muted, Row, Spacer } from '../kit/layout';
import { PanelFooter, PanelHeader, PanelTabs } from '../kit/side-panel';
import { Severity } from '../kit/values';
import { History } from './alert-history';
import { StatusCounts } from './alert-table';
import { GroupActions } from './group-actions';
import { alertMessages } from './messages';
import { Notes } from './notes';
import { panelMessages } from './panel-messages';
import { ThreatDetails } from './threat-details';
import { WorkflowButtons, type WorkflowActor } from './workflow-buttons';

const { tabs } = panelMessages;

interface GroupPanelProps {
  threatId: string;
  definition: SearchDefinition;
  page: GroupPage | undefined;
  workflow: WorkflowActor;
  drillDown: (address: string) => void;
}

export function GroupPanel({
  threatId,
  definition,
  page,
  workflow,
  drillDown,
}: GroupPanelProps): ReactElement {
  const group = page?.results.find(
    ({ most_recent_alert }) => most_recent_alert.threat_id === threatId,
  );
  const target = targetRow({ definition, page }, threatId);
  const subject = { threat_id: threatId };
  return (
    <>
      <PanelHeader $gap={8}>
        <Heading>{group?.most_recent_alert.reason ?? alertMessages.labels.threat}</Heading>
        {group ? (
          <>
            <Row $gap={16}>
              <Severity value={group.highest_severity} />
              <StatusCounts group={group} />
              <Muted>{panelMessages.spread(group.count, group.device_count)}</Muted>
            </Row>
            <Row $wrap $gap={6}>
              <Button size="small" onClick={() => drillDown(alertsOfGroup(definition, threatId))}>
                {panelMessages.viewAlerts(group.count)}
              </Button>
              <GroupActions
                key={JSON.stringify(definition)}
                filters={target.filters}
                group={group}
              />
            </Row>
          </>
        ) : (
          page && <Muted>{panelMessages.groupGone}</Muted>
        )}
      </PanelHeader>
      <PanelTabs
        tabs={{
          [tabs.threat]: <ThreatDetails threatId={threatId} drillDown={drillDown} />,
          [tabs.notes]: <Notes subject={subject} />,
          [tabs.history]: <History subject={subject} />,
        }}
      />
      {group && (
        <PanelFooter>
          <Spacer />
          <WorkflowButtons workflow={workflow} target={() => target} />
        </PanelFooter>
      )}
    </>
  );
}
