import { ApiError, notFound } from '../../api/kit/errors';
import { toIso } from '../../api/kit/time-range';
import { NO_CONTENT, type GraphContent, type NodeType } from '../../api/threat-tracer/content';
import {
  GRAPH_ERRORS,
  GROUP_THRESHOLD,
  type Graph,
  type GraphHeading,
  type GraphMetadata,
} from '../../api/threat-tracer/graphs';
import { removeHistory, replaceEntries } from '../alerts/history';
import { uuidOf } from '../kit/hashing';
import { boundsOf } from '../kit/search/request';
import { orgCollection, type Reader, type Writer } from '../kit/store/collection';
import { logActivity, removeActivity, type Author } from './activity';

export const DEFAULT_TIME_FRAME = { range: '-2w' };

const graphs = orgCollection<Graph>({
  name: 'graphs',
  idOf: ({ id }) => id,
  partitionOf: ({ id }) => id.charAt(0),
});

/** The changes to its details that a graph's activity tells of. Its view changes too often. */
const TOLD_DETAILS = {
  description: 'description',
  explorations_time_frame: 'time frame',
  group_threshold: 'group threshold',
} as const;

export function allGraphs(records: Reader): readonly Graph[] {
  return records.all(graphs);
}

export function requireGraph(records: Reader, id: string): Graph {
  const graph = records.get(graphs, id);
  if (!graph) throw notFound(`Graph ${id}`);
  return graph;
}

export function headingOf(graph: Graph): GraphHeading {
  const { nodes: _nodes, edges: _edges, exploration_requests: _requests, ...heading } = graph;
  return heading;
}

export function addGraph(
  records: Writer,
  metadata: GraphMetadata & { name: string },
  by: Author,
): Graph {
  const time = toIso(by.now);
  const blank: Graph = {
    id: uuidOf('graph', String(records.nextId(graphs)), time),
    name: metadata.name,
    description: '',
    version: 1,
    display_properties: { pan: { x: 0, y: 0 }, zoom: 1 },
    explorations_time_frame: DEFAULT_TIME_FRAME,
    group_threshold: GROUP_THRESHOLD.default,
    ...tally(NO_CONTENT),
    exploration_requests: [],
    created_by: by.name,
    create_time: time,
    updated_by: by.name,
    update_time: time,
  };
  const graph = records.put(graphs, withMetadata(records, blank, metadata, by.now));
  // With a history, the alert routes serve its notes.
  replaceEntries(records, { kind: 'alert', id: graph.id }, [], time);
  logActivity(records, graph.id, { type: 'CREATED', description: 'Created the graph' }, by);
  return graph;
}

export function changeMetadata(
  records: Writer,
  id: string,
  metadata: GraphMetadata,
  by: Author,
): Graph {
  const before = requireGraph(records, id);
  const after = withMetadata(records, before, metadata, by.now);
  const differs = (field: keyof Graph): boolean =>
    JSON.stringify(before[field]) !== JSON.stringify(after[field]);
  const changes = [
    ...(differs('name') ? [`Renamed the graph from ${before.name} to ${after.name}`] : []),
    ...Object.entries(TOLD_DETAILS).flatMap(([field, words]) =>
      differs(field as keyof typeof TOLD_DETAILS) ? [`Changed the ${words}`] : [],
    ),
  ];
  for (const description of changes)
    logActivity(records, id, { type: 'METADATA', description }, by);
  return records.put(graphs, changes.length > 0 ? touched(after, by) : after);
}

/** Stores the next version. */
export function changeContent(
  records: Writer,
  graph: Graph,
  { exploration_requests, ...content }: GraphContent & Pick<Graph, 'exploration_requests'>,
  by: Author,
): Graph {
  return records.put(graphs, {
    ...touched(graph, by),
    ...tally(content),
    version: graph.version + 1,
    exploration_requests: exploration_requests.filter(({ node_hash }) => content.nodes[node_hash]),
  });
}

export function removeGraph(records: Writer, id: string): Graph {
  const graph = requireGraph(records, id);
  records.remove(graphs, id);
  removeHistory(records, { kind: 'alert', id });
  removeActivity(records, id);
  return graph;
}

function withMetadata(records: Reader, graph: Graph, metadata: GraphMetadata, now: number): Graph {
  const {
    name = graph.name,
    description = graph.description,
    display_properties = graph.display_properties,
    explorations_time_frame = graph.explorations_time_frame,
    group_threshold = graph.group_threshold,
  } = metadata;
  const isTaken = allGraphs(records).some(
    (other) => other.id !== graph.id && other.name.toLowerCase() === name.toLowerCase(),
  );
  if (isTaken) {
    const message = 'Another graph has this name.';
    throw new ApiError(409, GRAPH_ERRORS.nameTaken, message, { field: 'name' });
  }
  // Refuses a time frame that ends before it starts.
  boundsOf({}, { time_range: explorations_time_frame }, now);
  return {
    ...graph,
    name,
    description,
    display_properties,
    explorations_time_frame,
    group_threshold,
  };
}

function touched(graph: Graph, by: Author): Graph {
  return { ...graph, updated_by: by.name, update_time: toIso(by.now) };
}

type Tally = Pick<Graph, `${'node' | 'device' | 'alert'}_count` | 'highest_severity'>;

function tally({ nodes, edges }: GraphContent): GraphContent & Tally {
  const all = Object.values(nodes);
  const count = (wanted: NodeType): number => all.filter(({ type }) => type === wanted).length;
  const severities = all.flatMap(({ severity }) => severity ?? []);
  return {
    nodes,
    edges,
    node_count: all.length,
    device_count: count('DEVICE'),
    alert_count: count('ALERT'),
    highest_severity: severities.length > 0 ? Math.max(...severities) : null,
  };
}
