import { tokens, ToggleButton } from '@fluentui/react-components';
import { Map20Regular } from '@fluentui/react-icons';
import { useSelector } from '@xstate/react';
import type { Core, EventObjectNode } from 'cytoscape';
import { Graph, Node } from 'cytoscape-react';
import 'cytoscape-react/index.css';
import {
  useEffect,
  useEffectEvent,
  useImperativeHandle,
  useMemo,
  useRef,
  useState,
  type ReactElement,
  type Ref,
} from 'react';
import { styled } from 'styled-components';
import type { ActorRefFrom } from 'xstate';
import { NODE_TYPES, type Point } from '../../../api/threat-tracer/content';
import { ZOOM, type Viewport } from '../../../api/threat-tracer/graphs';
import { isGroup, type Drawing, type Shape } from '../../../machines/threat-tracer/drawing';
import type { graphViewMachine } from '../../../machines/threat-tracer/graph-view.machine';
import { useColors } from '../../kit/colors';
import { GraphTools } from '../../kit/graph-tools';
import { tracerMessages } from '../messages';
import { NodeIcon } from '../node-look';
import { Face } from './face';
import { Minimap } from './minimap';
import { fit, paint, picture, reveal } from './paint';
import { stylesheet } from './stylesheet';

const { canvas: words } = tracerMessages;

/** Above this many shapes, React elements would make panning stutter, and Cytoscape draws alone. */
const MOST_FACES = 300;

const PRESET = { name: 'preset', fit: false };
/** React keeps the element where it put it. Changing this object would add each node again. */
const IN_PLACE = { skipNodeAppend: true };

const Frame = styled.div`
  position: absolute;
  inset: 0;
  border-radius: inherit;
  background: ${tokens.colorNeutralBackground2};

  &:focus-visible {
    outline: 2px solid ${tokens.colorStrokeFocus2};
    outline-offset: -2px;
  }

  .cytoscape-react-cy-container {
    overflow: clip;
  }
`;

export type ViewActor = ActorRefFrom<typeof graphViewMachine>;

export interface CanvasHandle {
  /** The point of the graph in the middle of the view. */
  centre(): Point;
  picture(): Blob;
  /** Once the next drawing is shown. */
  fitSoon(): void;
}

interface CanvasProps {
  ref?: Ref<CanvasHandle | undefined>;
  drawing: Drawing;
  view: ViewActor;
  /** The first view. Without one it is a fitted overview, with no minimap, and the wheel scrolls the page. */
  viewport?: Viewport;
  /** The hashes of the nodes that a search found. */
  found?: ReadonlySet<string>;
  isExploring?: (shape: Shape) => boolean;
  /** Without it nothing can be dragged. */
  dragged?: (shapes: Shape[], by: Point) => void;
  panned?: (viewport: Viewport) => void;
}

export function Canvas(props: CanvasProps): ReactElement {
  const { ref, drawing, view, viewport, found, isExploring, dragged, panned } = props;
  const { shapes } = drawing;
  const [cy, setCy] = useState<Core>();
  const [frame, icons] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  const theme = useColors();
  const selection = useSelector(view, ({ context }) => context.selection);
  const showsMinimap = useSelector(view, (state) => state.matches({ minimap: 'shown' }));
  const hasFaces = shapes.length <= MOST_FACES;
  const selected = useMemo(() => new Set(selection), [selection]);
  const dimmed = useMemo(() => {
    const isFound = ({ members }: Shape): boolean =>
      members.some(({ node_hash }) => found?.has(node_hash) ?? true);
    return new Set(shapes.flatMap((shape) => (isFound(shape) ? [] : [shape.id])));
  }, [shapes, found]);
  const last = useRef({ ids: new Set<string>(), selection: [] as string[], mustFit: !viewport });

  useEffect(() => {
    if (icons.current) cy?.style(stylesheet(theme, icons.current));
  }, [cy, theme, icons]);

  useEffect(() => {
    if (!cy || cy.destroyed()) return;
    const before = last.current;
    last.current = { ids: new Set(drawing.shapes.map(({ id }) => id)), selection, mustFit: false };
    paint(cy, drawing, { hasFaces, selected, isDimmed: (id) => dimmed.has(id) });
    if (before.mustFit) return fit(cy);
    // The view moves only for what is selected, and for new neighbours of that.
    const chosen = cy.nodes(':selected');
    const fresh = chosen.neighborhood('node').filter((node) => !before.ids.has(node.id()));
    if (fresh.nonempty() || before.selection !== selection) reveal(cy, chosen.union(fresh).nodes());
  }, [cy, drawing, hasFaces, selection, selected, dimmed]);

  const onChosen = useEffectEvent((core: Core) => {
    frame.current?.focus({ preventScroll: true });
    // Cytoscape settles its selection after it has announced the gesture.
    queueMicrotask(() => {
      const ids = core.elements(':selected').map((element) => element.id());
      if (ids.length !== selected.size || ids.some((id) => !selected.has(id)))
        view.send({ type: 'selection.replaced', ids });
    });
  });
  const onDropped = useEffectEvent(({ cy: core, target }: EventObjectNode) => {
    const from = shapes.find(({ id }) => id === target.id())?.point;
    const carried = target.selected() ? core.nodes(':selected') : target;
    const ids = new Set(carried.map((node) => node.id()));
    const { x, y } = target.position();
    if (from)
      dragged?.(
        shapes.filter(({ id }) => ids.has(id)),
        { x: x - from.x, y: y - from.y },
      );
  });
  const onOpened = useEffectEvent(({ target }: EventObjectNode) => {
    const group = shapes.find((shape) => shape.id === target.id() && isGroup(shape));
    if (group) view.send({ type: 'group.opened', id: group.id });
  });
  const onPanned = useEffectEvent((core: Core) =>
    panned?.({ zoom: core.zoom(), pan: { ...core.pan() } }),
  );
  // The listeners end with the instance, which `Graph` destroys.
  useEffect(() => {
    cy?.on('tapend boxend', () => onChosen(cy))
      .on('dragfreeon', 'node', (event) => onDropped(event))
      .on('dbltap', 'node', (event) => onOpened(event))
      .on('viewport', () => onPanned(cy));
  }, [cy]);

  const canDrag = dragged !== undefined;
  useEffect(() => void cy?.autoungrabify(!canDrag), [cy, canDrag]);

  useImperativeHandle(
    ref,
    () =>
      cy && {
        centre() {
          const { x1, y1, w, h } = cy.extent();
          return { x: x1 + w / 2, y: y1 + h / 2 };
        },
        picture: () => picture(cy, theme.colorNeutralBackground2),
        fitSoon: () => void (last.current.mustFit = true),
      },
    [cy, theme],
  );

  return (
    <Frame ref={frame} role="group" aria-label={words.label} tabIndex={0}>
      <div ref={icons} hidden>
        {NODE_TYPES.map((type) => (
          <NodeIcon key={type} type={type} />
        ))}
      </div>
      <Graph
        autoHeight={false}
        fitOnResize={false}
        style={{ position: 'absolute', inset: 0, minHeight: 0 }}
        cyParams={{
          ...structuredClone(viewport),
          layout: PRESET,
          minZoom: ZOOM.min,
          maxZoom: ZOOM.max,
          userZoomingEnabled: viewport !== undefined,
        }}
        layoutParams={PRESET}
        onReady={setCy}
      >
        {hasFaces &&
          shapes.map((shape) => (
            <Node key={shape.id} id={shape.id} data={IN_PLACE}>
              <div>
                <Face
                  shape={shape}
                  isSelected={selected.has(shape.id)}
                  isDimmed={dimmed.has(shape.id)}
                  isExploring={isExploring?.(shape) ?? false}
                />
              </div>
            </Node>
          ))}
      </Graph>
      {cy && viewport && showsMinimap && shapes.length > 0 && <Minimap cy={cy} shapes={shapes} />}
      <GraphTools cy={cy} fit={fit}>
        {viewport && (
          <ToggleButton
            size="small"
            appearance="subtle"
            aria-label={words.minimap}
            title={words.minimap}
            icon={<Map20Regular />}
            checked={showsMinimap}
            onClick={() => view.send({ type: 'minimap.toggled' })}
          />
        )}
      </GraphTools>
    </Frame>
  );
}
