import {
  Button,
  Input,
  Menu,
  MenuItem,
  MenuList,
  MenuPopover,
  MenuTrigger,
  ToggleButton,
} from '@fluentui/react-components';
import {
  Add20Regular,
  ArrowDownload20Regular,
  ArrowRedo20Regular,
  ArrowUndo20Regular,
  Delete20Regular,
  Flowchart20Regular,
  Group20Regular,
  Link20Regular,
  Search20Regular,
  TextBulletListLtr20Regular,
} from '@fluentui/react-icons';
import { useSelector } from '@xstate/react';
import type { ReactElement, ReactNode, RefObject } from 'react';
import { mergeGraph } from '../../../api/threat-tracer/graphs';
import { FIRST_POINT } from '../../../api/threat-tracer/placement';
import { deleting } from '../../../machines/threat-tracer/edits';
import { graphFile, jsonFile } from '../../../machines/threat-tracer/graph-files';
import { reframing, timeFrameOf } from '../../../machines/threat-tracer/graphs.machine';
import { arranging } from '../../../machines/threat-tracer/layout';
import { canReverse } from '../../../machines/threat-tracer/ledger';
import { IconButton } from '../../kit/buttons';
import { DialogButton } from '../../kit/dialog-button';
import { Muted, Row, Spacer } from '../../kit/layout';
import { TimeRangePicker } from '../../kit/time-range-picker';
import { useServices } from '../../kit/use-flow';
import { useInstantChange } from '../../kit/use-instant-change';
import { StatusBadge } from '../../kit/values';
import type { CanvasHandle } from '../canvas/canvas';
import { tracerMessages } from '../messages';
import { AddNodeDialog } from './add-node-dialog';
import { ConnectDialog } from './connect-dialog';
import type { Editor } from './use-editor';

const { toolbar: words, saving } = tracerMessages;

interface ToolsProps {
  editor: Editor;
  canvas: RefObject<CanvasHandle | undefined>;
}

interface NodeSearch {
  text: string;
  change: (text: string) => void;
  found: ReadonlySet<string>;
}

interface ToolbarProps extends ToolsProps {
  search: NodeSearch;
  /** Whether the edits are saved. */
  status: ReactNode;
}

export function Toolbar({ search, status, ...tools }: ToolbarProps): ReactElement {
  const { graph, view, mayEdit, select } = tools.editor;
  const isList = useSelector(view, (state) => state.matches({ mode: 'list' }));
  const hasOpenGroups = useSelector(view, ({ context }) => context.openGroups.length > 0);
  const reframe = useInstantChange();
  return (
    <Row $wrap $gap={6} role="group" aria-label={words.label}>
      <EditTools {...tools} />
      {hasOpenGroups && (
        <IconButton
          label={words.regroup}
          icon={<Group20Regular />}
          onClick={() => view.send({ type: 'groups.closed' })}
        />
      )}
      {mayEdit ? status : <StatusBadge tone="quiet">{words.viewOnly}</StatusBadge>}
      <Spacer />
      <Input
        role="searchbox"
        aria-label={words.search}
        placeholder={words.search}
        style={{ flex: '100 1 140px', minWidth: 0, maxWidth: 240 }}
        contentBefore={<Search20Regular />}
        contentAfter={
          <Muted aria-live="polite" style={{ whiteSpace: 'nowrap' }}>
            {search.text && words.matches(search.found.size)}
          </Muted>
        }
        value={search.text}
        onChange={(_, { value }) => search.change(value)}
        onKeyDown={({ key }) => key === 'Enter' && search.text && select(...search.found)}
      />
      {mayEdit && (
        <TimeRangePicker
          time={timeFrameOf(graph)}
          choose={(time) => reframe.make(reframing(graph.id, time), { failure: saving.notUpdated })}
        />
      )}
      <ToggleButton
        aria-label={words.list}
        title={words.list}
        icon={<TextBulletListLtr20Regular />}
        checked={isList}
        onClick={() => view.send({ type: 'mode.toggled' })}
      />
      <ExportMenu {...tools} />
    </Row>
  );
}

function EditTools({ editor, canvas }: ToolsProps): ReactElement {
  const { ledger, drawing, selected, mayEdit, make, send } = editor;
  const [one, other, ...more] = selected.nodes;
  const pair = one && other && more.length === 0 ? ([one, other] as const) : undefined;
  return (
    <>
      <DialogButton
        requires={mergeGraph.access}
        icon={<Add20Regular />}
        dialog={(close) => (
          <AddNodeDialog
            editor={editor}
            near={() => canvas.current?.centre() ?? FIRST_POINT}
            close={close}
          />
        )}
      >
        {words.add}
      </DialogButton>
      {mayEdit && (
        <>
          <span title={pair ? undefined : words.connectHint}>
            <DialogButton
              requires={mergeGraph.access}
              icon={<Link20Regular />}
              disabledFocusable={!pair}
              dialog={(close) => pair && <ConnectDialog pair={pair} make={make} close={close} />}
            >
              {words.connect}
            </DialogButton>
          </span>
          <IconButton
            label={words.deleteSelection}
            icon={<Delete20Regular />}
            disabledFocusable={selected.nodes.length + selected.edges.length === 0}
            onClick={() => make(deleting(selected))}
          />
          <IconButton
            label={words.undo}
            icon={<ArrowUndo20Regular />}
            disabledFocusable={!canReverse(ledger, 'undo')}
            onClick={() => send({ type: 'edit.undone' })}
          />
          <IconButton
            label={words.redo}
            icon={<ArrowRedo20Regular />}
            disabledFocusable={!canReverse(ledger, 'redo')}
            onClick={() => send({ type: 'edit.redone' })}
          />
          <Button
            appearance="subtle"
            icon={<Flowchart20Regular />}
            disabled={drawing.shapes.length === 0}
            onClick={() => {
              canvas.current?.fitSoon();
              make(arranging(drawing));
            }}
          >
            {words.arrange}
          </Button>
        </>
      )}
    </>
  );
}

function ExportMenu({ editor: { graph, ledger, drawing }, canvas }: ToolsProps): ReactElement {
  const { saveFile } = useServices();
  return (
    <Menu>
      <MenuTrigger disableButtonEnhancement>
        <Button aria-label={words.export} title={words.export} icon={<ArrowDownload20Regular />} />
      </MenuTrigger>
      <MenuPopover>
        <MenuList>
          <MenuItem
            disabled={drawing.shapes.length === 0}
            onClick={() =>
              canvas.current && saveFile(graphFile(graph, 'png', canvas.current.picture()))
            }
          >
            {words.png}
          </MenuItem>
          <MenuItem onClick={() => saveFile(jsonFile(graph, ledger.shown))}>{words.json}</MenuItem>
        </MenuList>
      </MenuPopover>
    </Menu>
  );
}
