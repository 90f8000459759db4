// The frame of every page that stands outside the console.
import { tokens } from '@fluentui/react-components';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { Stack, Surface } from '../kit/layout';
import { Logo } from '../kit/logo';
import { kitMessages } from '../kit/messages';
import { PageTitle } from '../kit/page';

const Centre = styled.main`
  display: grid;
  box-sizing: border-box;
  height: 100%;
  padding: 24px;
  overflow: auto;
  place-items: center;
`;

const Card = styled(Surface)`
  width: 420px;
  padding: 32px;
  box-shadow: ${tokens.shadow8};
`;

export function Doorway({ children }: { children: ReactNode }): ReactElement {
  return (
    <Centre>
      <Card>{children}</Card>
    </Centre>
  );
}

export function Titled({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <Stack $gap={16}>
      <title>{`${title} · ${kitMessages.product}`}</title>
      <Logo />
      <PageTitle>{title}</PageTitle>
      {children}
    </Stack>
  );
}
