import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { Heading, Row, Spacer, Surface } from '../kit/layout';

const Card = styled(Surface)`
  display: flex;
  flex-direction: column;
  gap: 12px;
  box-sizing: border-box;
  min-width: 0;
  min-height: 300px;
  padding: 16px 20px;
`;

interface WidgetProps {
  title: string;
  aside?: ReactNode;
  children: ReactNode;
}

export function Widget({ title, aside, children }: WidgetProps): ReactElement {
  return (
    <Card as="section" aria-label={title}>
      <Row>
        <Heading>{title}</Heading>
        <Spacer />
        {aside}
      </Row>
      {children}
    </Card>
  );
}
