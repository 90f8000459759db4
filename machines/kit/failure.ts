import { ApiError, NO_ANSWER } from '../../api/kit/errors';

/** What went wrong, as plain data that a view can put into words. */
export interface Failure {
  status: number;
  code: string;
  message: string;
  /** The part of the request at fault. */
  field?: string;
  /** For a refused query: why, and where. */
  reason?: string;
  offset?: number;
  /** The values that the message names. */
  args?: string[];
}

export function toFailure(error: unknown): Failure {
  if (!(error instanceof ApiError)) {
    const message = error instanceof Error ? error.message : String(error);
    return { status: NO_ANSWER, code: 'UNEXPECTED', message };
  }
  const { field, args, invalid_reason: reason, invalid_trigger_offset: offset } = error.details;
  const { status, code, message } = error;
  return { status, code, message, field, reason, offset, args };
}

/** For the `params` of an action on `onError`. */
export function failureOf({ event }: { event: { error: unknown } }): Failure {
  return toFailure(event.error);
}

/** Whether the same request may well succeed a moment later. */
export function isTransient({ status, code }: Failure): boolean {
  return code === 'NO_ANSWER' || status === 429 || (status >= 502 && status <= 504);
}
