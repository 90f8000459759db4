import { deepEqual, equal } from 'node:assert/strict';
import { addComment, searchActivity } from '../../api/threat-tracer/activity';
import { searchExplorations } from '../../api/threat-tracer/explorations';
import {
  createGraph,
  getGraph,
  searchGraphs,
  updateGraphMetadata,
} from '../../api/threat-tracer/graphs';
import { getNode, searchNodes, suggestEntities } from '../../api/threat-tracer/nodes';
import * as parts from '../../machines/threat-tracer/graph-parts.machine';
import { graphViewMachine } from '../../machines/threat-tracer/graph-view.machine';
import * as graphs from '../../machines/threat-tracer/graphs.machine';
import { nameCheckMachine } from '../../machines/threat-tracer/name-check.machine';
import { viewportMachine } from '../../machines/threat-tracer/viewport.machine';
import { includes } from '../kit/assertions';
import { request } from '../kit/causes';
import { formModel } from '../kit/charts/form';
import { resourceModel } from '../kit/charts/resource';
import { searchModel } from '../kit/charts/search';
import { watchModel } from '../kit/charts/watch';
import { defineModel } from '../kit/model';

const params = { graph_id: 'graph-1' };
const once = { reloadsOn: 'everything' } as const;
const required = { kind: 'required' };

const view = defineModel(graphViewMachine, {
  invariants: {
    'it starts with the linked node selected, or with none'({ event, start, after }) {
      if (event.type === 'xstate.init')
        deepEqual(after.context.selection, start === 'by a link to a node' ? ['b'] : []);
    },
    'the minimap is as it was last left, and shown on a first visit'({ after, services }) {
      const isHidden = services.localStorage.read('threatTracerMinimap') === 'false';
      equal(after.value.minimap, isHidden ? 'hidden' : 'shown');
    },
  },
  effects: {
    replaceSelection({ before, after }) {
      const wasBFirst = before.context.selection[0] === 'b';
      deepEqual(after.context.selection, wasBFirst ? ['b', 'a'] : ['a', 'b']);
    },
    toggleSelection({ before, after }) {
      const [had, has] = [before.context.selection, after.context.selection];
      deepEqual([has.includes('a'), has.includes('b')], [had.includes('a'), !had.includes('b')]);
    },
    openGroup: ({ after: { context } }) =>
      deepEqual([context.openGroups.at(-1), context.selection], ['group-1', []]),
    closeGroups: ({ after }) => includes(after.context, { openGroups: [], selection: [] }),
    rememberMinimap: ({ after, services }) =>
      equal(
        services.localStorage.read('threatTracerMinimap'),
        String(after.value.minimap === 'shown'),
      ),
  },
});

const viewport = defineModel(viewportMachine, {
  delays: { stillness: () => 1000 },
  invariants: {
    'every move starts the wait again'({ event, after }) {
      if (event.type === 'viewport.moved') equal(after.value, 'moving');
    },
  },
  effects: {
    keepViewport: ({ event, after }) => equal(after.context.viewport, event.viewport),
    announceFailure: ({ did }) =>
      deepEqual(did.notifications, [{ message: 'Not saved.', isError: true }]),
  },
  causes: { save: request(updateGraphMetadata) },
  wiring: {
    'only a view that has come to rest is saved'(step) {
      const body = { display_properties: { pan: { x: -40, y: 25 }, zoom: 0.8 } };
      includes(
        step.sent(updateGraphMetadata),
        step.after.matches('saving') ? [{ params, body }] : [],
      );
    },
  },
});

const NAME_CHECK_ENDS: Partial<Record<string, string>> = {
  'a name': 'typing',
  nothing: 'unknown',
  'nobody has it': 'free',
  'its own': 'free',
  "another's": 'taken',
};

const nameCheck = defineModel(nameCheckMachine, {
  delays: { pause: () => 300 },
  invariants: {
    "only another graph's name is a clash"({ event, after }) {
      if (event.label) equal(after.value, NAME_CHECK_ENDS[event.label]);
    },
  },
  effects: { keepName: ({ event, after }) => equal(after.context.name, event.name) },
  causes: { search: request(searchGraphs) },
  wiring: {
    'only the search for the latest name is alive'({ after }, stage) {
      const body = { criteria: { name: [after.context.name.trim()] } };
      includes(
        stage.pending(searchGraphs).map((call) => call.request),
        after.matches('checking') ? [{ body }] : [],
      );
    },
  },
});

export const models = [
  view,
  viewport,
  nameCheck,

  searchModel(graphs.graphSearchMachine, {
    page: graphs.graphsPage,
    reloadsOn: 'graphs',
    rows: {
      route: searchGraphs,
      bodyFor: ({ query, fromRow, sort }) => ({
        query,
        start: fromRow - 1,
        rows: 50,
        sort: [sort],
      }),
    },
  }),
  resourceModel(graphs.recentGraphsMachine, { route: searchGraphs, ...once }),
  formModel<graphs.DetailsValues>(graphs.graphDetailsMachine, {
    route: updateGraphMetadata,
    bodyFor: ({ name }) => ({ name, description: undefined, group_threshold: undefined }),
    changes: ['graphs', 'graph-activity'],
    problemsOf: ({ name }) =>
      name.trim() ? undefined : { name: required, threshold: { kind: 'outOfRange', min: 2 } },
  }),
  formModel<graphs.TraceValues>(graphs.traceMachine, {
    route: createGraph,
    bodyFor: ({ name, seed }) => ({ name, seed }),
    changes: ['graphs'],
    problemsOf: ({ name }) => (name ? undefined : { name: required }),
  }),

  watchModel(parts.incidentMachine, { route: getGraph, reloadsOn: 'graphs', intervalMs: 5000 }),
  watchModel(parts.activityMachine, {
    route: searchActivity,
    reloadsOn: 'graph-activity',
    intervalMs: 5000,
  }),
  resourceModel(parts.involvedMachine, {
    route: searchNodes,
    sends: { params, body: { criteria: { type: ['ALERT', 'DEVICE', 'USER'] } } },
    ...once,
  }),
  resourceModel(parts.nodeMachine, { route: getNode, sends: { params }, reloadsOn: 'graphs' }),
  resourceModel(parts.explorationsMachine, {
    route: searchExplorations,
    sends: { params, body: { criteria: { type: 'PROCESS' } } },
    ...once,
  }),
  resourceModel(parts.entitySuggestionsMachine, {
    route: suggestEntities,
    sends: { body: { type: 'DEVICE', query: 'fin' } },
    ...once,
  }),
  formModel<parts.CommentValues>(parts.commentMachine, {
    route: addComment,
    bodyFor: ({ comment }) => ({ comment }),
    changes: ['graph-activity'],
    problemsOf: ({ comment }) => (comment.trim() ? undefined : { comment: required }),
  }),
];
