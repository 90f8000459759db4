import { notFound } from '../../api/kit/errors';
import { MINUTE } from '../../api/kit/time-range';
import {
  decideRecommendation,
  searchRecommendations,
  type Recommendation,
} from '../../api/recommendations/recommendations';
import { subjectName } from '../../api/reputation/overrides';
import type { Area } from '../kit/area';
import { handle, type RequestBasics, type ScopeParts } from '../kit/http/handler';
import { RecordSearch } from '../kit/search/record-search';
import { describeRule, editorOf } from '../policies/requests';
import { decide } from './decide';
import { survey, type Finding } from './findings';
import { listRecommendations } from './recommendations';

/** Clients search again after every decision, and the telemetry has hardly moved by then. */
const SURVEY_KEPT_MS = 5 * MINUTE;

interface Survey {
  findings: Finding[];
  time: number;
}

const recommendationSearch = new RecordSearch<{ id: string; found: Recommendation }>({
  catalogue: {
    fields: {
      id: { type: 'keyword' },
      status: { type: 'keyword' },
      policy_type: { type: 'keyword' },
      policy_id: { type: 'integer' },
      hashes: { type: 'keyword', free: true },
      subject: { type: 'text', many: true, free: true },
      impact_score: { type: 'integer' },
      impacted_devices: { type: 'integer' },
      event_count: { type: 'integer' },
      update_time: { type: 'time' },
    },
    aliases: { recommendation_id: ['id'], rule_type: ['policy_type'] },
  },
  derived: {
    status: ({ found }) => found.workflow.status,
    policy_type: ({ found }) => found.rule_type,
    policy_id: ({ found }) => found.policy_id,
    hashes: ({ found: { new_rule } }) => ('sha256_hash' in new_rule ? new_rule.sha256_hash : []),
    subject: ({ found }) => wordsOf(found),
    impact_score: ({ found }) => found.impact.impact_score,
    impacted_devices: ({ found }) => found.impact.impacted_devices,
    event_count: ({ found }) => found.impact.event_count,
    update_time: ({ found }) => found.workflow.update_time,
  },
  defaultSort: { field: 'impact_score', order: 'DESC' },
  firstRow: 0,
  defaultRows: 50,
});

function wordsOf(found: Recommendation): string[] {
  if (found.rule_type === 'sensor_policy') return [describeRule(found.new_rule), found.policy_name];
  const rule = found.new_rule;
  return [rule.override_type === 'SHA256' ? rule.filename : subjectName(rule)];
}

export function recommendationsArea(): Area {
  const surveys = new Map<string, Survey>();

  async function surveyOf({
    orgKey,
    telemetry,
    now,
  }: RequestBasics & ScopeParts['org']): Promise<Survey> {
    const kept = surveys.get(orgKey);
    if (kept && Math.abs(now - kept.time) < SURVEY_KEPT_MS) return kept;
    const made = { findings: await survey(telemetry, now), time: now };
    // An organisation that is still being filled is asked again at once.
    if (made.findings.length > 0) surveys.set(orgKey, made);
    return made;
  }

  return {
    handlers: [
      handle(searchRecommendations, async (request) => {
        const { findings, time } = await surveyOf(request);
        const rows = listRecommendations(request.records, findings, time).map((found) => ({
          id: found.recommendation_id,
          found,
        }));
        const page = recommendationSearch.search(rows, request.body, request.now);
        return { ...page, results: page.results.map(({ found }) => found) };
      }),

      handle(decideRecommendation, async (request) => {
        const { params, body, commit } = request;
        const { findings, time } = await surveyOf(request);
        return commit(
          (records) => {
            const found = listRecommendations(records, findings, time).find(
              ({ recommendation_id }) => recommendation_id === params.recommendation_id,
            );
            if (!found) throw notFound(`Recommendation ${params.recommendation_id}`);
            return decide(records, found, body, editorOf(request));
          },
          (decided) => ({ detail: `${body.action} ${wordsOf(decided).join(', in ')}` }),
        );
      }),
    ],
  };
}
