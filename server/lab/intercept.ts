// Stands before every API call while the lab is on: it brings about the faults, and keeps the log.
import { setTimeout as wait } from 'node:timers/promises';
import type { Context, MiddlewareHandler, Next } from 'hono';
import { getCookie } from 'hono/cookie';
import { routePath } from 'hono/route';
import { NO_ANSWER } from '../../api/kit/errors';
import { toIso } from '../../api/kit/time-range';
import { LAB } from '../../api/lab/access';
import { isJobFault, type Fault } from '../../api/lab/faults';
import type { LoggedBody, LoggedRequest } from '../../api/lab/request-log';
import { copyForBackup } from '../../api/lab/snapshots';
import { wantsPage } from '../kit/http/console-files';
import { SESSION_COOKIE, type HttpEnvironment } from '../kit/http/pipeline';
import { answerOf } from './faulty-answers';
import type { Lab } from './lab';
import { peekAt } from './request-log';
import { pathWithoutSecrets, withoutSecrets } from './secrets';

/** A fault must always leave a way to remove it. */
const SPARED = [LAB, copyForBackup.path, '/static/', '/favicon.ico'];

export function intercept({ faults, log, clock }: Lab): MiddlewareHandler<HttpEnvironment> {
  return async (http, next) => {
    const { method, path, raw } = http.req;
    const isPage = method === 'GET' && wantsPage(http);
    if (isPage || SPARED.some((start) => path.startsWith(start))) return next();

    const [time, started] = [toIso(clock.now()), performance.now()];
    const caller = callerOf(http);
    const request = await peekAt(raw);
    const fault = faults.take({ method, path, hasKey: caller === 'API_KEY' });
    await (fault ? bringAbout(fault, http, next) : next());

    const response = await peekAt(http.res);
    log.add({
      time,
      method,
      path: pathWithoutSecrets(path, routePath(http)) + withoutSecrets(new URL(raw.url).search),
      caller,
      user_agent: http.req.header('User-Agent') ?? '',
      status: fault?.kind === 'DROP' ? NO_ANSWER : http.res.status,
      outcome: fault ? 'FAULT' : outcomeOf(http.res, response),
      fault: fault?.kind,
      duration_ms: Math.round(performance.now() - started),
      request,
      response,
    });
  };
}

async function bringAbout(fault: Fault, http: Context<HttpEnvironment>, next: Next): Promise<void> {
  const { kind, delay_ms } = fault;
  // Real time, whatever the lab's clock does. It ends early for a caller that has given up.
  if (delay_ms > 0)
    await wait(delay_ms, undefined, { signal: http.req.raw.signal, ref: false }).catch(() => null);
  if (isJobFault(kind)) http.set('jobFault', kind);

  const answer = kind === 'DROP' ? new Response(null, { status: 502 }) : answerOf(fault);
  if (!answer || fault.is_carried_out) await next();
  if (kind === 'DROP') http.env.incoming?.socket.destroy();
  if (!answer) return;
  // Otherwise the real answer's headers would be copied to this one.
  http.res = undefined;
  http.res = answer;
}

function callerOf(http: Context): LoggedRequest['caller'] {
  if (http.req.header('X-Auth-Token') !== undefined) return 'API_KEY';
  return getCookie(http, SESSION_COOKIE) ? 'CONSOLE' : 'ANONYMOUS';
}

function outcomeOf({ status }: Response, body: LoggedBody | undefined): LoggedRequest['outcome'] {
  if (status === 404 && body?.text.includes('"error_code":"UNKNOWN_ROUTE"')) return 'UNKNOWN_ROUTE';
  return status < 400 ? 'ANSWERED' : 'REFUSED';
}
