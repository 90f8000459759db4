import { Spinner, tokens } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { NODE_SIZE } from '../../../api/threat-tracer/placement';
import { isGroup, type Shape } from '../../../machines/threat-tracer/drawing';
import { Muted, Row, Stack, Truncated } from '../../kit/layout';
import { NodeIcon, wordsOn } from '../node-look';

const Box = styled(Row)`
  box-sizing: border-box;
  width: ${NODE_SIZE.width}px;
  height: ${NODE_SIZE.height}px;
  padding: 0 8px;
  border: 1px solid ${tokens.colorNeutralStrokeAccessible};
  border-radius: ${tokens.borderRadiusLarge};
  background: ${tokens.colorNeutralBackground1};
  font-size: 13px;
  line-height: 17px;

  ${Muted} {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  &[data-group='true'] {
    box-shadow:
      4px 4px 0 -1px ${tokens.colorNeutralBackground1},
      4px 4px 0 0 ${tokens.colorNeutralStrokeAccessible};
  }

  &[data-selected='true'] {
    outline: 2px solid ${tokens.colorBrandStroke1};
    outline-offset: -1px;
    background: ${tokens.colorBrandBackground2};
  }

  &[data-dimmed='true'] {
    opacity: 0.3;
  }
`;

interface FaceProps {
  shape: Shape;
  isSelected: boolean;
  isDimmed: boolean;
  isExploring: boolean;
}

/** The pointer passes through it to the canvas, which drags and selects. */
export function Face({ shape, isSelected, isDimmed, isExploring }: FaceProps): ReactElement {
  const [title, caption] = wordsOn(shape);
  return (
    <Box data-group={isGroup(shape)} data-selected={isSelected} data-dimmed={isDimmed}>
      {isExploring ? <Spinner size="extra-small" /> : <NodeIcon type={shape.type} />}
      <Stack $gap={0}>
        <Truncated as="strong">{title}</Truncated>
        <Muted>{caption}</Muted>
      </Stack>
    </Box>
  );
}
