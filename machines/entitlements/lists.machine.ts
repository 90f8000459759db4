import {
  deactivateEntitlement,
  getEntitlementOverview,
  getProductCatalogue,
  listAllFeatures,
  listEntitlements,
  type EntitlementOverview,
  type EntitlementRecord,
} from '../../api/entitlements/entitlements';
import {
  EXECUTION_STATUSES,
  listExecutions,
  OPERATIONS,
  searchExecutions,
} from '../../api/entitlements/executions';
import type { ResponseOf } from '../../api/kit/route';
import type { Change } from '../kit/confirm.machine';
import { createResource } from '../kit/resource.machine';
import { toSearchBody, untimedDefinition, type SearchDefinition } from '../kit/search-definition';
import type { SearchPage } from '../kit/search-page';
import { createSearch } from '../kit/search.machine';
import type { Requests } from './request.machine';

/** Without a key, the organisation that the console is in. */
interface Of {
  org?: string;
}

export const entitlementListMachine = createResource<Of, { results: EntitlementRecord[] }>({
  id: 'entitlement-list',
  description: "An organisation's entitlements, past ones too.",
  load: ({ api }, of, signal) => api.call(listEntitlements, { ...of, signal }),
  topic: 'entitlements',
});

export const overviewMachine = createResource<Of, EntitlementOverview>({
  id: 'entitlement-overview',
  description: 'The features that an organisation has today, and what lapses next.',
  load: ({ api }, of, signal) => api.call(getEntitlementOverview, { ...of, signal }),
  topic: 'entitlements',
});

export const requestListMachine = createResource<Of, Requests>({
  id: 'entitlement-request-list',
  description: "One organisation's entitlement requests.",
  load: ({ api }, of, signal) => api.call(listExecutions, { ...of, signal }),
  topic: 'entitlements',
});

export const productsMachine = createResource<undefined, ResponseOf<typeof getProductCatalogue>>({
  id: 'product-catalogue',
  description: 'The products that an organisation can be entitled to.',
  load: ({ api }, _, signal) => api.call(getProductCatalogue, { signal }),
});

export const featuresMachine = createResource<undefined, ResponseOf<typeof listAllFeatures>>({
  id: 'product-features',
  description: 'The features that products unlock.',
  load: ({ api }, _, signal) => api.call(listAllFeatures, { signal }),
});

export const REQUESTS_PATH = '/support/requests';

const EVERY_REQUEST = { operation: [...OPERATIONS], status: [...EXECUTION_STATUSES] };

export const requestsPage: SearchPage = {
  path: REQUESTS_PATH,
  pageSizeKey: 'entitlementRequestsMaxRows',
  defaults: untimedDefinition('create_time', 'DESC'),
  sortFields: ['create_time', 'org_name', 'operation', 'product_id', 'status', 'created_by'],
};

/** The ticked operations or statuses. An address holds those that are unticked, so that none means all. */
export function tickedIn(
  { exclusions }: SearchDefinition,
  field: keyof typeof EVERY_REQUEST,
): string[] {
  return EVERY_REQUEST[field].filter((value) => !exclusions[field]?.includes(value));
}

export const requestSearchMachine = createSearch<ResponseOf<typeof searchExecutions>>({
  id: 'entitlement-request-search',
  description:
    "Every organisation's entitlement requests. It asks only with an operation and a status.",
  page: requestsPage,
  topic: 'entitlements',
  async loadRows({ api }, definition, signal) {
    const [operation, status] = [tickedIn(definition, 'operation'), tickedIn(definition, 'status')];
    if (operation.length === 0 || status.length === 0)
      return { results: [], num_found: 0, num_available: 0 };
    const criteria = { ...definition.criteria, operation, status };
    return api.call(searchExecutions, { body: toSearchBody({ ...definition, criteria }), signal });
  },
});

export function deactivation({ org_key, id }: EntitlementRecord): Change {
  return {
    perform: (api) => api.call(deactivateEntitlement, { params: { org_key, id } }),
    topics: ['entitlements', 'organisations'],
  };
}
