import { lookupSamples, pollSamples, resourceSamples } from '../kit/chart-samples';
import { entriesFrom, samplesFor, type CatalogueEntry } from '../kit/samples';
import {
  alertHistogramMachine,
  indicatorsMachine,
  PREVENTED,
  topValuesMachine,
} from './alert-widgets.machine';
import { DEFAULT_FILTER } from './dashboard-filter';
import { dashboardFilterMachine } from './filter.machine';
import {
  computeResourcesMachine,
  deviceStatusMachine,
  threatNoticesMachine,
} from './fleet-widgets.machine';
import { dashboardLayoutMachine } from './layout.machine';
import { reputationsMachine, widgetPollMachine } from './process-widget.machine';
import { setupStepsMachine } from './setup-steps.machine';
import type { WidgetParams } from './widget-params';

const widget: WidgetParams = {
  filter: DEFAULT_FILTER,
  rights: {
    permissions: ['device:READ', 'org.policies:READ'],
    entitlements: [],
    flags: ['workload-management', 'vdi-support'],
  },
  reportMalformed: () => undefined,
};

const lastDay = { ...widget, filter: { ...DEFAULT_FILTER, window: '-1d' }, criteria: PREVENTED };
const resetMessage = 'The filters were reset.';

const savedLayout = [
  { i: 'alerts', x: 0, y: 0, w: 8, h: 5 },
  { i: 'setup', x: 8, y: 0, w: 4, h: 5 },
  { i: 'compute', x: 0, y: 5, w: 4, h: 5 },
];

const filterSamples = samplesFor<typeof dashboardFilterMachine>({
  starts: {
    'first visit': { input: () => ({ resetMessage }) },
    'a saved filter': {
      input: () => ({ resetMessage }),
      localStorage: { persistence: JSON.stringify({ searches: { '/': 's[searchWindow]=-3h' } }) },
    },
  },
  events: [
    { type: 'filter.changed', label: 'a day', filter: { window: '-1d' } },
    { type: 'filter.changed', label: 'two weeks', filter: { window: '-2w' } },
    { type: 'address.changed', filter: { ...DEFAULT_FILTER, window: '-1w' } },
  ],
  key: ({ filter }) => filter.window,
});

const layoutSamples = samplesFor<typeof dashboardLayoutMachine>({
  starts: {
    'a saved layout': {
      input: () => ({ offered: ['alerts', 'setup', 'threats'] }),
      localStorage: { persistence: JSON.stringify({ dashboardLayout: savedLayout }) },
    },
  },
  events: [
    { type: 'widget.added', id: 'threats' },
    { type: 'widget.removed', id: 'setup' },
    { type: 'widget.nudged', adjustment: { id: 'alerts', kind: 'resize', dx: -1, dy: 0 } },
    {
      type: 'drag.started',
      grip: { id: 'setup', kind: 'move', pointer: { x: 900, y: 20 }, cell: { x: 80, y: 60 } },
    },
    { type: 'drag.moved', pointer: { x: 270, y: 40 } },
  ],
  key: ({ layout }) => layout.find(({ i }) => i === 'setup')?.x === 0,
  // One drag is enough: a second would start from another place.
  allows: ({ value, context }, { type }) =>
    value !== 'arranging' || context.layout[0]?.i !== 'setup' || type === 'layout.reset',
});

export const dashboardCatalogue: CatalogueEntry[] = [
  ...entriesFrom('dashboard/filter.machine.ts', [[dashboardFilterMachine, filterSamples]]),
  ...entriesFrom('dashboard/layout.machine.ts', [[dashboardLayoutMachine, layoutSamples]]),
  ...entriesFrom('dashboard/alert-widgets.machine.ts', [
    [alertHistogramMachine, resourceSamples(lastDay, { total: 12, bars: [{ total: 12 }] })],
    [
      topValuesMachine,
      resourceSamples({ ...widget, field: 'device_name', rows: 10 }, [
        { value: 'fin-001', total: 120 },
      ]),
    ],
    [
      indicatorsMachine,
      resourceSamples(widget, [{ value: 'PERSIST', total: 4, category: 'Foothold' }]),
    ],
  ]),
  ...entriesFrom('dashboard/fleet-widgets.machine.ts', [
    [
      deviceStatusMachine,
      resourceSamples(widget, [
        { section: 'endpoints' },
        { section: 'workloads' },
        { section: 'vdis' },
      ]),
    ],
    [
      computeResourcesMachine,
      resourceSamples(widget, [{ section: 'workloads', figures: [{ total: 6 }, { total: 6 }] }]),
    ],
    [threatNoticesMachine, resourceSamples(undefined, { tautins: [] })],
  ]),
  ...entriesFrom('dashboard/process-widget.machine.ts', [
    [reputationsMachine, lookupSamples(widget, { terms: [] })],
    [
      widgetPollMachine,
      pollSamples({
        'not begun': { contacted: 0, completed: 0 },
        finished: { contacted: 2, completed: 2 },
      }),
    ],
  ]),
  ...entriesFrom('dashboard/setup-steps.machine.ts', [
    [
      setupStepsMachine,
      resourceSamples(widget.rights, [
        { name: 'sensor', isDone: true },
        { name: 'policy', isDone: false },
      ]),
    ],
  ]),
];
