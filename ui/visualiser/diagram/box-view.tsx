import { createContext, useContext, type ReactElement } from 'react';
import { css, styled } from 'styled-components';
import { Link } from 'wouter';
import { useColors } from '../../kit/colors';
import { BOX_PADDING, TEXT, TITLE } from './boxes';
import type { PlacedBox } from './geometry';
import { paletteOf } from './palette';

export interface Highlight {
  /** The paths of the active states. */
  paths: readonly string[];
  /** The transitions that were just taken. */
  transitionIds: readonly string[];
}

/** Passed by context: changing a node's own props would make Cytoscape remove and add it again. */
export const HighlightContext = createContext<Highlight>({ paths: [], transitionIds: [] });

const KINDS = {
  state: '',
  final: 'outline: 1px solid var(--border); outline-offset: -5px;',
  group: '',
  parallel: '',
  region: 'border-style: dashed;',
  anyState:
    'border-style: dashed; background: var(--paper); > b { font-weight: 400; font-style: italic; }',
  initial: 'padding: 0; border: 0; background: currentcolor;',
  label: 'padding: 0 3px; border: 0; border-radius: 3px; background: var(--paper);',
} satisfies Record<PlacedBox['kind'], string>;

const Frame = styled.div<{ $kind: PlacedBox['kind']; $isContainer: boolean }>`
  box-sizing: border-box;
  padding: 0 ${BOX_PADDING - 1}px;
  border: 1px solid var(--border);
  border-radius: 8px;
  background: ${({ $isContainer }) => ($isContainer ? 'none' : 'var(--fill)')};
  font-size: ${TEXT.size}px;
  line-height: ${TEXT.lineHeight}px;
  white-space: pre;

  > b {
    display: block;
    width: fit-content;
    margin: 5px 0;
    font-size: ${TITLE.size}px;
    line-height: ${TITLE.height - 11}px;
    pointer-events: auto;
    ${({ $isContainer }) =>
      $isContainer &&
      css`
        background: var(--paper);
      `}
  }

  ${({ $kind }) => KINDS[$kind]}

  &[data-active='true'] {
    border-color: var(--active);
    box-shadow: 0 0 0 ${({ $isContainer }) => ($isContainer ? 1 : 2)}px var(--active);
    background: ${({ $isContainer }) => ($isContainer ? 'none' : 'var(--active-fill)')};
  }

  [data-taken='true'] {
    background: var(--active-fill);
    font-weight: 700;
  }

  a {
    color: inherit;
  }
`;

export function BoxView({ box }: { box: PlacedBox }): ReactElement {
  const { paths, transitionIds } = useContext(HighlightContext);
  const palette = paletteOf(useColors());
  const { kind, title, path, description, lines, width, height, isContainer } = box;
  const style = {
    width,
    height,
    color: palette.title,
    fontFamily: palette.font,
    '--paper': palette.paper,
    '--fill': palette.fill,
    '--border': palette.border,
    '--active': palette.active,
    '--active-fill': palette.activeFill,
  };
  return (
    <Frame
      $kind={kind}
      $isContainer={isContainer}
      style={style}
      data-state={path}
      data-active={path && paths.includes(path)}
    >
      {title && <b title={description}>{title}</b>}
      {lines.map(({ text, kind: lineKind, transitionId = '', machineId }, index) => (
        <div
          key={`${index} ${text}`}
          data-taken={transitionIds.includes(transitionId)}
          style={{ color: palette.lines[lineKind] }}
        >
          {machineId ? <Link href={`/machines/${machineId}`}>{text}</Link> : text}
        </div>
      ))}
    </Frame>
  );
}
