import { STATUS_CODES } from 'node:http';
import { ApiError } from '../../api/kit/errors';
import type { Fault } from '../../api/lab/faults';

const RETRY_AFTER_S = 1;

/** What the server itself says with each status. */
const REFUSALS: Record<number, [code: string, message: string]> = {
  400: ['INVALID_REQUEST', 'The request is not valid.'],
  401: ['UNAUTHENTICATED', 'Sign in, or send a valid API key.'],
  403: ['FORBIDDEN', 'You have no access to this organisation.'],
  404: ['NOT_FOUND', 'The resource was not found.'],
  408: ['SEARCH_STOPPED', 'The search was stopped before it finished. Narrow it and try again.'],
  413: ['TOO_LARGE', "This request's body is too large."],
  429: ['RATE_LIMITED', 'There have been too many requests. Wait, and try again.'],
  500: ['INTERNAL_ERROR', 'The server could not handle this request.'],
};

/** The answer that takes the place of the server's, for the kinds of fault that have one. */
export function answerOf(fault: Fault): Response | undefined {
  const { kind, status } = fault;
  if (status === undefined) return undefined;
  const reason = STATUS_CODES[status] ?? 'Error';
  const wait = fault.retry_after_seconds ?? (status === 429 ? RETRY_AFTER_S : undefined);
  const headers = new Headers(wait === undefined ? {} : { 'Retry-After': String(wait) });
  if (kind === 'EMPTY') return new Response(null, { status, headers });
  if (kind === 'HTML') {
    headers.set('Content-Type', 'text/html; charset=utf-8');
    const page = `<!doctype html><title>${status} ${reason}</title><h1>${status} ${reason}</h1>`;
    return new Response(page, { status, headers });
  }

  const [code, message] = REFUSALS[status] ?? [
    reason.toUpperCase().replace(/\W+/g, '_'),
    `${reason}.`,
  ];
  const refusal = new ApiError(status, fault.error_code ?? code, fault.message ?? message, {
    retry_after_seconds: wait,
  });
  return Response.json(fault.body === undefined ? refusal.toBody() : fault.body, {
    status,
    headers,
  });
}
