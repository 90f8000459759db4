import { tokens } from '@fluentui/react-components';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { revealControls } from './format';
import { Muted, Row, Spacer, TextLink } from './layout';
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
  /** The list that it belongs to. */
  parent?: { title: string; path: string };
  /** Beside the title. */
  badges?: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}

export function Page({
  title,
  subtitle,
  parent,
  badges,
  actions,
  children,
}: PageProps): ReactElement {
  return (
    <Frame>
      <title>{`${revealControls(title)} · ${kitMessages.product}`}</title>
      <Row $gap={12}>
        {parent && (
          <>
            <TextLink href={parent.path} style={{ flex: 'none' }}>
              {parent.title}
            </TextLink>
            <Muted aria-hidden>/</Muted>
          </>
        )}
        <PageTitle>{revealControls(title)}</PageTitle>
        {badges}
        {subtitle && <Muted>{subtitle}</Muted>}
        <Spacer />
        <Row style={{ flex: 'none' }}>{actions}</Row>
      </Row>
      {children}
    </Frame>
  );
}
