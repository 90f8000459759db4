import { resourceSamples, sampleFacets } from '../kit/chart-samples';
import type { CatalogueEntry } from '../kit/samples';
import { alertHistogramMachine, topValuesMachine } from './widgets.machine';

const source = 'dashboard/widgets.machine.ts';
const day = '2030-01-15T00:00:00.000Z';

export const dashboardCatalogue: CatalogueEntry[] = [
  {
    machine: alertHistogramMachine,
    source,
    samples: resourceSamples(undefined, {
      start: day,
      end: day,
      results: [{ step_start: day, total: 12 }],
    }),
  },
  {
    machine: topValuesMachine,
    source,
    samples: resourceSamples({ field: 'device_name', rows: 10 }, { results: sampleFacets }),
  },
];
