import { emptyPageOf, searchSamples } from '../kit/chart-samples';
import { entriesFrom, type CatalogueEntry } from '../kit/samples';
import { auditPage, auditSearchMachine } from './audit-search.machine';

export const auditCatalogue: CatalogueEntry[] = entriesFrom('audit/audit-search.machine.ts', [
  [
    auditSearchMachine,
    searchSamples(auditPage, (total) => ({ ...emptyPageOf(total), num_matched: total })),
  ],
]);
