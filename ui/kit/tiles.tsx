import { tokens } from '@fluentui/react-components';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { Muted, Surface, TextLink } from './layout';

/** A row of headline figures. */
export const Tiles = styled.div`
  display: flex;
  flex: none;
  gap: 12px;
  min-height: 86px;
`;

const Frame = styled(Surface)`
  display: flex;
  flex: 1 1 0;
  flex-direction: column;
  gap: 4px;
  min-width: 0;
  padding: 10px 12px;
  font-size: ${tokens.fontSizeBase200};
`;

const Figure = styled.span`
  display: flex;
  flex-direction: column;
  color: inherit;

  strong {
    font-size: ${tokens.fontSizeBase600};
    font-weight: ${tokens.fontWeightSemibold};
    line-height: 28px;
  }
`;

export const Dot = styled.span<{ $color: string }>`
  display: inline-block;
  width: 8px;
  height: 8px;
  margin-right: 6px;
  border-radius: 50%;
  background: ${({ $color }) => $color};
`;

interface TileProps {
  label: string;
  value: string;
  /** The list behind the figure. */
  link?: string;
  color?: string;
  children?: ReactNode;
}

export function Tile({ label, value, link, color, children }: TileProps): ReactElement {
  const figure = (
    <Figure>
      <Muted>
        {color && <Dot $color={color} />}
        {label}
      </Muted>{' '}
      <strong>{value}</strong>
    </Figure>
  );
  return (
    <Frame>
      {link ? (
        <TextLink href={link} style={{ color: 'inherit' }}>
          {figure}
        </TextLink>
      ) : (
        figure
      )}
      {children}
    </Frame>
  );
}
