import { z } from 'zod';
import { defineRoute } from '../kit/route';
import { observationCatalogue } from '../query/observation-fields';
import { rowSchema } from '../query/row-schema';
import { detailRoutes, searchRoutes } from './search-jobs';

const observation = rowSchema(observationCatalogue.fields, ['observation_id', 'device_timestamp']);

const access = { scope: 'org', permission: 'org.search.events:READ' } as const;
const observations = {
  type: 'observations',
  noun: 'observations',
  row: observation,
  access,
} as const;

export const observationRoutes = { ...searchRoutes(observations), ...detailRoutes(observations) };

const detector = z.object({
  id: z.string(),
  name: z.string(),
  /** The process query that it runs. */
  query: z.string(),
  detector_abstract: z.string(),
  detector_goal: z.string(),
  false_positives: z.string(),
  false_negatives: z.string(),
});

export type Observation = z.output<typeof observation>;
export type Detector = z.output<typeof detector>;

/** Other rule ids name a watchlist's report, or a policy's rule. */
export function isDetectorId(ruleId: string): boolean {
  return ruleId.startsWith('DETECTOR-');
}

export const getDetector = defineRoute({
  method: 'GET',
  path: '/threatmetadata/v1/orgs/{org}/detectors/{id}',
  summary: "Read what the built-in detector behind an observation's `rule_id` looks for",
  access,
  response: detector,
});
