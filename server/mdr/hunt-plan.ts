// Turns what a hunt or a preview asks for into what to run, and where.
import { badRequest, notFound } from '../../api/kit/errors';
import { isEmptyRange, toIso, type TimeBounds } from '../../api/kit/time-range';
import type { HuntScope } from '../../api/mdr/hunt-previews';
import type { Hunt } from '../../api/mdr/hunts';
import { allOf, anyOf, type Condition } from '../../api/query/condition';
import { processCatalogue } from '../../api/query/telemetry-fields';
import type { Indicator, Report } from '../../api/watchlists/reports';
import type { Customer } from '../kit/http/handler';
import { timeCondition } from '../kit/search/criteria';
import { queryCondition } from '../kit/search/query';
import { boundsOf, requireField } from '../kit/search/request';
import type { Reader } from '../kit/store/collection';
import { reportsOfFeed, requireFeed } from '../watchlists/feeds';
import { conditionOfIndicator } from '../watchlists/indicators';
import { managedAmong, requireManaged, type Customers } from './delegation';

const DEFAULT_WINDOW = '-2w';
const TIME_FIELD = requireField(processCatalogue, 'device_timestamp');

/** Plain data, so that a task can hold it. */
export interface Quarry {
  indicators: Indicator[];
  bounds: TimeBounds;
}

export interface HuntPlan extends Quarry, Pick<Hunt, 'timeframe' | 'time_range'> {
  /** Absent in a hunt for one IOC. */
  report?: Report;
  targets: Customer[];
}

export function planHunt(
  own: Reader,
  customers: Customers,
  scope: HuntScope,
  now: number,
): HuntPlan {
  const { time_range: range } = scope;
  const { start, end = now } = boundsOf({ defaultWindow: DEFAULT_WINDOW }, scope, now);
  return {
    ...indicatorsOf(own, scope),
    targets: targetsOf(customers, scope),
    bounds: { start, end },
    timeframe: isEmptyRange(range) ? DEFAULT_WINDOW : (range?.range ?? range?.window ?? 'custom'),
    time_range: { start: start === undefined ? undefined : toIso(start), end: toIso(end) },
  };
}

export function conditionOfQuarry({ bounds, indicators }: Quarry): Condition {
  return allOf([timeCondition(TIME_FIELD, bounds), anyOf(indicators.map(conditionOfIndicator))]);
}

function indicatorsOf(
  own: Reader,
  { ioc, feed_id, report_id }: HuntScope,
): Pick<HuntPlan, 'indicators' | 'report'> {
  if (ioc && !report_id) {
    queryCondition(ioc, processCatalogue);
    return {
      indicators: [{ id: 'ioc', match_type: 'query', values: [ioc], field: null, link: null }],
    };
  }
  if (ioc || !feed_id || !report_id) {
    throw badRequest('INVALID_REQUEST', 'Give either an IOC, or a feed and one of its reports.', {
      field: 'ioc',
    });
  }
  const reports = reportsOfFeed(requireFeed(own, feed_id));
  const report = reports.get(report_id) ?? reports.get(`${feed_id}-${report_id}`);
  if (!report) throw notFound(`Report ${report_id}`);
  return { indicators: report.iocs_v2, report };
}

function targetsOf(customers: Customers, { all_orgs, orgs = [] }: HuntScope): Customer[] {
  const targets = all_orgs
    ? managedAmong(customers)
    : [...new Set(orgs)].map((key) => requireManaged(customers, key));
  if (targets.length > 0)
    return targets.toSorted((one, other) => one.name.localeCompare(other.name));
  throw badRequest('NO_ORGANISATIONS', 'There is no managed organisation to hunt in.', {
    field: 'orgs',
  });
}
