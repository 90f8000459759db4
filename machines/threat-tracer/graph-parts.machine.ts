// What a graph's page and an incident's page read beside the graph itself.
import {
  addComment,
  deleteComment,
  MAX_COMMENT_LENGTH,
  searchActivity,
} from '../../api/threat-tracer/activity';
import { MAX_NODES, type NodeType } from '../../api/threat-tracer/content';
import { searchExplorations } from '../../api/threat-tracer/explorations';
import { getGraph } from '../../api/threat-tracer/graphs';
import { getNode, searchNodes, suggestEntities } from '../../api/threat-tracer/nodes';
import type { Change } from '../kit/confirm.machine';
import { checkText, createForm } from '../kit/form.machine';
import { createResource } from '../kit/resource.machine';
import { createWatch } from '../kit/watch.machine';
import { REFRESH_INTERVAL_MS } from './graph-merge.machine';

export const ACTIVITY_PAGE_SIZE = 50;

/** The types of node that an incident lists as involved. */
export const INVOLVED_TYPES = ['ALERT', 'DEVICE', 'USER'] as const;

export interface ActivityQuestion {
  graph_id: string;
  query: string;
  start: number;
}

export const incidentMachine = createWatch({
  id: 'incident',
  description: 'A graph, shown as an incident. It is not edited there, so nothing is optimistic.',
  topic: 'graphs',
  intervalMs: REFRESH_INTERVAL_MS,
  load: ({ api }, params: { graph_id: string }, signal) => api.call(getGraph, { params, signal }),
});

export const involvedMachine = createResource({
  id: 'incident-involved',
  description: "An incident's alerts, devices and users, the most severe first.",
  load: ({ api }, params: { graph_id: string }, signal) =>
    api.call(searchNodes, {
      params,
      body: {
        criteria: { type: [...INVOLVED_TYPES] },
        sort: [{ field: 'severity', order: 'DESC' }, { field: 'label' }],
        rows: MAX_NODES,
      },
      signal,
    }),
});

export const nodeMachine = createResource({
  id: 'graph-node',
  description: 'What the records say of a node.',
  topic: 'graphs',
  load: ({ api }, params: { graph_id: string; node_hash: string }, signal) =>
    api.call(getNode, { params, signal }),
});

export const explorationsMachine = createResource({
  id: 'graph-explorations',
  description: 'The explorations that the user may run from a type of node.',
  load: ({ api }, { graph_id, type }: { graph_id: string; type: NodeType }, signal) =>
    api.call(searchExplorations, { params: { graph_id }, body: { criteria: { type } }, signal }),
});

export const entitySuggestionsMachine = createResource({
  id: 'graph-entity-suggestions',
  description: 'The things that could be added to a graph, by part of their name.',
  load: ({ api }, body: { type: NodeType; query: string }, signal) =>
    api.call(suggestEntities, { body, signal }),
});

export const activityMachine = createWatch({
  id: 'graph-activity',
  description: "A page of a graph's activity and comments.",
  topic: 'graph-activity',
  intervalMs: REFRESH_INTERVAL_MS,
  load: ({ api }, { graph_id, query, start }: ActivityQuestion, signal) =>
    api.call(searchActivity, {
      params: { graph_id },
      body: { query, start, rows: ACTIVITY_PAGE_SIZE },
      signal,
    }),
});

export interface CommentValues {
  graph_id: string;
  comment: string;
}

export const commentMachine = createForm<CommentValues, unknown>({
  id: 'graph-comment',
  description: 'Writes a comment. What was typed survives a failure.',
  validate: ({ comment }) => ({ comment: checkText(comment, MAX_COMMENT_LENGTH, true) }),
  topics: () => ['graph-activity'],
  submit: ({ api }, { graph_id, comment }) =>
    api.call(addComment, { params: { graph_id }, body: { comment } }),
});

export function commentDeletion(graph_id: string, id: number): Change {
  return {
    perform: (api) => api.call(deleteComment, { params: { graph_id }, query: { id } }),
    topics: ['graph-activity'],
  };
}
