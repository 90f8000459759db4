import { tokens } from '@fluentui/react-components';
import { Eye16Regular, Warning16Filled } from '@fluentui/react-icons';
import { useMemo, type ReactElement } from 'react';
import { styled } from 'styled-components';
import type { ActorRefFrom } from 'xstate';
import type { TreeNode } from '../../../api/investigate/process-tree';
import type { processTreeMachine } from '../../../machines/investigate/process-tree.machine';
import {
  layOut,
  type PlacedGroup,
  type PlacedProcess,
  type Tree,
} from '../../../machines/investigate/tree-rules';
import { formatClockTime, formatNumber, revealControls } from '../../kit/format';
import { GraphCanvas } from '../../kit/graph-canvas';
import { Muted, Row, Truncated } from '../../kit/layout';
import { investigateMessages } from '../messages';
import { nameOf } from '../results/panel-parts';

const { analysis: words } = investigateMessages;

const NODE = { width: 150, height: 44 };
const SPACING = { x: 190, y: 56 };

const Frame = styled.div`
  position: relative;
  width: ${NODE.width}px;
  height: ${NODE.height}px;

  button {
    all: unset;
    box-sizing: border-box;
    border: 1px solid ${tokens.colorNeutralStrokeAccessible};
    background: ${tokens.colorNeutralBackground1};
    cursor: pointer;
    pointer-events: auto;
  }

  button:focus-visible {
    outline: 2px solid ${tokens.colorStrokeFocus2};
    outline-offset: 2px;
  }

  > button:first-child {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    width: 100%;
    height: 100%;
    padding: 0 16px 0 8px;
    border-radius: ${tokens.borderRadiusLarge};
    font-size: 13px;
    font-weight: ${tokens.fontWeightSemibold};
    line-height: 17px;
    white-space: nowrap;
  }

  > button[data-inferred='true'] {
    border-style: dashed;
  }

  > button[data-group] {
    box-shadow:
      3px 3px 0 -1px ${tokens.colorNeutralBackground1},
      3px 3px 0 0 ${tokens.colorNeutralStrokeAccessible};
  }

  > button[aria-pressed='true'] {
    border-color: ${tokens.colorBrandStroke1};
    background: ${tokens.colorBrandBackground2};
    box-shadow: 0 0 0 1.5px ${tokens.colorBrandStroke1};
  }

  > button + button {
    position: absolute;
    top: 10px;
    right: -12px;
    min-width: 24px;
    padding: 0 4px;
    border-radius: 12px;
    font-size: 11px;
    line-height: 22px;
    text-align: center;
  }

  svg {
    flex: none;
  }

  ${Muted} {
    font-weight: ${tokens.fontWeightRegular};
  }
`;

type Send = ActorRefFrom<typeof processTreeMachine>['send'];

interface ProcessTreeProps {
  tree: Tree;
  selectedGuid: string;
  send: Send;
}

export function ProcessTree({ tree, selectedGuid, send }: ProcessTreeProps): ReactElement {
  const placed = useMemo(() => layOut(tree), [tree]);
  const nodes = placed.map((each) => ({
    id: each.id,
    position: { x: each.column * SPACING.x, y: each.row * SPACING.y },
    content:
      'members' in each ? (
        <GroupNode group={each} send={send} />
      ) : (
        <ProcessNode node={each} isSelected={each.id === selectedGuid} send={send} />
      ),
  }));
  const edges = placed.flatMap(({ id, parentId }) =>
    parentId ? [{ source: parentId, target: id, isEmphasised: tree.spine.includes(id) }] : [],
  );
  return (
    <GraphCanvas label={words.tree} nodes={nodes} edges={edges} homeId={tree.spine.at(-1) ?? ''} />
  );
}

function ProcessNode({
  node,
  isSelected,
  send,
}: {
  node: PlacedProcess;
  isSelected: boolean;
  send: Send;
}): ReactElement {
  const { id: guid, process, hiddenChildren, canFold } = node;
  const toggle = canFold
    ? ({ label: words.fold(nameOf(process)), text: '−', type: 'node.folded' } as const)
    : ({
        label: words.unfold(hiddenChildren, nameOf(process)),
        text: `+${formatNumber(hiddenChildren)}`,
        type: 'node.unfolded',
      } as const);
  return (
    <Frame>
      <button
        type="button"
        title={revealControls(process.process_cmdline?.[0] ?? process.process_name ?? '')}
        aria-pressed={isSelected}
        data-inferred={process.inferred}
        onClick={() => send({ type: 'node.selected', guid })}
      >
        <Name process={process} />
        <Muted>
          {process.inferred ? words.notRecorded : formatClockTime(process.device_timestamp)}
        </Muted>
      </button>
      {(canFold || hiddenChildren > 0) && (
        <button
          type="button"
          aria-label={toggle.label}
          title={toggle.label}
          onClick={() => send({ type: toggle.type, guid })}
        >
          {toggle.text}
        </button>
      )}
    </Frame>
  );
}

function GroupNode({
  group: { id, members },
  send,
}: {
  group: PlacedGroup;
  send: Send;
}): ReactElement {
  const [first] = members;
  return (
    <Frame>
      <button type="button" data-group onClick={() => send({ type: 'group.opened', groupId: id })}>
        {first && <Name process={first} />}
        <Muted>{words.alike(members.length)}</Muted>
      </button>
    </Frame>
  );
}

function Name({ process }: { process: TreeNode }): ReactElement {
  return (
    <Row as="span" $gap={4}>
      {process.alert_id && (
        <Warning16Filled aria-label={words.alerted} color={tokens.colorStatusDangerForeground1} />
      )}
      {process.hits && !process.alert_id && <Eye16Regular aria-label={words.watched} />}
      <Truncated>{nameOf(process)}</Truncated>
    </Row>
  );
}
