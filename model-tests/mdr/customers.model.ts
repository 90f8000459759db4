import { facetCustomers, searchCustomers, setCustomerNote } from '../../api/mdr/customers';
import {
  customerChoicesMachine,
  customerNoteFormMachine,
  customerSearchMachine,
  namedCustomersMachine,
  type CustomerNoteValues,
} from '../../machines/mdr/customers.machine';
import { customersPage } from '../../machines/mdr/pages';
import { formModel } from '../kit/charts/form';
import { resourceModel } from '../kit/charts/resource';
import { searchModel } from '../kit/charts/search';

export const models = [
  searchModel(customerSearchMachine, {
    page: customersPage,
    reloadsOn: 'customers',
    rows: {
      route: searchCustomers,
      bodyFor: ({ query, fromRow }) => ({ query, start: fromRow - 1 }),
    },
    facets: { route: facetCustomers, bodyFor: ({ query }) => ({ query }) },
  }),

  resourceModel(customerChoicesMachine, {
    route: searchCustomers,
    sends: {
      body: {
        criteria: { entitlement: ['managed-detection'] },
        query: '(name:clin* OR org_key:clin*)',
        start: 0,
        rows: 20,
      },
    },
    reloadsOn: 'everything',
  }),

  resourceModel(namedCustomersMachine, {
    route: searchCustomers,
    sends: { body: { criteria: { org_key: ['EXAMPLE2'] } } },
    reloadsOn: 'customers',
  }),

  formModel<CustomerNoteValues>(customerNoteFormMachine, {
    route: setCustomerNote,
    changes: ['customers'],
    bodyFor: ({ note }) => ({ note }),
    problemsOf: ({ note }) =>
      note.length > 4000 ? { note: { kind: 'tooLong', max: 4000 } } : undefined,
  }),
];
