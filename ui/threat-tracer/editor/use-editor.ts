import { useSelector } from '@xstate/react';
import { useMemo } from 'react';
import type { ActorRefFrom } from 'xstate';
import { mergeGraph, type Graph } from '../../../api/threat-tracer/graphs';
import { draw, selectedIn, type Drawing } from '../../../machines/threat-tracer/drawing';
import type { Edit } from '../../../machines/threat-tracer/edits';
import type { graphMergeMachine } from '../../../machines/threat-tracer/graph-merge.machine';
import { graphViewMachine } from '../../../machines/threat-tracer/graph-view.machine';
import type { Ledger } from '../../../machines/threat-tracer/ledger';
import { useMayChange } from '../../kit/access';
import { useFlow } from '../../kit/use-flow';
import type { ViewActor } from '../canvas/canvas';

export interface OpenGraph {
  graph: Graph;
  ledger: Ledger;
  send: ActorRefFrom<typeof graphMergeMachine>['send'];
}

/** What every part of the workspace reads from the two machines, and tells them. */
export interface Editor extends OpenGraph {
  view: ViewActor;
  drawing: Drawing;
  selected: ReturnType<typeof selectedIn>;
  mayEdit: boolean;
  make: (edit: Edit) => void;
  select: (...ids: string[]) => void;
}

export function useEditor(open: OpenGraph): Editor {
  const { shown } = open.ledger;
  const { group_threshold: threshold } = open.graph;
  const view = useFlow(graphViewMachine, {});
  const { selection, openGroups } = useSelector(view, ({ context }) => context);
  const drawing = useMemo(
    () => draw(shown, { threshold, openGroups, selection }),
    [shown, threshold, openGroups, selection],
  );
  return {
    ...open,
    view,
    drawing,
    selected: selectedIn(shown, drawing, selection),
    mayEdit: useMayChange(mergeGraph.access),
    make(edit) {
      if (edit.operations.length > 0) open.send({ type: 'edit.made', edit });
    },
    select: (...ids) => view.send({ type: 'selection.replaced', ids }),
  };
}
