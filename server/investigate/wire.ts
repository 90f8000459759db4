// How stored rows read in an answer.
import type { WatchlistHit } from '../../api/investigate/processes';
import type { Facet } from '../../api/kit/search';
import { addressToHex, ipv4ToInteger } from '../../api/query/addresses';
import { valuesOf } from '../../api/query/fields';
import { activityFields } from '../../api/query/telemetry-fields';
import type { Reader } from '../kit/store/collection';
import type { StoredRow } from './subjects';

/** Watchlists stand above this area, so it is handed the way to their names. */
export type HitNamer = (
  records: Reader,
  hit: { watchlistId: string; reportId: string },
) => Pick<WatchlistHit, 'watchlist_name' | 'report_name'>;

const ENCODERS: Partial<Record<string, (address: string) => unknown>> = {
  ipv4: ipv4ToInteger,
  ipv6: (address) => addressToHex(address)?.toUpperCase(),
};

const CONNECTION_ADDRESSES = Object.entries(activityFields).flatMap(([name, { type }]) => {
  const encode = ENCODERS[type];
  return encode ? [{ name, encode }] : [];
});

export class Presenter {
  constructor(private readonly nameHit: HitNamer) {}

  /** Clients expect a connection's IPv4 address as an integer, and its IPv6 address as hex. */
  row<Row>(records: Reader, stored: StoredRow): Row {
    const row = { ...stored };
    for (const { name, encode } of CONNECTION_ADDRESSES) {
      const content = stored[name];
      if (typeof content === 'string') row[name] = encode(content);
      if (Array.isArray(content)) row[name] = content.map(String).map(encode);
    }
    if (stored.watchlist_hit) row.watchlist_hits = this.hits(records, stored.watchlist_hit);
    return row as Row;
  }

  rows<Row>(records: Reader, stored: readonly StoredRow[]): Row[] {
    return stored.map((row) => this.row(records, row));
  }

  /** A watchlist hit is counted under its tag, and named by its report. */
  name(records: Reader, field: string | undefined, value: string): string {
    return (field === 'watchlist_hit' && this.hits(records, value)[0]?.report_name) || value;
  }

  facet(records: Reader, { field, values }: Facet): Facet {
    return {
      field,
      values: values.map((value) => ({ ...value, name: this.name(records, field, value.id) })),
    };
  }

  /** The most severe first. */
  hits(records: Reader, tags: unknown): WatchlistHit[] {
    return valuesOf(tags)
      .map((tag) => {
        const [id = '', watchlistId = '', reportId = '', severity = 0] =
          /^([^:]*):(.*):(\d+)$/.exec(String(tag)) ?? [];
        return {
          id,
          watchlist_id: watchlistId,
          report_id: reportId,
          severity: Number(severity),
          ...this.nameHit(records, { watchlistId, reportId }),
        };
      })
      .toSorted((a, b) => b.severity - a.severity);
  }
}
