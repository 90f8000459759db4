import type { ResponseOf } from '../../api/kit/route';
import {
  facetCustomers,
  MAX_CUSTOMER_NOTE,
  searchCustomers,
  setCustomerNote,
} from '../../api/mdr/customers';
import { countFacets } from '../kit/facet-requests';
import { checkText, createForm } from '../kit/form.machine';
import { createResource } from '../kit/resource.machine';
import { toFilters, toSearchBodyFromZero } from '../kit/search-definition';
import { createSearch } from '../kit/search.machine';
import { customersPage } from './pages';

const CHOICE_ROWS = 20;
const FACETS = ['entitlement', 'has_open_alerts', 'has_note'];

export type CustomerPage = ResponseOf<typeof searchCustomers>;

export const customerSearchMachine = createSearch<CustomerPage>({
  id: 'managed-customers',
  description: 'The organisations that are delegated to the provider.',
  page: customersPage,
  topic: 'customers',
  loadRows: ({ api }, definition, signal) =>
    api.call(searchCustomers, { body: toSearchBodyFromZero(definition), signal }),
  loadFacets: ({ api }, wholeDefinition, signal) =>
    countFacets(wholeDefinition, FACETS, async (definition, fields) => {
      const body = { ...toFilters(definition), terms: { fields } };
      return (await api.call(facetCustomers, { body, signal })).results;
    }),
});

/** Each word that has been typed must start a word of the name or key, whatever else it holds. */
function prefixQuery(typed: string): string {
  return (typed.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [])
    .map((word) => `(name:${word}* OR org_key:${word}*)`)
    .join(' ');
}

export const customerChoicesMachine = createResource({
  id: 'managed-customer-choices',
  description: 'The managed customers that a picker offers for what has been typed.',
  load: ({ api }, typed: string, signal) => {
    const criteria = { entitlement: ['managed-detection'] };
    return api.call(searchCustomers, {
      body: { criteria, query: prefixQuery(typed), start: 0, rows: CHOICE_ROWS },
      signal,
    });
  },
});

export const namedCustomersMachine = createResource({
  id: 'managed-named-customers',
  description: 'The customers that have the given keys, for their names and notes.',
  topic: 'customers',
  load: ({ api }, org_key: string[], signal) =>
    api.call(searchCustomers, { body: { criteria: { org_key }, rows: org_key.length }, signal }),
});

export interface CustomerNoteValues {
  org: string;
  note: string;
}

export const customerNoteFormMachine = createForm<CustomerNoteValues, unknown>({
  id: 'managed-customer-note-form',
  description: "Replaces the provider's note on a customer.",
  validate: ({ note }) => ({ note: checkText(note, MAX_CUSTOMER_NOTE) }),
  topics: () => ['customers'],
  submit: ({ api }, { org, note }) => api.call(setCustomerNote, { org, body: { note } }),
});
