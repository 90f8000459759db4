import { z } from 'zod';
import './zod-config';

export const errorBody = z.object({
  success: z.literal(false),
  error_code: z.string(),
  message: z.string(),
  /** The part of the request at fault, such as `terms.fields[0]`. */
  field: z.string().optional(),
  invalid_value: z.string().optional(),
  known_values: z.array(z.string()).optional(),
  /** For a refused query: the marker that the SDK looks for, the cause, and its place. */
  reason: z.literal('query_malformed_syntax').optional(),
  invalid_reason: z.string().optional(),
  invalid_trigger_offset: z.int().optional(),
  /** The values that the message names. */
  args: z.array(z.string()).optional(),
  retry_after_seconds: z.int().optional(),
});

export type ErrorBody = z.output<typeof errorBody>;
export type ErrorDetails = Omit<ErrorBody, 'success' | 'error_code' | 'message'>;

/** The status of a call that got no answer at all. */
export const NO_ANSWER = 0;

/** A refusal: handlers throw it, and the client throws it again on the other side. */
export class ApiError extends Error {
  override readonly name = 'ApiError';

  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
    readonly details: ErrorDetails = {},
  ) {
    super(message);
  }

  toBody(): ErrorBody {
    return { success: false, error_code: this.code, message: this.message, ...this.details };
  }
}

export function badRequest(code: string, message: string, details?: ErrorDetails): ApiError {
  return new ApiError(400, code, message, details);
}

export function notFound(what: string): ApiError {
  return new ApiError(404, 'NOT_FOUND', `${what} was not found.`);
}

export function hasStatus(error: unknown, ...statuses: number[]): error is ApiError {
  return error instanceof ApiError && statuses.includes(error.status);
}
