import { notFound } from '../../api/kit/errors';
import { addComment, deleteComment, searchActivity } from '../../api/threat-tracer/activity';
import { NODE_TYPES } from '../../api/threat-tracer/content';
import { EXPLORATIONS_BY_TYPE, searchExplorations } from '../../api/threat-tracer/explorations';
import {
  createGraph,
  deleteGraph,
  extendGraph,
  getGraph,
  mergeGraph,
  searchGraphs,
  updateGraphMetadata,
  type GraphHeading,
} from '../../api/threat-tracer/graphs';
import { getNode, searchNodes, suggestEntities } from '../../api/threat-tracer/nodes';
import type { Area } from '../kit/area';
import { handle, type AuditNote, type RequestBasics, type ScopeParts } from '../kit/http/handler';
import { activityOf, logActivity, removeComment, type Author } from './activity';
import { lookUp } from './evidence';
import { neededToExplore } from './explorers';
import {
  addGraph,
  allGraphs,
  changeMetadata,
  headingOf,
  removeGraph,
  requireGraph,
} from './graphs';
import { checkVersion, Revision } from './revision';
import { activitySearch, graphSearch, nodeSearch } from './search';
import { plant, sprout } from './seed';
import { allows, framed, NEEDED_FOR, type Sources } from './sources';
import { suggest } from './suggestions';

type OrgRequest = RequestBasics & ScopeParts['org'];

function sourcesOf({ records, telemetry, rights, now, http }: OrgRequest): Sources {
  return { records, telemetry, rights, now, signal: http.req.raw.signal };
}

function authorOf({ caller, now }: OrgRequest): Author {
  return { name: caller.name, now };
}

const byName = ({ name }: GraphHeading): AuditNote => ({ detail: name });

const graphHandlers = [
  handle(searchGraphs, ({ records, body, now }) => {
    const page = graphSearch.search(allGraphs(records), body, now);
    return { ...page, results: page.results.map(headingOf) };
  }),

  handle(createGraph, async (request) => {
    const { seed, ...metadata } = request.body;
    const by = authorOf(request);
    if (!seed) return request.commit((records) => addGraph(records, metadata, by), byName);
    const seedling = await sprout(sourcesOf(request), seed, metadata.explorations_time_frame);
    const details = { ...metadata, explorations_time_frame: seedling.timeFrame };
    return request.commit(
      (records) => plant(records, addGraph(records, details, by), seedling, by),
      byName,
    );
  }),

  handle(getGraph, ({ records, params }) => requireGraph(records, params.graph_id)),

  handle(updateGraphMetadata, (request) => {
    const { params, body, commit } = request;
    return commit(
      (records) => headingOf(changeMetadata(records, params.graph_id, body, authorOf(request))),
      byName,
    );
  }),

  handle(mergeGraph, async (request) => {
    const { params, body, commit } = request;
    const graph = requireGraph(request.records, params.graph_id);
    checkVersion(graph, body.version);
    const revision = new Revision(graph, authorOf(request));
    await revision.apply(sourcesOf(request), body.operations);
    return commit((records) => revision.store(records), byName);
  }),

  handle(extendGraph, async (request) => {
    const { params, body, commit } = request;
    const { id, explorations_time_frame } = requireGraph(request.records, params.graph_id);
    const seedling = await sprout(sourcesOf(request), body.seed, explorations_time_frame);
    return commit(
      (records) => plant(records, requireGraph(records, id), seedling, authorOf(request)),
      byName,
    );
  }),

  handle(deleteGraph, async ({ params, commit }) => {
    await commit((records) => removeGraph(records, params.graph_id), byName);
  }),
];

const nodeHandlers = [
  handle(searchNodes, ({ records, params, body, now }) => {
    const { nodes } = requireGraph(records, params.graph_id);
    const rows = Object.values(nodes).map((node) => ({ ...node, id: node.node_hash }));
    const page = nodeSearch.search(rows, body, now);
    return { ...page, results: page.results.map(({ id: _id, ...node }) => node) };
  }),

  handle(getNode, async (request) => {
    const { graph_id, node_hash } = request.params;
    const graph = requireGraph(request.records, graph_id);
    const node = Object.values(graph.nodes).find((each) => each.node_hash === node_hash);
    if (!node) throw notFound(`Node ${node_hash}`);
    const sources = framed(sourcesOf(request), graph.explorations_time_frame);
    const known = allows(sources, NEEDED_FOR[node.type]) ? await lookUp(sources, node) : undefined;
    const edges = Object.values(graph.edges).filter(({ source, target }) =>
      [source, target].includes(node_hash),
    );
    return { ...node, edges, evidence: known?.evidence ?? null };
  }),

  handle(searchExplorations, ({ records, params, body, rights }) => {
    requireGraph(records, params.graph_id);
    const asked = [body.criteria?.type ?? []].flat();
    const results = (asked.length > 0 ? [...new Set(asked)] : NODE_TYPES)
      .flatMap((type) => EXPLORATIONS_BY_TYPE[type].map((exploration) => ({ type, exploration })))
      .filter(({ type, exploration }) => allows({ rights }, neededToExplore(type, exploration)));
    return { results, num_found: results.length, num_available: results.length };
  }),

  handle(suggestEntities, async (request) => ({
    results: await suggest(sourcesOf(request), request.body.type, request.body.query ?? ''),
  })),
];

const activityHandlers = [
  handle(searchActivity, ({ records, params, body, now }) =>
    activitySearch.search(
      activityOf(records, requireGraph(records, params.graph_id).id),
      body,
      now,
    ),
  ),

  handle(addComment, (request) => {
    const { params, body, commit } = request;
    const comment = { type: 'COMMENT', description: body.comment } as const;
    return commit(
      (records) =>
        logActivity(records, requireGraph(records, params.graph_id).id, comment, authorOf(request)),
      () => byName(requireGraph(request.records, params.graph_id)),
    );
  }),

  handle(deleteComment, async (request) => {
    const { params, query, commit } = request;
    const mayRemoveAny = allows(request, deleteGraph.access);
    await commit((records) => {
      const graph = requireGraph(records, params.graph_id);
      removeComment(records, { graphId: graph.id, id: query.id, mayRemoveAny }, authorOf(request));
      return graph;
    }, byName);
  }),
];

export const threatTracerArea: Area = {
  handlers: [...graphHandlers, ...nodeHandlers, ...activityHandlers],
};
