import { facetAuditLog, searchAuditLog } from '../../api/audit/logs';
import { auditPage, auditSearchMachine } from '../../machines/audit/audit-search.machine';
import { searchModel } from '../kit/charts/search';

export const models = [
  searchModel(auditSearchMachine, {
    page: auditPage,
    reloadsOn: 'everything',
    rows: {
      route: searchAuditLog,
      bodyFor: ({ query, fromRow, maxRows }) => ({
        query,
        time_range: { range: '-2w' },
        start: fromRow - 1,
        rows: maxRows,
      }),
    },
    facets: {
      route: facetAuditLog,
      bodyFor: ({ query }) => ({ query, terms: { fields: ['flagged', 'actor', 'actor_ip'] } }),
    },
  }),
];
