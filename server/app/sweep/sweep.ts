// Calls every route with chosen text in each field, on records that earlier answers have named.
import { errorBody } from '../../../api/kit/errors';
import type { Route } from '../../../api/kit/route';
import { LAB } from '../../../api/lab/access';
import { routes } from '../../../api/routes';
import type { Persona } from '../../../api/session/sessions';
import type { Account } from '../../access/accounts';
import { Draft, type Filling } from './draft';
import { Sightings } from './sightings';

export interface Target {
  account(persona: Persona): Account;
  send(method: string, path: string, init: RequestInit): Promise<Response>;
}

export interface Exchange {
  route: Route;
  path: string;
  body: unknown;
  status: number;
  headers: Headers;
  text: string;
}

const MAX_AMENDMENTS = 60;

/** These would take the sweep's own rights or data away, or only spend time. */
const LEFT_OUT = new RegExp(
  `^${LAB}|/(?:backup|deprovision|sample-data|contract-status|delegations|grants|regenerate|ui-feature-flags|executions/start|2fa|ui-logger|saml|migration|msm_upgrade)\\b`,
);

const PERSONAS: Partial<Record<Route['access']['scope'], Persona>> = {
  delegated: 'mdr',
  platform: 'support',
};

/** Lists come first, to name records. Then the changes, and last what reads those records. */
export const SWEPT = routes
  .filter(({ method, path }) => method !== 'DELETE' && !LEFT_OUT.test(path))
  .toSorted((a, b) => stageOf(a) - stageOf(b));

function stageOf({ path, change, method }: Route): number {
  const depth = path.match(/\{(?!org\})/g)?.length ?? 0;
  if (!change) return depth * 3;
  return depth * 3 + (method === 'POST' ? 1 : 2);
}

const READS = SWEPT.filter(({ change, path }) => !change || /export|download/.test(path));

export class Sweep {
  readonly exchanges: Exchange[] = [];
  private readonly sightings = new Sightings();

  constructor(private readonly target: Target) {}

  async fillIn(filling: Filling): Promise<void> {
    for (const route of SWEPT) await this.visit(route, filling);
  }

  /** Every list, record and export, unfiltered. */
  async readAll(): Promise<void> {
    for (const route of READS) await this.visit(route, { texts: [], isBare: true });
  }

  private async visit(route: Route, filling: Filling): Promise<void> {
    const recall = (name: string): unknown[] => this.sightings.valuesOf(name, route);
    const [query, body] = [route.query, route.body].map(
      (schema) => schema && new Draft(schema, filling, recall),
    );
    const { org_key } = this.target.account('admin');
    const template = route.path.replace(/\{org(?:_key)?\}/, org_key);
    const [text = '1'] = filling.texts;
    const named = template.replace(/\{\w+\}/g, () => encodeURIComponent(text.slice(0, 2000)));
    const paths = [...new Set([named, ...this.sightings.pathsFor(route, template)])];

    for (let tries = 0; tries < MAX_AMENDMENTS && paths[0]; tries++) {
      const exchange = await this.send(route, paths[0], query?.value(), body?.value());
      if (exchange.status < 400) {
        this.sightings.note(route, paths[0], exchange.text);
        if (paths.shift() === named && paths.length > 0) continue;
        return;
      }
      const { data: refusal } = errorBody.safeParse(JSON.parse(exchange.text));
      const isAboutPath = exchange.status !== 400 && paths.length > 1;
      const isAmended = refusal && !isAboutPath && (body?.amend(refusal) || query?.amend(refusal));
      if (!isAmended) paths.shift();
    }
  }

  private async send(route: Route, path: string, query: unknown, body: unknown): Promise<Exchange> {
    const { api_token } = this.target.account(PERSONAS[route.access.scope] ?? 'admin');
    const pairs = Object.entries(query ?? {}).filter(([, value]) => value !== undefined);
    const search = new URLSearchParams(pairs.map(([name, value]) => [name, String(value)]));
    const response = await this.target.send(route.method, `${path}?${search.toString()}`, {
      headers: { 'X-Auth-Token': api_token, 'Content-Type': 'application/json' },
      body: JSON.stringify(body),
      redirect: 'manual',
    });
    const { status, headers } = response;
    const exchange = { route, path, body, status, headers, text: await response.text() };
    this.exchanges.push(exchange);
    return exchange;
  }
}
