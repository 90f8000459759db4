import { z } from 'zod';
import { anyCase, optional } from '../kit/lenient';
import { defineRoute } from '../kit/route';
import { searchAnswer, searchRequest } from '../kit/search';
import { READS_GRAPHS } from './access';
import { graphEdge, graphNode, MAX_ENTITY_ID_LENGTH, namedEntity, NODE_TYPES } from './content';

const text = z.string().optional();
const number = z.int().optional();

/** What the records say of a node now. A field that does not apply to its type is absent. */
const evidence = z.object({
  data_origin: text,
  time: text,
  device_id: number,
  device_name: text,
  os: text,
  address: text,
  policy_name: text,
  quarantined: z.boolean().optional(),
  username: text,
  path: text,
  cmdline: text,
  pid: number,
  sha256: text,
  reputation: text,
  reason: text,
  workflow_status: text,
  /** For a file, user, address or domain: its processes within the graph's time frame. */
  process_count: number,
  device_count: number,
  first_seen: text,
  last_seen: text,
});

export type Evidence = z.output<typeof evidence>;

export const searchNodes = defineRoute({
  method: 'POST',
  path: '/threat-tracer/v1beta/orgs/{org}/graphs/{graph_id}/nodes/_search',
  summary: "Search a graph's nodes; `start` counts from 0",
  access: READS_GRAPHS,
  body: searchRequest,
  response: searchAnswer(graphNode),
});

export const getNode = defineRoute({
  method: 'GET',
  path: '/threat-tracer/v1beta/orgs/{org}/graphs/{graph_id}/nodes/{node_hash}',
  summary: 'Read a node, with its edges and what is recorded of it',
  access: READS_GRAPHS,
  response: graphNode.extend({ edges: z.array(graphEdge), evidence: evidence.nullable() }),
});

export const suggestEntities = defineRoute({
  method: 'POST',
  path: '/threat-tracer/v1beta/orgs/{org}/entities/_search',
  summary: 'Find things of one type that can be added to a graph, by part of their name',
  access: READS_GRAPHS,
  body: z.object({
    type: anyCase(NODE_TYPES),
    query: optional(z.string().trim().max(MAX_ENTITY_ID_LENGTH)),
  }),
  response: z.object({ results: z.array(namedEntity) }),
});
