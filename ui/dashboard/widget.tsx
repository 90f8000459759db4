import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import type { WidgetParams } from '../../machines/dashboard/widget-params';
import { Heading, Row, Spacer, Surface, Truncated } from '../kit/layout';

const Card = styled(Surface)`
  display: flex;
  flex-direction: column;
  gap: 8px;
  box-sizing: border-box;
  height: 100%;
  padding: 12px 0;

  > * {
    padding: 0 16px;
  }
`;

const Body = styled.div`
  display: flex;
  flex: 1;
  flex-direction: column;
  min-height: 0;
  overflow: auto;
  font-size: 13px;
  scrollbar-width: thin;
`;

export interface WidgetProps {
  title: string;
  params: WidgetParams;
}

export function Widget({
  title,
  aside,
  children,
}: {
  title: string;
  aside?: ReactNode;
  children: ReactNode;
}): ReactElement {
  return (
    <Card as="section" aria-label={title}>
      <Row style={{ flex: 'none', whiteSpace: 'nowrap' }}>
        <Heading>
          <Truncated>{title}</Truncated>
        </Heading>
        <Spacer />
        {aside}
      </Row>
      <Body role="group" aria-label={title} tabIndex={0}>
        {children}
      </Body>
    </Card>
  );
}
