import type { MiddlewareHandler } from 'hono';
import { ApiError } from '../../api/kit/errors';
import { LAB } from '../../api/lab/access';
import { isOperator } from '../access/operators';
import type { HttpEnvironment } from '../kit/http/pipeline';
import type { World } from '../kit/world';

/** The pipeline refuses everyone. The operator, whom no grant would help, is told what would. */
export function explainLabIsOff({ store }: World): MiddlewareHandler<HttpEnvironment> {
  return async (http, next) => {
    await next();
    if (http.res.status !== 403 || !http.req.path.startsWith(LAB)) return;
    const caller = http.get('caller');
    if (caller && isOperator(store.records, caller.principal))
      throw new ApiError(403, 'LAB_OFF', 'The lab is off. To use it, start the server with --lab.');
  };
}
