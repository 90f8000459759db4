import {
  emptyPageOf,
  formSamples,
  resourceSamples,
  searchSamples,
  watchSamples,
} from '../kit/chart-samples';
import { done, entriesFrom, samplesFor, type CatalogueEntry } from '../kit/samples';
import { graphMergeMachine } from './graph-merge.machine';
import {
  activityMachine,
  commentMachine,
  entitySuggestionsMachine,
  explorationsMachine,
  incidentMachine,
  involvedMachine,
  nodeMachine,
  type CommentValues,
} from './graph-parts.machine';
import { graphViewMachine } from './graph-view.machine';
import {
  detailsOf,
  graphDetailsMachine,
  graphSearchMachine,
  graphsPage,
  recentGraphsMachine,
  traceMachine,
  type DetailsValues,
  type TraceValues,
} from './graphs.machine';
import { nodeLink } from './links';
import { nameCheckMachine } from './name-check.machine';
import { domain, mergeSamples, sampleGraph } from './samples';
import { viewportMachine } from './viewport.machine';

const ofGraph = { graph_id: sampleGraph.id };
const noRows = emptyPageOf(0);

const viewSamples = samplesFor<typeof graphViewMachine>({
  starts: {
    'first visit': {},
    'by a link to a node': { address: nodeLink(sampleGraph.id, 'b') },
    'minimap hidden before': { localStorage: { threatTracerMinimap: 'false' } },
  },
  events: [
    { type: 'selection.replaced', ids: ['a', 'b'] },
    { type: 'selection.toggled', id: 'b' },
    { type: 'group.opened', id: 'group-1' },
  ],
  key: ({ selection, openGroups }) => [selection, openGroups.length > 0],
  // The regions and the selection do not affect each other.
  allows: ({ value, context }, { type }) =>
    /^(mode|minimap)\./.test(type)
      ? context.selection.length + context.openGroups.length === 0
      : value.mode === 'canvas' && value.minimap === 'shown',
});

const viewportSamples = samplesFor<typeof viewportMachine>({
  starts: { opened: { input: () => ({ graphId: sampleGraph.id, failureMessage: 'Not saved.' }) } },
  events: [
    { type: 'viewport.moved', viewport: { pan: { x: -40, y: 25 }, zoom: 0.8 } },
    done('save', sampleGraph),
  ],
});

const nameCheckSamples = samplesFor<typeof nameCheckMachine>({
  starts: { renaming: { input: () => ({ ownId: sampleGraph.id, name: 'Phishing' }) } },
  events: [
    { type: 'name.typed', label: 'a name', name: ' Ransomware ' },
    { type: 'name.typed', label: 'nothing', name: ' ' },
    done('search', noRows, 'nobody has it'),
    done('search', { results: [sampleGraph] }, 'its own'),
    done('search', { results: [{ ...sampleGraph, id: 'graph-2' }] }, "another's"),
  ],
});

export const threatTracerCatalogue: CatalogueEntry[] = [
  ...entriesFrom('threat-tracer/graph-merge.machine.ts', [[graphMergeMachine, mergeSamples]]),
  ...entriesFrom('threat-tracer/graph-view.machine.ts', [[graphViewMachine, viewSamples]]),
  ...entriesFrom('threat-tracer/viewport.machine.ts', [[viewportMachine, viewportSamples]]),
  ...entriesFrom('threat-tracer/name-check.machine.ts', [[nameCheckMachine, nameCheckSamples]]),
  ...entriesFrom('threat-tracer/graphs.machine.ts', [
    [graphSearchMachine, searchSamples(graphsPage, emptyPageOf, { hasFacets: false })],
    [recentGraphsMachine, resourceSamples(undefined, noRows)],
    [
      graphDetailsMachine,
      formSamples<DetailsValues>({
        valid: { ...detailsOf(sampleGraph), name: 'Invoice phishing' },
        breaking: { name: ' ', threshold: '1' },
        mending: { name: 'Invoice phishing', threshold: '8' },
      }),
    ],
    [
      traceMachine,
      formSamples<TraceValues>({
        valid: { seed: { type: 'DEVICE', entity_id: '7' }, graphId: '', name: 'Phishing' },
        breaking: { name: '' },
        mending: { name: 'Phishing' },
      }),
    ],
  ]),
  ...entriesFrom('threat-tracer/graph-parts.machine.ts', [
    [incidentMachine, watchSamples(ofGraph, sampleGraph)],
    [involvedMachine, resourceSamples(ofGraph, noRows)],
    [nodeMachine, resourceSamples({ ...ofGraph, node_hash: domain.node_hash }, domain)],
    [explorationsMachine, resourceSamples({ ...ofGraph, type: 'PROCESS' }, noRows)],
    [entitySuggestionsMachine, resourceSamples({ type: 'DEVICE', query: 'fin' }, noRows)],
    [activityMachine, watchSamples({ ...ofGraph, query: '', start: 0 }, noRows)],
    [
      commentMachine,
      formSamples<CommentValues>({
        valid: { ...ofGraph, comment: 'Seen before.' },
        breaking: { comment: ' ' },
        mending: { comment: 'Seen before.' },
      }),
    ],
  ]),
];
