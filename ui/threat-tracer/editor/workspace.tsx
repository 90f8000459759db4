import { Molecule24Regular } from '@fluentui/react-icons';
import { useSelector } from '@xstate/react';
import { useMemo, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { findNodes, type Shape } from '../../../machines/threat-tracer/drawing';
import { moving } from '../../../machines/threat-tracer/edits';
import { progressOf } from '../../../machines/threat-tracer/ledger';
import { viewportMachine } from '../../../machines/threat-tracer/viewport.machine';
import { Stack, Surface } from '../../kit/layout';
import { PanelTabs } from '../../kit/side-panel';
import { EmptyState } from '../../kit/states';
import { useFlow } from '../../kit/use-flow';
import { Canvas, type CanvasHandle } from '../canvas/canvas';
import { tracerMessages as words } from '../messages';
import { ActivityLog } from './activity-log';
import { NodeList } from './node-list';
import { SelectionDetails } from './selection-details';
import { handleShortcut } from './shortcuts';
import { Toolbar } from './toolbar';
import { useEditor, type OpenGraph } from './use-editor';

const Frame = styled(Stack)`
  flex: 1;
  min-height: 420px;
`;

const Body = styled.div`
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr) 330px;
  gap: 12px;
  min-height: 0;
`;

const Stage = styled(Surface)`
  position: relative;
  display: flex;
  overflow: clip;
  isolation: isolate;
`;

const Overlay = styled.div`
  position: absolute;
  inset: 0;
  display: flex;
  pointer-events: none;
`;

const Panel = styled(Surface)`
  display: flex;
  flex-direction: column;
  padding-top: 4px;
  overflow: hidden;
`;

export function Workspace({ status, ...open }: OpenGraph & { status: ReactNode }): ReactElement {
  const editor = useEditor(open);
  const { graph, ledger, view, drawing, mayEdit, make } = editor;
  const canvas = useRef<CanvasHandle>(undefined);
  const saver = useFlow(viewportMachine, {
    graphId: graph.id,
    failureMessage: words.saving.viewNotSaved,
  });
  const isList = useSelector(view, (state) => state.matches({ mode: 'list' }));
  const [search, setSearch] = useState('');
  const matches = useMemo(() => findNodes(ledger.shown, search), [ledger.shown, search]);
  const found = useMemo(() => new Set(matches.map(({ node_hash }) => node_hash)), [matches]);
  const isExploring = ({ id }: Shape): boolean =>
    progressOf({ queue: ledger.queue, setbacks: [] }, id) !== undefined;
  const isEmpty = drawing.shapes.length === 0;

  return (
    <Frame $gap={10} onKeyDown={(event) => handleShortcut(event, editor)}>
      <Toolbar
        editor={editor}
        canvas={canvas}
        status={status}
        search={{ text: search, change: setSearch, found }}
      />
      <Body>
        <Stage data-stage>
          {/* It stays beneath the list, to keep its view and to be exported. */}
          <div style={{ visibility: isList ? 'hidden' : undefined }}>
            <Canvas
              ref={canvas}
              drawing={drawing}
              view={view}
              viewport={graph.display_properties}
              found={found}
              isExploring={isExploring}
              {...(mayEdit && {
                dragged: (shapes, by) =>
                  make(
                    moving(
                      shapes.flatMap(({ members }) => members),
                      by,
                    ),
                  ),
                panned: (viewport) => saver.send({ type: 'viewport.moved', viewport }),
              })}
            />
          </div>
          {isList && !isEmpty && <NodeList editor={editor} nodes={matches} />}
          {isEmpty && (
            <Overlay>
              <EmptyState icon={<Molecule24Regular />} {...words.canvas.empty} />
            </Overlay>
          )}
        </Stage>
        <Panel as="aside" aria-label={words.panel.label}>
          <PanelTabs
            tabs={{
              [words.panel.selection]: <SelectionDetails editor={editor} />,
              [words.panel.activity]: <ActivityLog graphId={graph.id} />,
            }}
          />
        </Panel>
      </Body>
    </Frame>
  );
}
