import { useEffect } from 'react';
import type { Failure } from '../../machines/kit/failure';
import { useServices } from '../kit/use-flow';

/** Says once what could not be done. The page itself has the cause, and the way to try again. */
export function useFailureToast(failure: Failure | undefined, message: string): void {
  const { notifications } = useServices();
  // A refused query is shown at the query, and a missing graph has its own page.
  const hasFailed = failure !== undefined && failure.reason === undefined && failure.status !== 404;
  useEffect(() => {
    if (hasFailed) notifications.send({ message, isError: true });
  }, [hasFailed, message, notifications]);
}
