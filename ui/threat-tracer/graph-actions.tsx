import type { ReactElement } from 'react';
import {
  deleteGraph,
  updateGraphMetadata,
  type GraphHeading,
} from '../../api/threat-tracer/graphs';
import { graphDeletion } from '../../machines/threat-tracer/graphs.machine';
import { ConfirmButton, DialogButton } from '../kit/dialog-button';
import { useServices } from '../kit/use-flow';
import { DetailsDialog } from './details-dialog';
import { tracerMessages, type Wording } from './messages';

const { details: words } = tracerMessages;

const IN_A_ROW = { size: 'small', appearance: 'subtle' } as const;

interface GraphActionsProps {
  graph: GraphHeading;
  wording: Wording;
  /** Where to go once it is deleted. Absent in a list's row. */
  listPath?: string;
}

export function GraphActions({ graph, wording, listPath }: GraphActionsProps): ReactElement {
  const { location } = useServices();
  const look = listPath ? {} : IN_A_ROW;
  return (
    <>
      <DialogButton
        {...look}
        requires={updateGraphMetadata.access}
        dialog={(close) => <DetailsDialog wording={wording} graph={graph} close={close} />}
      >
        {words.open}
      </DialogButton>
      <ConfirmButton
        {...look}
        requires={deleteGraph.access}
        question={() => ({
          title: wording.deleteTitle,
          confirmLabel: wording.deleteConfirm,
          change: graphDeletion(graph.id, listPath ? 'own page' : 'list'),
          success: wording.deleted,
          confirmed: () => listPath && location.replace(listPath),
          children: words.deleteDetail(graph.name, graph.node_count),
        })}
      >
        {words.delete}
      </ConfirmButton>
    </>
  );
}
