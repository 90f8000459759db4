import { MAX_SET_NAME } from '../../api/compliance/benchmark-sets';
import { emptyPageOf, formSamples, resourceSamples, searchSamples } from '../kit/chart-samples';
import {
  done,
  entriesFrom,
  samplesFor,
  type AnySamples,
  type CatalogueEntry,
} from '../kit/samples';
import type { SearchPage } from '../kit/search-page';
import * as changes from './changes.machine';
import * as details from './details.machine';
import * as lists from './lists.machine';
import { rulePage, setPage, setsPage } from './pages';
import { ruleSwitchesMachine } from './rule-switches.machine';

const set_id = 'set-1';
const none = { results: [] };
const listOf = (page: SearchPage): AnySamples =>
  searchSamples(page, emptyPageOf, { hasFacets: false });

export const complianceCatalogue: CatalogueEntry[] = [
  ...entriesFrom('compliance/lists.machine.ts', [
    [lists.setSearchMachine, listOf(setsPage)],
    [lists.ruleSearchMachine, listOf(setPage(set_id, 'rules'))],
    [lists.ruleResultsMachine, listOf(setPage(set_id))],
    [lists.deviceResultsMachine, listOf(setPage(set_id, 'devices'))],
    [lists.workloadsMachine, listOf(setPage(set_id, 'workloads'))],
    [lists.ruleVerdictsMachine, listOf(rulePage(set_id, 'firewall'))],
  ]),
  ...entriesFrom('compliance/details.machine.ts', [
    [details.setMachine, resourceSamples(set_id, none)],
    [details.summaryMachine, resourceSamples(set_id, { compliant_assets: 3 })],
    [details.sectionsMachine, resourceSamples(set_id, [])],
    [details.ruleMachine, resourceSamples({ set_id, rule_id: 'firewall' }, { id: 'firewall' })],
    [details.deviceVerdictsMachine, resourceSamples({ set_id, device_id: '7' }, none)],
    [details.bundleUpdatesMachine, resourceSamples(undefined, none)],
    [
      details.bundleDiffMachine,
      resourceSamples({ bundle_id: 'macos', old_version: '1.0.0', new_version: '1.1.0' }, none),
    ],
    [details.settingsMachine, resourceSamples(undefined, { scan_timezone: 'UTC' })],
  ]),
  ...entriesFrom('compliance/changes.machine.ts', [
    [
      changes.setFormMachine,
      formSamples<changes.SetValues>({
        valid: { purpose: 'duplicate', set_id, name: 'Cloud', deployment_type: ['AWS'] },
        breaking: { name: ' ' },
        mending: { name: 'Cloud servers' },
      }),
    ],
    [
      changes.scheduleFormMachine,
      formSamples<changes.ScanValues>({
        valid: {
          repeat: 'MONTHLY',
          timeOfDay: 150,
          weekdays: [],
          monthDay: '28',
          scan_timezone: 'UTC',
        },
        breaking: { monthDay: '29' },
        mending: { monthDay: '28' },
      }),
    ],
    [
      changes.deviceActionMachine,
      formSamples<changes.DeviceActionValues>({
        valid: { set_id, action: 'EXCLUDE', devices: { criteria: { id: ['7'] } }, reason: 'Lab' },
        breaking: { reason: 'x'.repeat(MAX_SET_NAME + 1) },
        mending: { reason: 'Lab' },
      }),
    ],
  ]),
  ...entriesFrom('compliance/rule-switches.machine.ts', [
    [
      ruleSwitchesMachine,
      samplesFor<typeof ruleSwitchesMachine>({
        starts: {
          opened: {
            input: () => ({ set_id, describeFailure: ({ status }) => `Failed with ${status}.` }),
          },
        },
        events: [
          { type: 'rule.switched', label: 'off', change: { rule_id: 'firewall', enabled: false } },
          { type: 'rule.switched', label: 'on', change: { rule_id: 'firewall', enabled: true } },
          done('save', []),
        ],
        key: ({ unsaved, saved }) => [unsaved, saved.at(-1)],
        allows: ({ context }, { type }) => type !== 'rule.switched' || context.unsaved.length < 2,
      }),
    ],
  ]),
];
