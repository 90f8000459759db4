import { RE2JS } from 're2js';
import { badRequest, notFound } from '../../api/kit/errors';
import { isSpent, MAX_FAULTS, type Fault, type FaultDraft } from '../../api/lab/faults';

const DEFAULT_DELAY_MS = 1000;
const DEFAULT_STATUSES: Partial<Record<Fault['kind'], number>> = {
  STATUS: 500,
  HTML: 502,
  EMPTY: 200,
};

/** An answer with one of these can have no body. */
const BODILESS = new Set([204, 205, 304]);

interface Call {
  method: string;
  path: string;
  hasKey: boolean;
}

export class Faults {
  private entries: { fault: Fault; pattern: RE2JS }[] = [];
  private lastId = 0;

  list(): Fault[] {
    return this.entries.map(({ fault }) => fault);
  }

  add(draft: FaultDraft): Fault {
    const { kind, method = 'ANY', callers = 'ALL', share = 1, is_carried_out = false } = draft;
    const status = DEFAULT_STATUSES[kind] && (draft.status ?? DEFAULT_STATUSES[kind]);
    if (kind !== 'EMPTY' && BODILESS.has(status ?? 0))
      throw badRequest('INVALID_REQUEST', `${status} has no body. Use EMPTY.`, { field: 'status' });
    if (this.entries.length >= MAX_FAULTS)
      this.entries = this.entries.filter(({ fault }) => !isSpent(fault));
    if (this.entries.length >= MAX_FAULTS)
      throw badRequest('TOO_MANY_FAULTS', `There can be at most ${MAX_FAULTS} faults.`);

    const fault: Fault = {
      ...draft,
      id: ++this.lastId,
      method,
      callers,
      share,
      is_carried_out,
      status,
      delay_ms: draft.delay_ms ?? (kind === 'DELAY' ? DEFAULT_DELAY_MS : 0),
      num_matched: 0,
      num_hit: 0,
    };
    this.entries.push({ fault, pattern: compile(draft.path) });
    return fault;
  }

  remove(id: string): void {
    const kept = this.entries.filter(({ fault }) => String(fault.id) !== id);
    if (kept.length === this.entries.length) throw notFound(`Fault ${id}`);
    this.entries = kept;
  }

  clear(): void {
    this.entries = [];
  }

  /** Counts the call, and gives the fault that hits it. No chance is involved, so a test repeats. */
  take({ method, path, hasKey }: Call): Fault | undefined {
    for (const { fault, pattern } of this.entries) {
      const isMatch =
        !isSpent(fault) &&
        ['ANY', method].includes(fault.method) &&
        ['ALL', hasKey ? 'API_KEYS' : 'CONSOLE'].includes(fault.callers) &&
        pattern.matches(path);
      if (!isMatch) continue;
      const isDue = fault.num_hit <= fault.num_matched * fault.share + Number.EPSILON;
      fault.num_matched += 1;
      if (!isDue) continue;
      fault.num_hit += 1;
      return fault;
    }
    return undefined;
  }
}

function compile(pattern: string): RE2JS {
  const parts = pattern.replace(/(?<=.)\/$/, '').split(/(\*|\{\w+\})/);
  const wildcardOf = (part: string): string => (part === '*' ? '.*' : '[^/]+');
  return RE2JS.compile(
    parts.map((part, index) => (index % 2 ? wildcardOf(part) : RE2JS.quote(part))).join(''),
  );
}
