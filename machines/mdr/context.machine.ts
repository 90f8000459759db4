// Each part of an alert's context loads and fails alone.
import { ENVIRONMENT_HEADER, lookUpFiles, searchCustomerInbox } from '../../api/mdr/context';
import { facetQueue, searchQueue, type ManagedAlert } from '../../api/mdr/queue';
import { createResource } from '../kit/resource.machine';
import type { FieldValues, SearchDefinition } from '../kit/search-definition';

const LIST_ROWS = 10;
const LAST_WEEK = '-7d';

export const DEVICE_WINDOWS = ['-1d', 'all'] as const;
export type DeviceWindow = (typeof DEVICE_WINDOWS)[number];

type Threat = Pick<ManagedAlert, 'id' | 'threat_id' | 'report_name' | 'process_name'>;
type Place = Pick<ManagedAlert, 'id' | 'org_key' | 'environment'> & { device_id: number };

/** The part of a search that both a list of context and its link to the queue need. */
export type Neighbours = Pick<SearchDefinition, 'criteria' | 'exclusions'> & {
  time: { searchWindow: string };
};

/** Each customer's copy of a report has a threat id of its own, so a report is known by its name. */
export function threatCriteria({ threat_id, report_name, process_name }: Threat): FieldValues {
  if (!report_name || !process_name) return { threat_id: [threat_id] };
  return { report_name: [report_name], process_name: [process_name.replace(/^.*[\\/]/, '')] };
}

export function sameThreat(alert: Threat): Neighbours {
  return {
    criteria: threatCriteria(alert),
    exclusions: { id: [alert.id] },
    time: { searchWindow: LAST_WEEK },
  };
}

export function sameDevice(
  { id, org_key, device_id }: Place,
  searchWindow: DeviceWindow,
): Neighbours {
  return {
    criteria: { org_key: [org_key], device_id: [String(device_id)] },
    exclusions: { id: [id] },
    time: { searchWindow },
  };
}

export const neighboursMachine = createResource({
  id: 'managed-neighbours',
  description: "The latest other alerts of an alert's threat, in any customer, or of its device.",
  topic: 'alerts',
  load: ({ api }, { time, ...filters }: Neighbours, signal) =>
    api.call(searchQueue, {
      body: { ...filters, time_range: { range: time.searchWindow }, rows: LIST_ROWS },
      signal,
    }),
});

export const closeCodesMachine = createResource({
  id: 'managed-close-codes',
  description: "The determinations with which an alert's threat was closed in the last 24 hours.",
  topic: 'alerts',
  load: ({ api }, threat: FieldValues, signal) => {
    const criteria = {
      ...threat,
      mdr_workflow_status: ['TRIAGE_COMPLETE'],
      mdr_workflow_change_timestamp: { range: '-1d' },
    };
    const terms = { fields: ['mdr_determination_value'] };
    return api.call(facetQueue, {
      body: { criteria, time_range: { range: 'all' }, terms },
      signal,
    });
  },
});

export const fileReputationMachine = createResource({
  id: 'managed-file-reputation',
  description: "What the simulated third-party service says of an alert's process and its parent.",
  load: ({ api }, ids: string[], signal) => api.call(lookUpFiles, { body: { ids }, signal }),
});

export const sensorActionsMachine = createResource({
  id: 'managed-sensor-actions',
  description: "What has been asked of an alert's device in the last seven days.",
  topic: 'devices',
  load: ({ api }, { org_key, device_id, environment }: Omit<Place, 'id'>, signal) =>
    api.call(searchCustomerInbox, {
      org: org_key,
      headers: { [ENVIRONMENT_HEADER]: environment },
      body: { deviceId: device_id, fromRow: 1, maxRows: LIST_ROWS, searchWindow: LAST_WEEK },
      signal,
    }),
});
