import { z } from 'zod';
import { defineRoute } from '../kit/route';
import { facetAnswer, facetRequest, searchAnswer, searchRequest } from '../kit/search';
import { changesManaged, readsManaged } from './access';

export const MAX_CUSTOMER_NOTE = 4000;

const customer = z.object({
  id: z.int(),
  org_key: z.string(),
  name: z.string(),
  entitlement: z.array(z.string()),
  device_count: z.int(),
  /** Its alerts in the queue that are not closed, however old. */
  open_alert_count: z.int(),
  /** The provider's own. The customer never sees it. */
  note: z.string(),
  note_updated_by: z.string().optional(),
  note_update_time: z.string().optional(),
});

export type ManagedCustomer = z.output<typeof customer>;

export const searchCustomers = defineRoute({
  method: 'POST',
  path: '/customer_service/v1/private/mdr/customers/_search',
  summary: 'Search the organisations that are delegated to yours; `start` counts from 0',
  access: readsManaged,
  body: searchRequest,
  response: searchAnswer(customer),
});

export const facetCustomers = defineRoute({
  method: 'POST',
  path: '/customer_service/v1/private/mdr/customers/_facet',
  summary: 'Count your customers by field',
  access: readsManaged,
  body: facetRequest,
  response: facetAnswer,
});

export const setCustomerNote = defineRoute({
  method: 'PUT',
  path: '/customer_service/v1/private/mdr/customers/{org}',
  summary: 'Replace your note on a customer',
  access: changesManaged,
  change: 'Changed the note on a customer',
  body: z.object({ note: z.string().trim().max(MAX_CUSTOMER_NOTE) }),
  response: customer,
});
