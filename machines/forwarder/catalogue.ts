import { formSamples, resourceSamples, watchSamples } from '../kit/chart-samples';
import { entriesFrom, type CatalogueEntry } from '../kit/samples';
import * as machines from './forwarders.machine';

const forwarderSamples = formSamples<machines.ForwarderValues>({
  valid: { ...machines.BLANK_FORWARDER, name: 'To the lake', s3_bucket_name: 'lake' },
  breaking: { s3_bucket_name: '' },
  mending: { s3_bucket_name: 'archive' },
});

export const forwarderCatalogue: CatalogueEntry[] = entriesFrom('forwarder/forwarders.machine.ts', [
  [machines.forwarderListMachine, watchSamples(undefined, [])],
  [machines.forwarderMachine, resourceSamples('forwarder-1', { name: 'To the lake' })],
  [machines.filtersMachine, resourceSamples('forwarder-1', [])],
  [machines.versionsMachine, resourceSamples('alert', { versions: ['2.0.0'] })],
  [machines.filterFieldsMachine, resourceSamples('1.1.0', { fields: [] })],
  [
    machines.filterCheckMachine,
    resourceSamples({ query: 'remote_port:443', version: '' }, { valid: true }),
  ],
  [machines.healthMachine, resourceSamples('forwarder-1', { success: true })],
  [machines.forwarderFormMachine, forwarderSamples],
]);
