import type { ReactElement } from 'react';
import { isGroupPage, rowIdsOf, type AlertPage } from '../../machines/alerts/alert-search.machine';
import { SidePanel } from '../kit/side-panel';
import type { Search } from '../kit/use-search';
import { AlertPanel } from './alert-panel';
import { GroupPanel } from './group-panel';
import { panelMessages } from './panel-messages';
import type { WorkflowActor } from './workflow-buttons';

interface ListPanelProps {
  search: Search<AlertPage>;
  openId: string;
  workflow: WorkflowActor;
  drillDown: (address: string) => void;
}

/** The open row of the list: an alert, or a threat's group of them. */
export default function ListPanel({ search, openId, ...shared }: ListPanelProps): ReactElement {
  const { definition, page, send } = search;
  const isGrouped = definition.group_results === true;
  return (
    <SidePanel
      label={isGrouped ? panelMessages.groupLabel : panelMessages.label}
      ids={rowIdsOf(page)}
      openId={openId}
      open={(id) => send({ type: 'row.opened', id })}
    >
      {isGrouped ? (
        <GroupPanel
          key={openId}
          {...shared}
          threatId={openId}
          definition={definition}
          page={isGroupPage(page) ? page : undefined}
        />
      ) : (
        <AlertPanel
          key={openId}
          {...shared}
          id={openId}
          refine={(refinement) => send({ type: 'search.refined', refinement })}
        />
      )}
    </SidePanel>
  );
}
