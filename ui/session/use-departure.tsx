import { useSelector } from '@xstate/react';
import { lazy, Suspense, type ReactNode } from 'react';
import { departureMachine, type Departure } from '../../machines/session/departure.machine';
import { useFlow } from '../kit/use-flow';

const UnsavedDialog = lazy(() => import('./unsaved-dialog'));

interface DepartureGuard {
  /** Goes at once, or once the user has agreed to lose the page's unsaved changes. */
  depart: (go: Departure['go']) => void;
  warning: ReactNode;
}

/** For a way out of a page that is no link, and that the page therefore cannot hold. */
export function useDeparture(): DepartureGuard {
  const actor = useFlow(departureMachine, {});
  const isWarning = useSelector(actor, (state) => state.matches('warning'));
  return {
    depart: (go) => actor.send({ type: 'departure.requested', go }),
    warning: (
      <Suspense>
        {isWarning && (
          <UnsavedDialog
            leave={() => actor.send({ type: 'departure.confirmed' })}
            stay={() => actor.send({ type: 'departure.cancelled' })}
          />
        )}
      </Suspense>
    ),
  };
}
