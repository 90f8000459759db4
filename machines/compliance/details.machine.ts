import { searchBenchmarkSets } from '../../api/compliance/benchmark-sets';
import {
  compareBundleVersions,
  listBundleUpdates,
  type BundleUpdate,
} from '../../api/compliance/bundles';
import { searchDeviceVerdicts, summariseCompliance } from '../../api/compliance/results';
import { getRule, listSections } from '../../api/compliance/rules';
import { getComplianceSettings } from '../../api/compliance/settings';
import { createResource } from '../kit/resource.machine';

const topic = 'compliance';

export const setMachine = createResource({
  id: 'benchmark-set',
  description: 'One benchmark set, found by searching for its id.',
  topic,
  load: ({ api }, id: string, signal) =>
    api.call(searchBenchmarkSets, { body: { criteria: { id: [id] } }, signal }),
});

export const summaryMachine = createResource({
  id: 'compliance-summary',
  description: "A set's devices, counted by their standing.",
  topic,
  load: ({ api }, set_id: string, signal) =>
    api.call(summariseCompliance, { params: { set_id }, signal }),
});

export const sectionsMachine = createResource({
  id: 'benchmark-sections',
  description: "The sections that a set's rules stand in.",
  load: ({ api }, set_id: string, signal) => api.call(listSections, { params: { set_id }, signal }),
});

export const ruleMachine = createResource({
  id: 'benchmark-rule',
  description: 'What a rule asks for, why, and how to meet it.',
  load: ({ api }, params: { set_id: string; rule_id: string }, signal) =>
    api.call(getRule, { params, signal }),
});

export const deviceVerdictsMachine = createResource({
  id: 'compliance-of-device',
  description: 'How one device met each rule, failures first.',
  topic,
  load: ({ api }, params: { set_id: string; device_id: string }, signal) =>
    api.call(searchDeviceVerdicts, {
      params,
      body: { sort: [{ field: 'compliance_result', order: 'ASC' }] },
      signal,
    }),
});

export const bundleUpdatesMachine = createResource({
  id: 'bundle-updates',
  description: 'The bundle updates of the last 30 days that nobody has acknowledged.',
  topic,
  load: ({ api }, _: undefined, signal) => api.call(listBundleUpdates, { signal }),
});

export const bundleDiffMachine = createResource({
  id: 'bundle-diff',
  description: 'The rules that an update added, removed or changed.',
  load: ({ api }, { bundle_id, old_version, new_version }: BundleUpdate, signal) =>
    api.call(compareBundleVersions, {
      params: { bundle_id },
      body: { old_version, new_version },
      signal,
    }),
});

export const settingsMachine = createResource({
  id: 'compliance-settings',
  description: 'When enabled sets are assessed.',
  topic,
  load: ({ api }, _: undefined, signal) => api.call(getComplianceSettings, { signal }),
});
