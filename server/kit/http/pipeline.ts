import type { HttpBindings } from '@hono/node-server';
import type { Context } from 'hono';
import { getCookie } from 'hono/cookie';
import { ApiError } from '../../../api/kit/errors';
import { ORG_HEADER, type Route } from '../../../api/kit/route';
import type { JobFault } from '../../../api/lab/faults';
import { orgFiles } from '../files';
import type { PlatformWriter } from '../store/collection';
import { ownedReader, ownedWriter } from '../store/owned';
import type { World } from '../world';
import { attachmentHeaders } from './attachment';
import { authorise, checkOwnAccount, notYourOrganisation } from './authorise';
import type { Caller, Gatekeeper } from './gatekeeper';
import type { Commit, Customer, CustomerWriters, Handler } from './handler';
import type { RateLimit } from './rate-limit';
import { readJsonBody, validate } from './validation';

export const SESSION_COOKIE = 'parapet_session';

const FILE_TYPES = /csv|excel|octet-stream|multipart|text\/(?:plain|tab)/i;

/** Requests made in process, as tests make them, have no socket. */
export interface HttpEnvironment {
  Bindings: Partial<HttpBindings>;
  Variables: { caller?: Caller; jobFault?: JobFault };
}

export interface Pipeline {
  world: World;
  gatekeeper: Gatekeeper;
  rateLimit: RateLimit;
  isReadOnly: () => boolean;
  /** Called after a change, which may have queued a job. */
  onChange: (orgKey: string) => void;
}

/** One request, once its caller is known to be allowed. */
interface Visit {
  route: Route;
  caller: Caller | undefined;
  orgKey: string | undefined;
  address: string;
  path: string;
}

/** Every request passes these checks in this order, so no handler can forget one. */
export async function serve(
  pipeline: Pipeline,
  handler: Handler,
  http: Context<HttpEnvironment>,
): Promise<Response> {
  const { route } = handler;
  const { gatekeeper, world } = pipeline;
  const address = http.env.incoming?.socket.remoteAddress?.replace(/^::ffff:/, '') ?? '';
  const caller = gatekeeper.identify({
    address,
    apiToken: http.req.header('X-Auth-Token'),
    sessionToken: getCookie(http, SESSION_COOKIE),
  });
  http.set('caller', caller);
  pipeline.rateLimit.admit(caller?.principal ?? address);
  const { org: orgInPath, ...params }: Record<string, string | undefined> = http.req.param();
  const namedOrg =
    orgInPath ?? (route.access.scope === 'org' ? http.req.header(ORG_HEADER) : undefined);
  const orgKey = authorise(gatekeeper, route.access, caller, namedOrg);
  if (route.access.scope === 'user') checkOwnAccount(caller, params.login_id);
  if (route.change && !route.allowedWhenReadOnly && pipeline.isReadOnly()) {
    throw new ApiError(
      403,
      'READ_ONLY',
      'Parapet is in read-only mode, so nothing can be changed.',
    );
  }

  const query = route.query && validate(route.query, http.req.query());
  const isUpload = route.upload && FILE_TYPES.test(http.req.header('Content-Type') ?? '');
  const body =
    route.body && !isUpload ? validate(route.body, await readJsonBody(http.req.raw)) : undefined;
  const visit: Visit = { route, caller, orgKey, address, path: http.req.path };
  const answer = await handler.run({
    ...storesFor(pipeline, visit),
    params,
    query,
    body,
    upload: route.upload && (http.req.raw.body ?? new Blob().stream()),
    commit: route.change && commitFor(pipeline, visit),
    caller: caller && { ...caller, jobFault: http.get('jobFault') },
    address,
    http,
    now: world.clock.now(),
  });

  if (answer instanceof Response) return answer;
  if (answer instanceof File) return http.body(answer.stream(), 200, attachmentHeaders(answer));
  return route.response ? http.json(answer, route.status) : http.body(null, 204);
}

function storesFor({ world, gatekeeper }: Pipeline, { route, caller, orgKey }: Visit): object {
  const { records } = world.store;
  if (route.access.scope === 'org' && orgKey && caller) {
    return {
      orgKey,
      rights: gatekeeper.rightsIn(caller, orgKey),
      records: records.org(orgKey),
      telemetry: world.telemetry.org(orgKey),
      files: orgFiles(world.folder, orgKey),
      owned: ownedReader(records, orgKey),
    };
  }
  if (route.access.scope === 'delegated' && caller) {
    const customers = gatekeeper
      .customersOf(caller)
      .map(({ id, key, name, entitlements }): Customer => ({
        id,
        key,
        name,
        entitlements,
        records: records.org(key),
        telemetry: world.telemetry.org(key),
      }));
    return {
      orgKey,
      records: records.org(caller.orgKey),
      customers: new Map(customers.map((customer) => [customer.key, customer])),
    };
  }
  return { records };
}

function commitFor(pipeline: Pipeline, visit: Visit): Commit<unknown> {
  const { world, gatekeeper } = pipeline;
  const { route, caller, address, path } = visit;

  return async (work, describe) => {
    const touched = new Set<string>();
    const result = await world.store.transact((records) => {
      const outcome = work(
        writerFor(gatekeeper, visit, records, touched),
        ownedWriter(records, visit.orgKey ?? ''),
      );
      const { detail, detailByOrg = {}, wording, failure, actor } = describe?.(outcome) ?? {};
      // A customer's log shows a provider's request only if that wrote to the customer.
      const home =
        route.access.scope === 'delegated' ? caller?.orgKey : (actor?.orgKey ?? visit.orgKey);
      if (home) touched.add(home);
      for (const orgKey of Object.keys(detailByOrg)) touched.add(orgKey);
      for (const orgKey of touched) {
        gatekeeper.audit(records.org(orgKey), {
          orgKey,
          actor: actor?.name ?? caller?.name ?? '',
          address,
          path,
          description: [failure ?? wording ?? route.change, detailByOrg[orgKey] ?? detail]
            .filter(Boolean)
            .join(': '),
          flagged: failure !== undefined,
          now: world.clock.now(),
        });
      }
      return outcome;
    });
    for (const orgKey of touched) pipeline.onChange(orgKey);
    return result;
  };
}

/** Adds to `touched` each further organisation written to, so that its own log shows the change. */
function writerFor(
  gatekeeper: Gatekeeper,
  { route, caller, orgKey }: Visit,
  records: PlatformWriter,
  touched: Set<string>,
): unknown {
  if (route.access.scope === 'org' && orgKey) return records.org(orgKey);
  const org: CustomerWriters['org'] = (key) => {
    const isRefused =
      route.access.scope === 'delegated' &&
      !(caller && gatekeeper.customersOf(caller).some((customer) => customer.key === key));
    if (isRefused) throw notYourOrganisation();
    touched.add(key);
    return records.org(key);
  };
  return route.access.scope === 'delegated' && caller
    ? { org, own: records.org(caller.orgKey) }
    : { ...records, org };
}
