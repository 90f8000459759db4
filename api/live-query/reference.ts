// What helps to write a query: the tables, and ready-made queries.
import { z } from 'zod';
import { OPERATING_SYSTEMS } from '../inventory/devices';
import { defineRoute } from '../kit/route';
import { LIVE_QUERY_PATH, queryAccess } from './runs';

const tableSchema = z.object({
  name: z.string(),
  platforms: z.array(z.enum(['darwin', 'linux', 'windows'])),
  columns: z.array(
    z.object({ name: z.string(), type: z.enum(['TEXT', 'INTEGER', 'BIGINT', 'DOUBLE']) }),
  ),
});

const recommendation = z.object({
  id: z.string(),
  title: z.string(),
  description: z.string(),
  category: z.enum(['THREAT_HUNTING', 'IT_HYGIENE', 'VULNERABILITY', 'COMPLIANCE']),
  supported_platforms: z.array(z.enum(OPERATING_SYSTEMS)),
  query: z.string(),
});

export type TableSchema = z.output<typeof tableSchema>;
export type Recommendation = z.output<typeof recommendation>;

export const getQuerySchema = defineRoute({
  method: 'GET',
  path: '/assets/osquerySchema-v3.3.0.json',
  summary: 'List the tables that live queries can read',
  access: { scope: 'public' },
  response: z.array(tableSchema),
});

export const listRecommendations = defineRoute({
  method: 'GET',
  path: `${LIVE_QUERY_PATH}/runs/recommendations`,
  summary: 'List the recommended queries',
  access: queryAccess('READ'),
  response: z.object({ num_found: z.int(), results: z.array(recommendation) }),
});
