import {
  deactivateEntitlement,
  getEntitlementOverview,
  getProductCatalogue,
  listAllFeatures,
  listEntitlements,
} from '../../api/entitlements/entitlements';
import {
  listExecutions,
  searchExecutions,
  startExecution,
  type Execution,
} from '../../api/entitlements/executions';
import { listEntitledFeatures } from '../../api/entitlements/features';
import { ENTITLEMENTS } from '../../api/kit/access';
import { notFound } from '../../api/kit/errors';
import { routes } from '../../api/routes';
import { organisations, requireOrganisation } from '../access/organisations';
import { fleetOf } from '../fleet/fleet';
import { devices } from '../inventory/devices';
import type { Area } from '../kit/area';
import { handle } from '../kit/http/handler';
import { RecordSearch } from '../kit/search/record-search';
import type { Reader } from '../kit/store/collection';
import { CATALOGUE } from './catalogue';
import {
  activeEntitlements,
  applyEntitlements,
  entitlements,
  presentEntitlement,
  termTask,
} from './entitlements';
import { beginExecution, executions, executionTask } from './executions';
import { expiryRoutine, expiryTask, retentionOf } from './retention';

const executionSearch = new RecordSearch<Execution>({
  catalogue: {
    fields: {
      org_key: { type: 'keyword', free: true },
      org_name: { type: 'text', free: true },
      operation: { type: 'keyword' },
      product_id: { type: 'keyword', free: true },
      status: { type: 'keyword' },
      created_by: { type: 'text', free: true },
      create_time: { type: 'time' },
    },
  },
  timeField: 'create_time',
  defaultSort: { field: 'create_time', order: 'DESC' },
  firstRow: 1,
  defaultRows: 50,
});

const readingHandlers = [
  handle(listEntitledFeatures, ({ rights }) => ({
    features: rights.entitlements.map((feature_id) => ({ feature_id })),
  })),

  handle(listEntitlements, ({ records, orgKey: key, now }) => {
    const { name } = fleetOf(records).organisation;
    const all = records.all(entitlements);
    return { results: all.map((stored) => presentEntitlement(stored, { key, name }, now)) };
  }),

  handle(getEntitlementOverview, ({ records, rights, orgKey, now }) => ({
    org_key: orgKey,
    registered: records.all(entitlements).length > 0,
    features: [...rights.entitlements],
    devices: records.all(devices).length,
    retention_days: retentionOf(records, now).effective_days,
    next_expiry:
      activeEntitlements(records, now)
        .flatMap(({ end_date }) => end_date ?? [])
        .toSorted()[0] ?? null,
  })),

  handle(listExecutions, ({ records, orgKey }) => ({
    results: executionsOf(records, orgKey).toReversed(),
  })),

  handle(searchExecutions, ({ records, body, now }) => {
    const all = records
      .all(organisations)
      .flatMap(({ key }) => executionsOf(records.org(key), key));
    return executionSearch.search(all, body, now);
  }),

  handle(getProductCatalogue, () => ({ results: CATALOGUE })),

  handle(listAllFeatures, () => ({
    features: ENTITLEMENTS.map((feature_id) => ({
      feature_id,
      routes: routes.filter(
        ({ access }) => 'entitlement' in access && access.entitlement === feature_id,
      ).length,
    })),
  })),
];

const changingHandlers = [
  handle(startExecution, ({ body, caller, now, commit }) =>
    commit(
      (records) => {
        const { key, name } = requireOrganisation(records, body.org_key);
        const execution = beginExecution(records.org(key), body, caller.name, now);
        return { ...execution, org_key: key, org_name: name };
      },
      ({ operation, product_id, org_name }) => ({
        detail: `${operation} ${product_id} for ${org_name}`,
      }),
    ),
  ),

  handle(deactivateEntitlement, ({ params, now, commit }) =>
    commit(
      (platform) => {
        const organisation = requireOrganisation(platform, params.org_key);
        const records = platform.org(organisation.key);
        const stored = records.get(entitlements, params.id);
        if (!stored) throw notFound(`Entitlement ${params.id}`);
        const ended = records.put(entitlements, { ...stored, isDeactivated: true });
        applyEntitlements(platform, records, organisation.key, now);
        return presentEntitlement(ended, organisation, now);
      },
      ({ product_id, org_name }) => ({ detail: `${product_id} of ${org_name}` }),
    ),
  ),
];

export const entitlementsArea: Area = {
  handlers: [...readingHandlers, ...changingHandlers],
  tasks: [executionTask, termTask, expiryTask],
  routines: [expiryRoutine],
};

function executionsOf(records: Reader, org_key: string): Execution[] {
  const org_name = fleetOf(records).organisation.name;
  return records.all(executions).map((execution) => ({ ...execution, org_key, org_name }));
}
