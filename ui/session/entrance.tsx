import { Button, Dialog, DialogSurface, tokens } from '@fluentui/react-components';
import { useSelector } from '@xstate/react';
import type { ReactElement } from 'react';
import type { ActorRefFrom } from 'xstate';
import type { sessionMachine } from '../../machines/session/session.machine';
import { Paragraph, Row } from '../kit/layout';
import { FailureNotice } from '../kit/notice';
import { FailureState, LoadingState } from '../kit/states';
import { Doorway, Titled } from './doorway';
import { LicenceText } from './licence-link';
import { sessionMessages } from './messages';
import { SecondFactorStep } from './second-factor-step';
import { SignInForm } from './sign-in-form';

const { signIn, licence: licenceWords, unavailable } = sessionMessages;

interface EntranceProps {
  actor: ActorRefFrom<typeof sessionMachine>;
}

/** Everything before the console. Over an expired session it is a dialog, above any that is open. */
export default function Entrance({ actor }: EntranceProps): ReactElement {
  const isReturning = useSelector(actor, ({ context }) => context.workspace !== undefined);
  if (!isReturning) {
    return (
      <Doorway>
        <Step actor={actor} />
      </Doorway>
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
  const { failure, challenge, licence, workspace } = state.context;
  const signOut = (): void => actor.send({ type: 'signOut.requested' });

  if (state.hasTag('opening')) return <LoadingState />;
  if (challenge && state.children.confirm)
    return <SecondFactorStep actor={state.children.confirm} challenge={challenge} />;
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
        <LicenceText {...licence} />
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
