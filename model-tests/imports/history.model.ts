import { listImports, removeImport } from '../../api/imports/imports';
import {
  facetSourceRecords,
  getSourceRecord,
  searchSourceRecords,
  suggestSourceTerms,
} from '../../api/imports/source-records';
import {
  importListMachine,
  removalFormMachine,
  removalMachine,
  type Removal,
} from '../../machines/imports/import-history.machine';
import {
  sourceQueryMachine,
  sourceRecordMachine,
  sourceRecordsPage,
  sourceSearchMachine,
} from '../../machines/imports/source-records.machine';
import { bulkActionModel } from '../kit/charts/bulk-action';
import { formModel } from '../kit/charts/form';
import { queryBarModel } from '../kit/charts/query-bar';
import { resourceModel } from '../kit/charts/resource';
import { searchModel } from '../kit/charts/search';

const removing = { route: removeImport, answerFor: (job_id: unknown) => ({ job_id }) };

export const models = [
  resourceModel(importListMachine, { route: listImports, reloadsOn: 'imports' }),
  bulkActionModel(removalMachine, { ...removing, bodyFor: () => ({}), changes: 'imports' }),
  formModel<Removal>(removalFormMachine, {
    ...removing,
    changes: ['imports'],
    problemsOf: ({ isUnderstood }) =>
      isUnderstood ? undefined : { isUnderstood: { kind: 'required' } },
  }),
  searchModel(sourceSearchMachine, {
    page: sourceRecordsPage,
    reloadsOn: 'imports',
    rows: {
      route: searchSourceRecords,
      bodyFor: ({ query, fromRow }) => ({
        query,
        start: fromRow - 1,
        rows: 50,
        sort: [{ field: 'record_timestamp', order: 'ASC' }],
      }),
    },
    facets: { route: facetSourceRecords, bodyFor: ({ query }) => ({ query }) },
  }),
  queryBarModel(sourceQueryMachine, suggestSourceTerms, 'channel'),
  resourceModel(sourceRecordMachine, {
    route: getSourceRecord,
    sends: { params: { record_id: 'record-1' } },
    reloadsOn: 'imports',
  }),
];
