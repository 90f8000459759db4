import { tokens } from '@fluentui/react-components';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import type { NamedEntity } from '../../../api/threat-tracer/content';
import { revealControls } from '../../kit/format';
import { Muted, Truncated } from '../../kit/layout';
import { tracerMessages } from '../messages';
import { NodeIcon } from '../node-look';

export const RowButton = styled.button`
  all: unset;
  display: flex;
  align-items: center;
  gap: 8px;
  box-sizing: border-box;
  width: 100%;
  min-height: 28px;
  padding: 3px 4px;
  border-radius: ${tokens.borderRadiusMedium};
  font-size: 13px;
  cursor: pointer;

  &:hover {
    background: ${tokens.colorNeutralBackground1Hover};
  }

  &:focus-visible {
    outline: 2px solid ${tokens.colorStrokeFocus2};
  }

  ${Muted} {
    flex: none;
    max-width: 45%;
    margin-left: auto;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
`;

interface NodeButtonProps {
  entity: NamedEntity;
  /** In place of its caption. */
  note?: ReactNode;
  onClick: () => void;
}

export function NodeButton({ entity, note, onClick }: NodeButtonProps): ReactElement {
  const label = revealControls(entity.label);
  return (
    <RowButton
      type="button"
      title={`${tracerMessages.types[entity.type]}: ${label}`}
      onClick={onClick}
    >
      <NodeIcon type={entity.type} />
      <Truncated>{label}</Truncated>
      <Muted>{note ?? revealControls(entity.caption ?? '')}</Muted>
    </RowButton>
  );
}
