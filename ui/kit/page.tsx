import { tokens } from '@fluentui/react-components';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { Muted, Row, Spacer } from './layout';
import { kitMessages } from './messages';

const Frame = styled.div`
  display: flex;
  flex-direction: column;
  gap: 12px;
  box-sizing: border-box;
  height: 100%;
  padding: 16px 20px;
  overflow: auto;
  container: page / inline-size;
`;

export const PageTitle = styled.h1`
  margin: 0;
  font-size: ${tokens.fontSizeBase500};
  font-weight: ${tokens.fontWeightSemibold};
  line-height: 32px;
`;

interface PageProps {
  title: string;
  subtitle?: string;
  actions?: ReactNode;
  children: ReactNode;
}

export function Page({ title, subtitle, actions, children }: PageProps): ReactElement {
  return (
    <Frame>
      <title>{`${title} · ${kitMessages.product}`}</title>
      <Row $gap={12}>
        <PageTitle>{title}</PageTitle>
        {subtitle && <Muted>{subtitle}</Muted>}
        <Spacer />
        <Row>{actions}</Row>
      </Row>
      {children}
    </Frame>
  );
}
