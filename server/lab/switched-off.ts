import type { MiddlewareHandler } from 'hono';
import { ApiError } from '../../api/kit/errors';
import { LAB } from '../../api/lab/access';

/** No grant would help, so the refusal says what would. */
export const refuseLabCalls: MiddlewareHandler = (http, next) => {
  if (!http.req.path.startsWith(LAB)) return next();
  throw new ApiError(403, 'LAB_OFF', 'The lab is off. To use it, start the server with --lab.');
};
