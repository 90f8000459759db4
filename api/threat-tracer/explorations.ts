// The questions that can be asked of a node.
import { z } from 'zod';
import { anyCase, optional } from '../kit/lenient';
import { defineRoute } from '../kit/route';
import { searchAnswer } from '../kit/search';
import { READS_GRAPHS } from './access';
import { elementHash, NODE_TYPES, type NodeType } from './content';

/** How many records one exploration reads. */
export const MAX_FINDINGS = 100;

export const EXPLORATIONS = [
  'CONTEXT',
  'PARENT',
  'CHILDREN',
  'CONNECTIONS',
  'FILES',
  'ALERTS',
  'SAME_THREAT',
  'DEVICES',
  'PROCESSES',
  'LOGONS',
] as const;
export type Exploration = (typeof EXPLORATIONS)[number];

export const EXPLORATIONS_BY_TYPE = {
  DEVICE: ['ALERTS', 'LOGONS'],
  USER: ['LOGONS', 'ALERTS'],
  PROCESS: ['PARENT', 'CHILDREN', 'CONNECTIONS', 'FILES', 'ALERTS', 'CONTEXT'],
  FILE: ['DEVICES', 'PROCESSES'],
  ADDRESS: ['PROCESSES', 'DEVICES'],
  DOMAIN: ['PROCESSES', 'DEVICES'],
  ALERT: ['CONTEXT', 'SAME_THREAT'],
} as const satisfies Record<NodeType, readonly Exploration[]>;

/** The latest run of one exploration from one node. */
export const explorationRequest = z.object({
  node_hash: elementHash,
  exploration: z.enum(EXPLORATIONS),
  /** PARTIAL: there was more than one run reads, or than the graph has room for. */
  status: z.enum(['COMPLETED', 'PARTIAL']),
  num_found: z.int(),
  /** How many of those were not in the graph yet. */
  num_added: z.int(),
  requested_by: z.string(),
  request_time: z.string(),
});

export type ExplorationRequest = z.output<typeof explorationRequest>;

const nodeType = anyCase(NODE_TYPES);

export const searchExplorations = defineRoute({
  method: 'POST',
  path: '/threat-tracer/v1beta/orgs/{org}/graphs/{graph_id}/explorations/_search',
  summary: 'List the explorations that you may run, by type of node',
  access: READS_GRAPHS,
  body: z.object({
    criteria: optional(z.object({ type: optional(z.union([nodeType, z.array(nodeType)])) })),
  }),
  response: searchAnswer(z.object({ type: z.enum(NODE_TYPES), exploration: z.enum(EXPLORATIONS) })),
});
