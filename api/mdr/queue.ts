import { z } from 'zod';
import { alert, searchedRange } from '../alerts/alerts';
import { defineRoute } from '../kit/route';
import {
  facetAnswer,
  facetRequest,
  searchAnswer,
  searchRequest,
  suggestionAnswer,
  suggestionQuery,
} from '../kit/search';
import { readsManaged } from './access';
import { MANAGED_DETERMINATIONS, MANAGED_STATUSES } from './workflow';

export const managedAlert = alert.extend({
  /** The customer's name. */
  account_name: z.string(),
  /** Opens the alert in the customer's own console. */
  public_url: z.string(),
  /** Where the customer is hosted. Requests that are routed to it must name this. */
  environment: z.string(),
  /** Unlike `mdr_workflow` and `mdr_determination`, these are there before anyone has worked on it. */
  mdr_workflow_status: z.enum(MANAGED_STATUSES),
  mdr_determination_value: z.enum(MANAGED_DETERMINATIONS),
});

export type ManagedAlert = z.output<typeof managedAlert>;

export const searchQueue = defineRoute({
  method: 'POST',
  path: '/api/alerts/v7/private/mdr/alerts/_search',
  summary: 'Search the alerts of all your managed customers; `start` counts from 1',
  access: readsManaged,
  body: searchRequest,
  response: searchAnswer(managedAlert).extend({ time_range: searchedRange }),
});

export const facetQueue = defineRoute({
  method: 'POST',
  path: '/api/alerts/v7/private/mdr/alerts/_facet',
  summary: 'Count the alerts of all your managed customers by field',
  access: readsManaged,
  body: facetRequest,
  response: facetAnswer,
});

export const suggestQueueTerms = defineRoute({
  method: 'GET',
  path: '/api/alerts/v7/private/mdr/alerts/search_suggestions',
  summary: "Suggest alert fields, or values from your managed customers' alerts",
  access: readsManaged,
  query: suggestionQuery,
  response: suggestionAnswer,
});
