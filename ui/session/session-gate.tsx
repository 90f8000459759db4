import { useFocusFinders } from '@fluentui/react-components';
import { useSelector } from '@xstate/react';
import { lazy, Suspense, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';
import type { Destination } from '../../machines/session/organisation-links';
import { sessionMachine } from '../../machines/session/session.machine';
import type { Workspace } from '../../machines/session/workspace';
import { LoadingState } from '../kit/states';
import { Toasts } from '../kit/toasts';
import { useFlow } from '../kit/use-flow';
import { useDeparture } from './use-departure';

const Entrance = lazy(() => import('./entrance'));
const RefusedSwitchDialog = lazy(() => import('./refused-switch-dialog'));

const Keep = styled.div`
  height: 100%;
`;

export interface SessionControls {
  workspace: Workspace;
  signOut: () => void;
  switchTo: (destination: Destination) => void;
}

interface SessionGateProps {
  children: (controls: SessionControls) => ReactNode;
}

/** Shows its children to a signed-in user. When a session expires they are hidden, not unmounted. */
export function SessionGate({ children }: SessionGateProps): ReactElement {
  const actor = useFlow(sessionMachine, {});
  const workspace = useSelector(actor, ({ context }) => context.workspace);
  const isActive = useSelector(actor, (state) => state.matches({ signedIn: 'active' }));
  const isOpening = useSelector(actor, (state) => state.hasTag('opening'));
  const switcher = useSelector(actor, ({ children: running }) => running.switcher);
  const refused = useSelector(switcher, (state) =>
    state?.matches('refused') ? state.context : undefined,
  );
  const { depart, warning } = useDeparture();
  // Keeps Fluent's focus manager alive. If it went with the console while a dialog was closing,
  // the next page would stay hidden from screen readers.
  useFocusFinders();
  const { loginId, currentOrgKey } = workspace?.session ?? {};

  return (
    <>
      {workspace && (
        // Another user or organisation starts afresh: every actor of the old one stops.
        <Keep key={`${loginId}/${currentOrgKey}`} hidden={!isActive}>
          {children({
            workspace,
            signOut: () => depart(() => actor.send({ type: 'signOut.requested' })),
            switchTo: (destination) =>
              depart(() => switcher?.send({ type: 'organisation.chosen', destination })),
          })}
          {warning}
          <Suspense>
            {refused?.failure && (
              <RefusedSwitchDialog
                wanted={refused.destination.name}
                own={workspace.session.loginOrgName}
                failure={refused.failure}
                close={() => switcher?.send({ type: 'refusal.dismissed' })}
              />
            )}
          </Suspense>
          <Toasts />
        </Keep>
      )}
      {isOpening && !workspace ? (
        <LoadingState />
      ) : (
        <Suspense>{!isActive && <Entrance actor={actor} />}</Suspense>
      )}
    </>
  );
}
