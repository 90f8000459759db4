import { useCallback, useEffect } from 'react';
import { errorLogMachine } from '../../machines/session/error-log.machine';
import { useFlow } from '../kit/use-flow';

/** Logs what nothing caught, and returns the way to log what a boundary did. */
export function useErrorLog(): (error: unknown) => void {
  const actor = useFlow(errorLogMachine, {});
  const log = useCallback(
    (error: unknown) => {
      if (error instanceof Error)
        actor.send({ type: 'error.caught', message: error.stack ?? String(error) });
    },
    [actor],
  );
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener('error', (event) => log(event.error), { signal });
    addEventListener('unhandledrejection', (event) => log(event.reason), { signal });
    return () => listening.abort();
  }, [log]);
  return log;
}
