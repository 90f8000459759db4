import { resolveTimeRange } from '../../api/kit/time-range';
import {
  cancelRuleTest,
  getRuleTest,
  startRuleTest,
  TEST_WINDOW,
  type RuleFindings,
} from '../../api/policies/rule-tests';
import { allOf, type Condition } from '../../api/query/condition';
import { processCatalogue } from '../../api/query/telemetry-fields';
import { narrowQuery } from '../../api/query/write';
import type { Clock } from '../kit/clock';
import { handle, type Handler } from '../kit/http/handler';
import { timeCondition } from '../kit/search/criteria';
import { queryCondition } from '../kit/search/query';
import { requireField } from '../kit/search/request';
import { progressOf, SearchJobs } from '../kit/search/search-jobs';
import type { OrgTelemetry } from '../kit/telemetry';
import { requirePolicy } from './policies';
import { ruleQuery } from './rule-queries';

const APPLICATIONS_LISTED = 10;

export function inLastMonth(query: string, now: number): Condition {
  const time = requireField(processCatalogue, 'device_timestamp');
  return allOf([
    timeCondition(time, resolveTimeRange({ range: TEST_WINDOW }, now)),
    queryCondition(query, processCatalogue),
  ]);
}

async function find(
  { processes }: OrgTelemetry,
  condition: Condition,
  signal: AbortSignal,
): Promise<Omit<RuleFindings, 'query'>> {
  const by = [requireField(processCatalogue, 'process_name')];
  const [all] = (await processes.group({ condition, by: [], rows: 1 }, signal)).groups;
  const { groups } = await processes.group({ condition, by, rows: APPLICATIONS_LISTED }, signal);
  return {
    num_found: all?.total ?? 0,
    num_devices: all?.devices ?? 0,
    applications: groups.map(({ values: [path = ''], total, devices, latest }) => ({
      path,
      count: total,
      num_devices: devices,
      last_seen: latest,
    })),
  };
}

export function ruleTestHandlers(clock: Clock): Handler[] {
  const jobs = new SearchJobs<RuleFindings>(clock);
  return [
    handle(startRuleTest, (request) => {
      const { records, telemetry, body, now } = request;
      const policy =
        body.policy_id === undefined ? undefined : requirePolicy(records, body.policy_id);
      const matching = ruleQuery(body.rule);
      const query = policy ? narrowQuery(matching, `device_policy_id:${policy.id}`) : matching;
      const condition = inLastMonth(query, now);
      const job_id = jobs.start(request, async (signal) => ({
        query,
        ...(await find(telemetry, condition, signal)),
      }));
      return { job_id };
    }),

    handle(getRuleTest, async (request) => {
      const results = await jobs.read(request, request.params.job_id);
      return { ...progressOf(results), results };
    }),

    handle(cancelRuleTest, (request) => jobs.cancel(request, request.params.job_id)),
  ];
}
