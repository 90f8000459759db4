// What the create panel holds, and what it means.
import { OPERATING_SYSTEMS, type OperatingSystem } from '../../api/inventory/devices';
import type { Recommendation } from '../../api/live-query/reference';
import {
  MAX_QUERY_NAME_LENGTH,
  MAX_SQL_LENGTH,
  type FilterRequest,
  type Query,
  type QueryRequest,
} from '../../api/live-query/runs';
import { checkText, type Problem, type Problems } from '../kit/form.machine';
import { checkSchedule, NO_SCHEDULE, toRule, type ScheduleValues } from '../kit/schedule-values';

export interface QueryValues extends ScheduleValues {
  builder: 'open' | 'recommended' | 'rerun';
  name: string;
  sql: string;
  recommendedId?: string;
  notify: boolean;
  systems: OperatingSystem[];
  target: 'all' | 'devices' | 'policies' | 'groups';
  deviceIds: number[];
  policyIds: number[];
  groupIds: string[];
  /** Kept from a run that is run again. */
  deploymentTypes?: string[];
}

export const BLANK_QUERY: QueryValues = {
  builder: 'open',
  name: '',
  sql: '',
  notify: false,
  systems: [...OPERATING_SYSTEMS],
  target: 'all',
  deviceIds: [],
  policyIds: [],
  groupIds: [],
  ...NO_SCHEDULE,
};

export function fromRecommendation({
  id,
  title,
  query,
  supported_platforms,
}: Recommendation): Partial<QueryValues> {
  return { recommendedId: id, name: title, sql: query, systems: supported_platforms };
}

export function fromEarlierRun({
  name,
  sql,
  recommended_query_id,
  notify_on_finish,
  device_filter: filter,
}: Query): QueryValues {
  const lists = {
    devices: filter.device_id,
    groups: filter.asset_group_id,
    policies: filter.policy_id,
  };
  return {
    ...BLANK_QUERY,
    builder: 'rerun',
    name,
    sql,
    recommendedId: recommended_query_id ?? undefined,
    notify: notify_on_finish,
    systems: filter.os,
    target: (['devices', 'groups', 'policies'] as const).find((kind) => lists[kind]) ?? 'all',
    deviceIds: filter.device_id ?? [],
    policyIds: filter.policy_id ?? [],
    groupIds: filter.asset_group_id ?? [],
    deploymentTypes: filter.deployment_type ?? undefined,
  };
}

export function validateQuery(values: QueryValues): Problems<QueryValues> {
  return {
    name: checkText(values.name, MAX_QUERY_NAME_LENGTH, true),
    sql: checkText(values.sql, MAX_SQL_LENGTH, true),
    ...validateTargets(values),
    ...checkSchedule(values),
  };
}

/** Undefined while the targets are not chosen: an empty list would mean every device. */
export function filterOf(values: QueryValues): FilterRequest | undefined {
  const { target, systems, deviceIds, policyIds, groupIds, deploymentTypes } = values;
  if (Object.values(validateTargets(values)).some(Boolean)) return undefined;
  const chosen = {
    all: {},
    devices: { device_id: deviceIds },
    policies: { policy_id: policyIds },
    groups: { asset_group_id: groupIds },
  };
  return { os: systems, deployment_type: deploymentTypes, ...chosen[target] };
}

export function requestOf(values: QueryValues, timezone: string): QueryRequest {
  const { name, sql, notify, recommendedId } = values;
  const request = {
    name,
    sql,
    notify_on_finish: notify,
    recommended_query_id: recommendedId,
    device_filter: filterOf(values),
  };
  const rrule = toRule(values);
  return rrule ? { ...request, schedule: { rrule, timezone } } : request;
}

function validateTargets({
  target,
  systems,
  deviceIds,
  policyIds,
  groupIds,
}: QueryValues): Problems<QueryValues> {
  return {
    systems: needs(true, systems),
    deviceIds: needs(target === 'devices', deviceIds),
    policyIds: needs(target === 'policies', policyIds),
    groupIds: needs(target === 'groups', groupIds),
  };
}

function needs(isNeeded: boolean, chosen: readonly unknown[]): Problem | undefined {
  return isNeeded && chosen.length === 0 ? { kind: 'required' } : undefined;
}
