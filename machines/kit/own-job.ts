import { fromCallback, type EventObject } from 'xstate';
import { toFailure, type Failure } from './failure';

export interface JobOwnerInput {
  start: () => Promise<{ job_id: string }>;
  cancel: (jobId: string) => Promise<unknown>;
  onStarted: (jobId: string) => void;
  onRefused: (failure: Failure) => void;
}

/**
 * Starts a server job and cancels it when the invoking state is left, for whatever reason. Exit
 * actions would not do: they are skipped when a whole actor stops. The start is never aborted,
 * since the job would then run on under an id that nobody knows.
 */
export const ownJob = fromCallback<EventObject, JobOwnerInput>(({ input }) => {
  let isOwned = true;
  const started = input.start();
  started.then(
    ({ job_id }) => isOwned && input.onStarted(job_id),
    (error: unknown) => isOwned && input.onRefused(toFailure(error)),
  );
  return () => {
    isOwned = false;
    // A job that cannot be cancelled expires by itself.
    started.then(({ job_id }) => input.cancel(job_id)).catch(() => undefined);
  };
});
