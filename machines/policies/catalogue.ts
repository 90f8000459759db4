import { resourceSamples } from '../kit/chart-samples';
import type { CatalogueEntry } from '../kit/samples';
import { policyListMachine } from './policy-list.machine';

export const policiesCatalogue: CatalogueEntry[] = [
  {
    machine: policyListMachine,
    source: 'policies/policy-list.machine.ts',
    samples: resourceSamples(undefined, { policies: [] }),
  },
];
