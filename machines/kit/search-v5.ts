// For lists whose route has the older envelope.
import type { z } from 'zod';
import { MAX_REACHABLE_ROWS } from '../../api/kit/search';
import type { entriesRequest } from '../../api/kit/search-v5';
import type { SearchDefinition } from './search-definition';
import type { ResultPage } from './search.machine';

export type PageOf<Row> = ResultPage & { results: Row[] };

export function toEntriesRequest({
  time,
  sort,
  ...definition
}: SearchDefinition): z.input<typeof entriesRequest> {
  return {
    ...definition,
    ...time,
    sortDefinition: { fieldName: sort.field, sortOrder: sort.order },
  };
}

export function toPage<Row>({
  entries,
  numHits,
}: {
  entries: Row[];
  numHits: number;
}): PageOf<Row> {
  return {
    results: entries,
    num_found: numHits,
    num_available: Math.min(numHits, MAX_REACHABLE_ROWS),
  };
}
