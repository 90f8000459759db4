import type { ManagedAlert } from '../../api/mdr/queue';
import {
  MANAGED_DETERMINATIONS,
  MANAGED_STATUSES,
  type ManagedDetermination,
  type ManagedStatus,
} from '../../api/mdr/workflow';
import { alertCatalogue } from '../../api/query/record-fields';
import { alerts, presentAlert, type StoredAlert } from '../alerts/alerts';
import { alertSearch } from '../alerts/search';
import { RecordSearch } from '../kit/search/record-search';
import { managedAmong, type Customers } from './delegation';

/** One server is one environment. */
export const ENVIRONMENT = 'local';

/** Nothing is stored until an operator acts, so a new customer's alerts are in the queue at once. */
export function statusOf({ mdr_workflow }: StoredAlert): ManagedStatus {
  return MANAGED_STATUSES.find((status) => status === mdr_workflow?.status) ?? 'UNCLAIMED';
}

export function determinationOf({ mdr_determination }: StoredAlert): ManagedDetermination {
  return MANAGED_DETERMINATIONS.find((value) => value === mdr_determination?.value) ?? 'NONE';
}

interface Queue {
  rows: StoredAlert[];
  search: RecordSearch<StoredAlert>;
}

export function queueOf(customers: Customers): Queue {
  const { spec } = alertSearch;
  return {
    rows: managedAmong(customers).flatMap(({ records }) => records.all(alerts)),
    search: new RecordSearch<StoredAlert>({
      ...spec,
      catalogue: {
        ...alertCatalogue,
        fields: { ...alertCatalogue.fields, account_name: { type: 'text', free: true } },
      },
      derived: {
        ...spec.derived,
        account_name: ({ org_key }) => customers.get(org_key)?.name,
        mdr_workflow_status: statusOf,
        mdr_determination_value: determinationOf,
      },
    }),
  };
}

export function presentManagedAlert(
  stored: StoredAlert,
  customers: Customers,
  requestUrl: string,
): ManagedAlert {
  const alert = presentAlert(stored, requestUrl);
  return {
    ...alert,
    account_name: customers.get(alert.org_key)?.name ?? '',
    public_url: alert.alert_url,
    environment: ENVIRONMENT,
    mdr_workflow_status: statusOf(stored),
    mdr_determination_value: determinationOf(stored),
  };
}
