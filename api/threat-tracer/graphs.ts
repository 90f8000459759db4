import { z } from 'zod';
import { integer, optional } from '../kit/lenient';
import { defineRoute } from '../kit/route';
import { searchAnswer, searchRequest } from '../kit/search';
import { isEmptyRange, timeRange } from '../kit/time-range';
import { EDITS_GRAPHS, READS_GRAPHS } from './access';
import { entity, graphContent, MAX_EDGES, MAX_NODES } from './content';
import { explorationRequest } from './explorations';
import { operation } from './operations';

export const MAX_NAME_LENGTH = 120;
export const MAX_DESCRIPTION_LENGTH = 2000;
export const GROUP_THRESHOLD = { min: 2, max: MAX_NODES, default: 8 };
export const ZOOM = { min: 0.05, max: 3 };

export const GRAPH_ERRORS = {
  nameTaken: 'GRAPH_NAME_TAKEN',
  staleVersion: 'VERSION_CONFLICT',
  inapplicable: 'INVALID_OPERATION',
  full: 'GRAPH_FULL',
} as const;

const viewport = z.object({
  pan: z.object({ x: z.number(), y: z.number() }),
  zoom: z.number().min(ZOOM.min).max(ZOOM.max),
});

/** As it was sent: a span back from now in `range` or `window`, or else fixed times. */
const timeFrame = z
  .object({ range: z.string(), window: z.string(), start: z.string(), end: z.string() })
  .partial();

export const graphHeading = z.object({
  id: z.string(),
  name: z.string(),
  description: z.string(),
  /** Counts the changes to its nodes and edges. Its other fields change without one. */
  version: z.int(),
  display_properties: viewport,
  explorations_time_frame: timeFrame,
  /** More like neighbours than this are drawn as one group. */
  group_threshold: z.int(),
  node_count: z.int(),
  device_count: z.int(),
  alert_count: z.int(),
  /** Of its alerts, or null without any. */
  highest_severity: z.int().nullable(),
  created_by: z.string(),
  create_time: z.string(),
  updated_by: z.string(),
  update_time: z.string(),
});

export const graph = graphHeading.extend({
  ...graphContent.shape,
  exploration_requests: z.array(explorationRequest),
});

const name = z.string().trim().min(1).max(MAX_NAME_LENGTH);

const metadata = z.object({
  name: optional(name),
  description: optional(z.string().trim().max(MAX_DESCRIPTION_LENGTH)),
  display_properties: optional(viewport),
  explorations_time_frame: optional(
    timeRange.refine((range) => !isEmptyRange(range), 'Expected a range, or a start or an end'),
  ),
  group_threshold: optional(
    integer.pipe(z.int().min(GROUP_THRESHOLD.min).max(GROUP_THRESHOLD.max)),
  ),
});

export type Viewport = z.output<typeof viewport>;
export type GraphHeading = z.output<typeof graphHeading>;
export type Graph = z.output<typeof graph>;
export type GraphMetadata = z.output<typeof metadata>;

export const searchGraphs = defineRoute({
  method: 'POST',
  path: '/threat-tracer/v1beta/orgs/{org}/graphs/_search',
  summary: 'Search graphs; `start` counts from 0',
  access: READS_GRAPHS,
  body: searchRequest,
  response: searchAnswer(graphHeading),
});

export const createGraph = defineRoute({
  method: 'POST',
  path: '/threat-tracer/v1beta/orgs/{org}/graphs',
  summary: 'Create a graph, empty or around a `seed`',
  access: { scope: 'org', permission: 'org.graphs:CREATE' },
  change: 'Created a graph',
  body: metadata.extend({ name, seed: optional(entity) }),
  response: graph,
});

export const getGraph = defineRoute({
  method: 'GET',
  path: '/threat-tracer/v1beta/orgs/{org}/graphs/{graph_id}/summary',
  summary: 'Read a graph, with its nodes and edges',
  access: READS_GRAPHS,
  response: graph,
});

export const updateGraphMetadata = defineRoute({
  method: 'PUT',
  path: '/threat-tracer/v1beta/orgs/{org}/graphs/{graph_id}/metadata',
  summary: "Change a graph's name, settings or view; what is left out is kept",
  access: EDITS_GRAPHS,
  change: 'Updated a graph',
  body: metadata,
  response: graphHeading,
});

export const mergeGraph = defineRoute({
  method: 'POST',
  path: '/threat-tracer/v1beta/orgs/{org}/graphs/{graph_id}/_merge',
  summary: 'Apply operations to a version of a graph, all or none; 409 if it is not the latest',
  access: EDITS_GRAPHS,
  change: 'Edited a graph',
  body: z.object({
    version: integer,
    operations: z
      .array(operation)
      .min(1)
      .max(2 * (MAX_NODES + MAX_EDGES)),
  }),
  response: graph,
});

export const extendGraph = defineRoute({
  method: 'POST',
  path: '/threat-tracer/v1beta/orgs/{org}/graphs/{graph_id}/_extend',
  summary: 'Add a thing and its surroundings to the latest version of a graph',
  access: EDITS_GRAPHS,
  change: 'Extended a graph',
  body: z.object({ seed: entity }),
  response: graph,
});

export const deleteGraph = defineRoute({
  method: 'DELETE',
  path: '/threat-tracer/v1beta/orgs/{org}/graphs/{graph_id}',
  summary: 'Delete a graph, with its activity, comments and notes',
  access: { scope: 'org', permission: 'org.graphs:DELETE' },
  change: 'Deleted a graph',
});
