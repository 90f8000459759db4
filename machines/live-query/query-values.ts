// What the create panel holds, and what it means.
import { OPERATING_SYSTEMS, type OperatingSystem } from '../../api/inventory/devices';
import {
  LAST_MONTH_DAY,
  writeRecurrence,
  type Recurrence,
  type Weekday,
} from '../../api/kit/recurrence';
import type { Recommendation } from '../../api/live-query/reference';
import {
  MAX_QUERY_NAME_LENGTH,
  MAX_SQL_LENGTH,
  type FilterRequest,
  type Query,
  type QueryRequest,
} from '../../api/live-query/runs';
import { checkRange, checkText, type Problem, type Problems } from '../kit/form.machine';

export interface QueryValues {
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
  repeat: 'ONCE' | Recurrence['frequency'];
  /** Minutes into the day. */
  timeOfDay: number;
  weekdays: Weekday[];
  /** Which of the weekdays in the month. Without it, `monthDay` counts. */
  position?: number;
  monthDay: string;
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
  repeat: 'ONCE',
  timeOfDay: 9 * 60,
  weekdays: [],
  monthDay: '1',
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

export function usesWeekdays({ repeat, position }: QueryValues): boolean {
  return repeat === 'WEEKLY' || (repeat === 'MONTHLY' && position !== undefined);
}

export function validateQuery(values: QueryValues): Problems<QueryValues> {
  return {
    name: checkText(values.name, MAX_QUERY_NAME_LENGTH, true),
    sql: checkText(values.sql, MAX_SQL_LENGTH, true),
    ...validateTargets(values),
    weekdays: needs(usesWeekdays(values), values.weekdays),
    monthDay:
      values.repeat === 'MONTHLY' && !usesWeekdays(values)
        ? checkRange(values.monthDay, 1, LAST_MONTH_DAY)
        : undefined,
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
  const { name, sql, notify, recommendedId, repeat, timeOfDay } = values;
  const request = {
    name,
    sql,
    notify_on_finish: notify,
    recommended_query_id: recommendedId,
    device_filter: filterOf(values),
  };
  if (repeat === 'ONCE') return request;
  const rrule = writeRecurrence({
    frequency: repeat,
    hour: Math.floor(timeOfDay / 60),
    minute: timeOfDay % 60,
    weekdays: usesWeekdays(values) ? values.weekdays : [],
    ...(repeat === 'MONTHLY' &&
      (usesWeekdays(values)
        ? { position: values.position }
        : { monthDay: Number(values.monthDay) })),
  });
  return { ...request, schedule: { rrule, timezone } };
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
