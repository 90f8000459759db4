// The lists of graphs, and what changes a graph as a whole.
import type { ResponseOf } from '../../api/kit/route';
import type { TimeRange } from '../../api/kit/time-range';
import type { Entity } from '../../api/threat-tracer/content';
import {
  createGraph,
  deleteGraph,
  extendGraph,
  GROUP_THRESHOLD,
  MAX_DESCRIPTION_LENGTH,
  MAX_NAME_LENGTH,
  searchGraphs,
  updateGraphMetadata,
  type GraphHeading,
  type GraphMetadata,
} from '../../api/threat-tracer/graphs';
import type { Change } from '../kit/confirm.machine';
import { checkRange, checkText, createForm } from '../kit/form.machine';
import { createResource } from '../kit/resource.machine';
import {
  toSearchBodyFromZero,
  untimedDefinition,
  type TimeSelection,
} from '../kit/search-definition';
import type { SearchPage } from '../kit/search-page';
import { createSearch } from '../kit/search.machine';
import { GRAPHS_PATH, INCIDENTS_PATH } from './links';

const RECENT_GRAPHS = 200;

export const graphsPage: SearchPage = {
  path: GRAPHS_PATH,
  pageSizeKey: 'threatTracerMaxRows',
  defaults: untimedDefinition('update_time', 'DESC'),
};

export const incidentsPage: SearchPage = {
  ...graphsPage,
  path: INCIDENTS_PATH,
  pageSizeKey: 'incidentsMaxRows',
};

export const graphSearchMachine = createSearch<ResponseOf<typeof searchGraphs>>({
  id: 'graph-search',
  description: 'The list of graphs, which is also the list of incidents.',
  page: graphsPage,
  topic: 'graphs',
  loadRows: ({ api }, definition, signal) =>
    api.call(searchGraphs, { body: toSearchBodyFromZero(definition), signal }),
});

export const recentGraphsMachine = createResource({
  id: 'recent-graphs',
  description: 'The graphs that were changed last, for a picker.',
  load: ({ api }, _: undefined, signal) =>
    api.call(searchGraphs, { body: { rows: RECENT_GRAPHS }, signal }),
});

export interface DetailsValues {
  /** Absent for a new graph. */
  original?: GraphHeading;
  name: string;
  description: string;
  time: TimeSelection;
  threshold: string;
}

export function detailsOf(original?: GraphHeading): DetailsValues {
  return {
    original,
    name: original?.name ?? '',
    description: original?.description ?? '',
    time: original ? timeFrameOf(original) : { searchWindow: '-2w' },
    threshold: String(original?.group_threshold ?? GROUP_THRESHOLD.default),
  };
}

/** The API also takes a frame with one end open, for which the picker has no form. */
export function timeFrameOf(graph: GraphHeading): TimeSelection {
  const { range, window, start, end } = graph.explorations_time_frame;
  const searchWindow = range ?? window;
  if (searchWindow) return { searchWindow };
  return { startTime: start ?? '1970-01-01T00:00:00Z', endTime: end ?? '9999-12-31T00:00:00Z' };
}

function toTimeRange(time: TimeSelection): TimeRange {
  return 'searchWindow' in time
    ? { range: time.searchWindow }
    : { start: time.startTime, end: time.endTime };
}

function toMetadata(values: DetailsValues): GraphMetadata & { name: string } {
  return {
    name: values.name.trim(),
    description: values.description.trim(),
    explorations_time_frame: toTimeRange(values.time),
    group_threshold: Number(values.threshold),
  };
}

export const graphDetailsMachine = createForm<DetailsValues, GraphHeading>({
  id: 'graph-details',
  description: 'Creates a graph, or changes its name, description and settings.',
  validate: ({ name, description, threshold }) => ({
    name: checkText(name, MAX_NAME_LENGTH, true),
    description: checkText(description, MAX_DESCRIPTION_LENGTH),
    threshold: checkRange(threshold, GROUP_THRESHOLD.min, GROUP_THRESHOLD.max),
  }),
  topics: () => ['graphs', 'graph-activity'],
  submit({ api }, values) {
    const { original } = values;
    if (!original) return api.call(createGraph, { body: toMetadata(values) });
    // Only what was changed here, so that another editor's change to the rest is kept.
    const before = new Map(Object.entries(toMetadata(detailsOf(original))));
    const changed = Object.entries(toMetadata(values)).filter(
      ([field, value]) => JSON.stringify(value) !== JSON.stringify(before.get(field)),
    );
    return api.call(updateGraphMetadata, {
      params: { graph_id: original.id },
      body: Object.fromEntries(changed),
    });
  },
});

export interface TraceValues {
  seed: Entity;
  /** The graph to extend. Empty for a new one, which needs a name. */
  graphId: string;
  name: string;
}

export const traceMachine = createForm<TraceValues, GraphHeading>({
  id: 'graph-trace',
  description: 'Starts or extends a graph from an alert, a process, a device or a hash.',
  validate: ({ graphId, name }) => ({
    name: graphId ? undefined : checkText(name, MAX_NAME_LENGTH, true),
  }),
  topics: () => ['graphs'],
  submit: ({ api }, { seed, graphId, name }) =>
    graphId
      ? api.call(extendGraph, { params: { graph_id: graphId }, body: { seed } })
      : api.call(createGraph, { body: { name, seed } }),
});

export function reframing(graph_id: string, time: TimeSelection): Change {
  const body = { explorations_time_frame: toTimeRange(time) };
  return {
    perform: (api) => api.call(updateGraphMetadata, { params: { graph_id }, body }),
    topics: ['graphs', 'graph-activity'],
  };
}

/** The graph's own page must not hear of it: it would find the graph gone before it had left. */
export function graphDeletion(graph_id: string, from: 'list' | 'own page'): Change {
  return {
    perform: (api) => api.call(deleteGraph, { params: { graph_id } }),
    topics: from === 'list' ? ['graphs'] : [],
  };
}
