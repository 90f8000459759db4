// Starting or extending a graph from one alert, process, device, hash or other thing.
import { notFound } from '../../api/kit/errors';
import { resolveTimeRange, type TimeRange } from '../../api/kit/time-range';
import {
  isWellFormed,
  nodeHashOf,
  type Entity,
  type NamedEntity,
  type NodeType,
} from '../../api/threat-tracer/content';
import type { Exploration } from '../../api/threat-tracer/explorations';
import type { Graph } from '../../api/threat-tracer/graphs';
import { CELL, FIRST_POINT, pointsOf } from '../../api/threat-tracer/placement';
import type { Writer } from '../kit/store/collection';
import type { Author } from './activity';
import { lookUp } from './evidence';
import { explore, neededToExplore } from './explorers';
import type { Findings } from './findings';
import { DEFAULT_TIME_FRAME } from './graphs';
import { Revision } from './revision';
import { allows, forbiddenEvidence, framed, NEEDED_FOR, type Sources } from './sources';

const ALL_TIME = { range: 'all' };

const FIRST_EXPLORATION: Record<NodeType, Exploration> = {
  ALERT: 'CONTEXT',
  PROCESS: 'CONTEXT',
  DEVICE: 'ALERTS',
  USER: 'LOGONS',
  FILE: 'DEVICES',
  ADDRESS: 'DEVICES',
  DOMAIN: 'DEVICES',
};

export interface Seedling {
  entity: NamedEntity;
  /** Absent if the caller may not explore it. */
  findings?: Findings;
  timeFrame: TimeRange;
}

/** Without a time frame it chooses one that holds the seed: a recording's times may lie far back. */
export async function sprout(sources: Sources, seed: Entity, given?: TimeRange): Promise<Seedling> {
  if (!allows(sources, NEEDED_FOR[seed.type])) throw forbiddenEvidence();
  const { entity, evidence } = isWellFormed(seed)
    ? await lookUp(framed(sources, ALL_TIME), seed)
    : {};
  if (!entity) throw notFound(`The ${seed.type.toLowerCase()} ${seed.entity_id}`);

  const { start = 0 } = resolveTimeRange(DEFAULT_TIME_FRAME, sources.now);
  const isOld = Date.parse(evidence?.time ?? evidence?.last_seen ?? '') < start;
  const isRecorded = evidence?.data_origin === 'IMPORTED';
  const timeFrame = given ?? (isOld || isRecorded ? ALL_TIME : DEFAULT_TIME_FRAME);
  const first = FIRST_EXPLORATION[seed.type];
  const findings = allows(sources, neededToExplore(seed.type, first))
    ? await explore(framed(sources, timeFrame), entity, first)
    : undefined;
  return { entity, findings, timeFrame };
}

/** It goes below whatever the graph holds. */
export function plant(records: Writer, graph: Graph, seedling: Seedling, by: Author): Graph {
  const { entity, findings } = seedling;
  const below = pointsOf(graph).map(({ y }) => y + 2 * CELL.height);
  const point = { x: FIRST_POINT.x, y: Math.max(FIRST_POINT.y, ...below) };
  const revision = new Revision(graph, by);
  revision.edit([{ type: 'ADD_NODE', node: { ...entity, display_properties: { point } } }]);
  if (findings)
    revision.absorb(revision.node(nodeHashOf(entity)), FIRST_EXPLORATION[entity.type], findings);
  return revision.store(records);
}
