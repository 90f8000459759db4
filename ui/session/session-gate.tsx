import { useSelector } from '@xstate/react';
import { lazy, Suspense, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { sessionMachine } from '../../machines/session/session.machine';
import type { Workspace } from '../../machines/session/workspace';
import { LoadingState } from '../kit/states';
import { useFlow } from '../kit/use-flow';

const Entrance = lazy(() => import('./entrance'));

const Keep = styled.div`
  height: 100%;
`;

interface SessionGateProps {
  children: (workspace: Workspace, signOut: () => void) => ReactNode;
}

/** Shows its children to a signed-in user. When a session expires they are hidden, not unmounted. */
export function SessionGate({ children }: SessionGateProps): ReactElement {
  const actor = useFlow(sessionMachine, {});
  const workspace = useSelector(actor, ({ context }) => context.workspace);
  const isActive = useSelector(actor, (state) => state.matches({ signedIn: 'active' }));
  const isOpening = useSelector(actor, (state) => state.hasTag('opening'));
  const { loginId, currentOrgKey } = workspace?.session ?? {};

  return (
    <>
      {workspace && (
        // Another user or organisation starts afresh: every actor of the old one stops.
        <Keep key={`${loginId}/${currentOrgKey}`} hidden={!isActive}>
          {children(workspace, () => actor.send({ type: 'signOut.requested' }))}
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
