// From what a client sends to a report that can be stored.
import { ApiError, badRequest } from '../../api/kit/errors';
import type {
  Indicator,
  IndicatorDraft,
  RejectedReport,
  Report,
  ReportDraft,
} from '../../api/watchlists/reports';
import { sha256 } from '../kit/hashing';
import { randomText } from '../kit/random';
import { checkIndicator } from './indicators';

export const ID_LENGTH = 22;

const LINK = /^(?:https?:\/\/\S+|[a-z\d-]+(?:\.[a-z\d-]+)+(?:[:/]\S*)?)$/i;

const LEGACY_FIELDS = {
  md5: 'process_hash',
  ipv4: 'netconn_ipv4',
  ipv6: 'netconn_ipv6',
  dns: 'netconn_domain',
} as const;

export function newId(): string {
  return randomText(ID_LENGTH);
}

export function toSeconds(epochMs: number): number {
  return Math.floor(epochMs / 1000);
}

/** Throws a 400 that names what is wrong. */
export function toReport(draft: ReportDraft, id: string, now: number): Report {
  const { title, severity, author, description = '', tags = [] } = draft;
  return {
    id,
    timestamp: draft.timestamp ?? toSeconds(now),
    title,
    description,
    severity,
    link: checkLink(draft.link),
    ...(author && { author }),
    tags: [...new Set(tags.filter(Boolean))],
    iocs: null,
    iocs_v2: toIndicators([...(draft.iocs_v2 ?? []), ...fromLegacy(draft.iocs)]),
    visibility: draft.visibility ?? null,
  };
}

/** The reports of a batch that are valid, and why each of the others is not. */
export function toReports(
  drafts: readonly ReportDraft[],
  now: number,
): { valid: Report[]; rejected: RejectedReport[] } {
  const valid = new Map<string, Report>();
  const rejected: RejectedReport[] = [];
  for (const [index, draft] of drafts.entries()) {
    const id = draft.id || newId();
    try {
      if (valid.has(id)) throw badRequest('DUPLICATE_ID', `An earlier report has the id ${id}.`);
      valid.set(id, toReport(draft, id, now));
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      rejected.push({ index, title: draft.title, reason: error.message });
    }
  }
  return { valid: [...valid.values()], rejected };
}

export function toIndicators(drafts: readonly IndicatorDraft[]): Indicator[] {
  if (drafts.length === 0) {
    throw badRequest('INVALID_IOC', 'A report needs at least one IOC.', { field: 'iocs_v2' });
  }
  const taken = new Set<string>();
  return drafts.map(({ id, match_type, field, query, values: listed, link }, index) => {
    const values = (listed?.length ? listed : [query ?? ''])
      .map((value) => value.trim())
      .filter(Boolean);
    const ioc: Indicator = {
      // Made from its content, so that an ignored IOC stays ignored when it is sent again.
      id: id || sha256(match_type, field ?? '', ...values).slice(0, ID_LENGTH),
      match_type,
      values,
      field: match_type === 'query' ? null : (field ?? null),
      link: checkLink(link),
    };
    checkIndicator(ioc, index);
    if (taken.has(ioc.id)) {
      throw badRequest('INVALID_IOC', `IOC ${index + 1}: It repeats an earlier one.`, {
        field: `iocs_v2[${index}]`,
      });
    }
    taken.add(ioc.id);
    return ioc;
  });
}

function fromLegacy(iocs: ReportDraft['iocs'] = {}): IndicatorDraft[] {
  const lists = Object.entries(LEGACY_FIELDS).flatMap(([name, field]): IndicatorDraft[] => {
    const values = iocs[name as keyof typeof LEGACY_FIELDS];
    return values?.length ? [{ match_type: 'equality', field, values }] : [];
  });
  const queries = (iocs.query ?? []).map((item): IndicatorDraft => ({
    match_type: 'query',
    query: typeof item === 'string' ? item : item.search_query,
  }));
  return [...lists, ...queries];
}

function checkLink(link: string | undefined): string | null {
  if (!link) return null;
  if (LINK.test(link)) return link;
  throw badRequest('INVALID_LINK', 'A link is a web address, a domain or an IPv4 address.', {
    field: 'link',
  });
}
