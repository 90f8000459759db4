import { Code20Regular } from '@fluentui/react-icons';
import { lazy, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { canReveal } from '../../machines/investigate/details.machine';
import { revealControls } from '../kit/format';
import { Mono, Stack } from '../kit/layout';
import { ViewButton } from '../kit/view-button';
import { investigateMessages } from './messages';

const RevealDialog = lazy(() => import('./reveal-dialog'));

const Frame = styled(Stack)`
  align-items: flex-start;
`;

/** A command line, which can be deobfuscated if it is PowerShell's. */
export function CommandLine({ text }: { text: string }): ReactElement {
  return (
    <Frame $gap={6}>
      {canReveal(text) && (
        <ViewButton
          size="small"
          icon={<Code20Regular />}
          dialog={(close) => <RevealDialog input={text} close={close} />}
        >
          {investigateMessages.reveal.open}
        </ViewButton>
      )}
      <Mono>{revealControls(text)}</Mono>
    </Frame>
  );
}
