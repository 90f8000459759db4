import { NO_ANSWER } from '../../api/kit/errors';
import type { Failure } from '../../machines/kit/failure';
import { SUPPORT_MARKER } from '../../machines/kit/toast.machine';
import { kitMessages } from './messages';

export const SUPPORT_PATH = '/help';

export interface Explanation {
  title: string;
  /** May hold the support marker. */
  detail: string;
  /** Whether the same request is worth sending again. */
  canRetry: boolean;
}

const { failures, queryReasons } = kitMessages;

/** The one mapping from a failure to words, for searches, panels and forms alike. */
export function explainFailure({ status, code, message, reason }: Failure): Explanation {
  if (reason !== undefined) {
    const title = Object.entries(queryReasons).find(([known]) => known === reason)?.[1];
    return { title: title ?? queryReasons.UNKNOWN, detail: message, canRetry: false };
  }
  if (status === 429) {
    const detail = code === 'TOO_MANY_ATTEMPTS' ? message : failures.tooManyDetail;
    return { title: failures.tooMany, detail, canRetry: true };
  }
  if (code === 'NO_ANSWER' || (status >= 502 && status <= 504)) {
    return { title: failures.unavailable, detail: failures.unavailableDetail, canRetry: true };
  }
  if (status >= 500 || status === NO_ANSWER) {
    return { title: failures.generic, detail: failures.tryLater, canRetry: true };
  }
  if (status === 403) return { title: failures.forbidden, detail: message, canRetry: false };
  const title = status === 404 ? failures.notFound : failures.refused;
  return { title, detail: message, canRetry: status !== 400 };
}

export function splitSupportMarker(message: string): { text: string; offersSupport: boolean } {
  const text = message.replaceAll(SUPPORT_MARKER, '').trim();
  return { text, offersSupport: message.includes(SUPPORT_MARKER) };
}

/** A failure as a plain sentence, to follow what could not be done. */
export function describeCause(failure: Failure): string {
  return splitSupportMarker(explainFailure(failure).detail).text;
}
