import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { Heading, Muted, Row, Spacer, Stack, Surface } from './layout';

const Frame = styled(Surface)`
  display: flex;
  flex: none;
  flex-direction: column;
  gap: 12px;
  min-width: 0;
  padding: 14px 16px 16px;
`;

/** Cards side by side, where the page is wide enough. */
export const CardColumns = styled.div<{ $widths?: string }>`
  display: grid;
  flex: none;
  grid-template-columns: ${({ $widths = 'minmax(0, 1fr) minmax(0, 1fr)' }) => $widths};
  align-items: start;
  gap: 12px;

  @container page (max-width: 860px) {
    grid-template-columns: minmax(0, 1fr);
  }
`;

interface CardProps {
  title: string;
  hint?: string;
  actions?: ReactNode;
  children?: ReactNode;
}

/** A titled section of a page. */
export function Card({ title, hint, actions, children }: CardProps): ReactElement {
  return (
    <Frame as="section" aria-label={title}>
      <Row>
        <Stack $gap={2}>
          <Heading>{title}</Heading>
          {hint && <Muted>{hint}</Muted>}
        </Stack>
        <Spacer />
        <Row style={{ flex: 'none' }}>{actions}</Row>
      </Row>
      {children}
    </Frame>
  );
}
