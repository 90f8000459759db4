import { Button, Dialog, DialogSurface, tokens } from '@fluentui/react-components';
import { useSelector } from '@xstate/react';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import type { ActorRefFrom } from 'xstate';
import type { sessionMachine } from '../../machines/session/session.machine';
import { Muted, Paragraph, Row, Stack, Surface } from '../kit/layout';
import { Logo } from '../kit/logo';
import { kitMessages } from '../kit/messages';
import { FailureNotice } from '../kit/notice';
import { PageTitle } from '../kit/page';
import { FailureState, LoadingState } from '../kit/states';
import { sessionMessages } from './messages';
import { SignInForm } from './sign-in-form';

const { signIn, licence: licenceWords, unavailable } = sessionMessages;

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

interface EntranceProps {
  actor: ActorRefFrom<typeof sessionMachine>;
}

/** Everything before the console. Over an expired session it is a dialog, above any that is open. */
export default function Entrance({ actor }: EntranceProps): ReactElement {
  const isReturning = useSelector(actor, ({ context }) => context.workspace !== undefined);
  if (!isReturning) {
    return (
      <Centre>
        <Card>
          <Step actor={actor} />
        </Card>
      </Centre>
    );
  }
  return (
    <Dialog open modalType="alert">
      <DialogSurface
        aria-label={signIn.again}
        style={{ width: 484, padding: 32 }}
        backdrop={{ style: { background: tokens.colorNeutralBackground2 } }}
      >
        <Step actor={actor} />
      </DialogSurface>
    </Dialog>
  );
}

function Step({ actor }: EntranceProps): ReactElement {
  const state = useSelector(actor, (snapshot) => snapshot);
  const { failure, licence, workspace } = state.context;
  const signOut = (): void => actor.send({ type: 'signOut.requested' });

  if (state.hasTag('opening')) return <LoadingState />;
  if (state.matches({ signedIn: 'unavailable' }) && failure) {
    return (
      <Titled title={unavailable.title}>
        <FailureState failure={failure} retry={() => actor.send({ type: 'load.retried' })} />
        <Button onClick={signOut}>{unavailable.signOut}</Button>
      </Titled>
    );
  }
  if (state.matches('signedIn') && licence) {
    return (
      <Titled title={licenceWords.title}>
        <Muted>{licenceWords.version(licence.version)}</Muted>
        {licence.paragraphs.map((paragraph) => (
          <Paragraph key={paragraph}>{paragraph}</Paragraph>
        ))}
        {failure && <FailureNotice failure={failure} />}
        <Row>
          <Button
            appearance="primary"
            disabledFocusable={!state.can({ type: 'licence.accepted' })}
            onClick={() => actor.send({ type: 'licence.accepted' })}
          >
            {licenceWords.accept}
          </Button>
          <Button onClick={signOut}>{licenceWords.decline}</Button>
        </Row>
      </Titled>
    );
  }
  return (
    <Titled title={workspace ? signIn.again : signIn.title}>
      {workspace && <Paragraph>{signIn.expired}</Paragraph>}
      <SignInForm
        knownUsername={workspace?.session.loginName}
        failure={failure}
        isBusy={!state.matches('signedOut')}
        submit={(credentials) => actor.send({ type: 'credentials.submitted', credentials })}
      />
    </Titled>
  );
}

function Titled({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <Stack $gap={16}>
      <title>{`${title} · ${kitMessages.product}`}</title>
      <Logo />
      <PageTitle>{title}</PageTitle>
      {children}
    </Stack>
  );
}
