import { toIso } from '../../api/kit/time-range';
import {
  facetCustomers,
  searchCustomers,
  setCustomerNote,
  type ManagedCustomer,
} from '../../api/mdr/customers';
import { alerts } from '../alerts/alerts';
import { devices } from '../inventory/devices';
import { notYourOrganisation } from '../kit/http/authorise';
import { handle, type Customer, type Handler } from '../kit/http/handler';
import { RecordSearch } from '../kit/search/record-search';
import { orgCollection, type Reader } from '../kit/store/collection';
import { isManaged, type Customers } from './delegation';
import { statusOf } from './queue';

type CustomerNote = Pick<
  ManagedCustomer,
  'org_key' | 'note' | 'note_updated_by' | 'note_update_time'
>;

/** Stored with the provider. */
export const customerNotes = orgCollection<CustomerNote>({
  name: 'customer-notes',
  idOf: ({ org_key }) => org_key,
});

const customerSearch = new RecordSearch<ManagedCustomer>({
  catalogue: {
    fields: {
      id: { type: 'integer' },
      org_key: { type: 'keyword', free: true },
      name: { type: 'text', free: true },
      entitlement: { type: 'keyword', many: true },
      device_count: { type: 'integer' },
      open_alert_count: { type: 'integer' },
      note: { type: 'text', free: true },
      has_note: { type: 'boolean' },
      has_open_alerts: { type: 'boolean' },
    },
  },
  defaultSort: { field: 'name', order: 'ASC' },
  firstRow: 0,
  defaultRows: 20,
  derived: {
    has_note: ({ note }) => note !== '',
    has_open_alerts: ({ open_alert_count }) => open_alert_count > 0,
  },
});

function describe(own: Reader, customer: Customer): ManagedCustomer {
  const { id, key, name, entitlements, records } = customer;
  const queued = isManaged(customer) ? records.all(alerts) : [];
  return {
    id,
    org_key: key,
    name,
    entitlement: [...entitlements],
    device_count: records.all(devices).length,
    open_alert_count: queued.filter((alert) => statusOf(alert) !== 'TRIAGE_COMPLETE').length,
    note: '',
    ...own.get(customerNotes, key),
  };
}

function describeAll(own: Reader, customers: Customers): ManagedCustomer[] {
  return [...customers.values()].map((customer) => describe(own, customer));
}

export const customerHandlers: Handler[] = [
  handle(searchCustomers, ({ records, customers, body, now }) =>
    customerSearch.search(describeAll(records, customers), body, now),
  ),

  handle(facetCustomers, ({ records, customers, body, now }) => {
    const matches = customerSearch.filter(describeAll(records, customers), body, now);
    return { results: customerSearch.facets(matches, body.terms) };
  }),

  handle(setCustomerNote, ({ customers, orgKey, body, caller, now, commit }) => {
    const customer = customers.get(orgKey);
    if (!customer) throw notYourOrganisation();
    return commit(
      ({ own }) => {
        own.put(customerNotes, {
          org_key: orgKey,
          note: body.note,
          note_updated_by: caller.name,
          note_update_time: toIso(now),
        });
        return describe(own, customer);
      },
      ({ name }) => ({ detail: name }),
    );
  }),
];
