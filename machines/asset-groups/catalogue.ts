import { GROUP_ERRORS, type AssetGroup } from '../../api/asset-groups/groups';
import { ApiError } from '../../api/kit/errors';
import {
  emptyPageOf,
  formSamples,
  pollSamples,
  resourceSamples,
  searchSamples,
} from '../kit/chart-samples';
import { toFailure } from '../kit/failure';
import {
  done,
  entriesFrom,
  failed,
  samplesFor,
  SERVER_ERROR,
  type CatalogueEntry,
} from '../kit/samples';
import { groupDetailMachine } from './group-detail.machine';
import {
  attributesMachine,
  groupFormMachine,
  groupToEditMachine,
  groupValues,
} from './group-form.machine';
import { groupPreviewMachine } from './group-preview.machine';
import {
  deletionPreviewMachine,
  groupListMachine,
  groupSearchMachine,
  groupsPage,
} from './group-search.machine';
import {
  effectivePoliciesMachine,
  membershipSummaryMachine,
  membersPreviewMachine,
} from './group-sections.machine';
import {
  addMembersMachine,
  deviceSuggestionsMachine,
  manualGroupsMachine,
  membershipMachine,
  type MembershipValues,
} from './members.machine';
import { upgradeMachine, upgradePollMachine } from './upgrade.machine';

const group: AssetGroup = {
  id: 'group-1',
  org_key: 'EXAMPLE1',
  name: 'Macs',
  description: '',
  status: 'OK',
  member_type: 'DEVICE',
  discovered: false,
  member_count: 1,
  query: 'os.equals:MAC',
  policy_id: 2,
  policy_name: 'Restricted',
  create_time: '2030-01-15T12:00:00.000Z',
  update_time: '2030-01-15T12:00:00.000Z',
};

const ofGroup = { group_id: group.id };

const readings = ['load', 'poll'].flatMap((actor) => [
  done(actor, { ...group, status: 'UPDATING' }, 'updating'),
  done(actor, group, 'with members'),
  done(actor, { ...group, member_count: 0 }, 'without members'),
  failed(actor, new ApiError(400, GROUP_ERRORS.malformedId, 'This is not the id of a group.')),
  failed(actor, new ApiError(404, GROUP_ERRORS.groupNotFound, 'The group was not found.')),
  failed(actor, SERVER_ERROR),
]);

const detailSamples = samplesFor<typeof groupDetailMachine>({
  starts: {
    opened: {
      input: ({ callback }) => ({ groupId: group.id, reportGone: callback('reportGone') }),
    },
  },
  events: readings,
  key: ({ polls, failedPolls }) => [polls, failedPolls],
  // After the first polls only the long wait goes on, so that the two limits do not multiply.
  allows: ({ value, context: { polls, failedPolls } }, { type, label }) =>
    polls + failedPolls < 2 ||
    typeof value === 'string' ||
    type.startsWith('xstate.after') ||
    label === 'updating' ||
    (label === '500' && polls === 0),
});

const sessionStorage = { orgKey: 'EXAMPLE1' };

const upgradeSamples = samplesFor<typeof upgradeMachine>({
  starts: {
    'not started': { sessionStorage, localStorage: { 'assetGroupUpgrade-ANOTHER1': 'limited' } },
    'reloaded while waiting': {
      sessionStorage,
      localStorage: { 'assetGroupUpgrade-EXAMPLE1': 'limited' },
    },
    'reloaded without a limit': {
      sessionStorage,
      localStorage: { 'assetGroupUpgrade-EXAMPLE1': 'unlimited' },
    },
  },
  events: [
    { type: 'upgrade.requested', label: 'as it is', migratesGroups: false },
    { type: 'upgrade.requested', label: 'migrating', migratesGroups: true },
    done('requestUpgrade', undefined),
    failed(
      'requestUpgrade',
      new ApiError(400, GROUP_ERRORS.upgradeInProgress, 'An upgrade is already in progress.'),
    ),
    failed('requestUpgrade', SERVER_ERROR),
    done('pollFlag', { ending: 'done', answer: { isOn: true } }, 'done'),
    done('pollFlag', { ending: 'timedOut', answer: { isOn: false } }, 'timed out'),
    done('pollFlag', { ending: 'failed', failure: toFailure(SERVER_ERROR) }, 'failed'),
    done('checkFlag', { isOn: true }, 'on'),
    done('checkFlag', { isOn: false }, 'off'),
  ],
});

const rule = { query: 'os.equals:MAC', policyId: 2 };

const previewSamples = samplesFor<typeof groupPreviewMachine>({
  starts: {
    'a new group': { input: () => ({ rule: { query: '', policyId: null } }) },
    'a saved group': { input: () => ({ groupId: group.id, rule }) },
  },
  events: [
    { type: 'rule.changed', rule: { ...rule, query: 'os.equals:LINUX' } },
    done('validate', { valid: true, errors: [] }, 'valid'),
    done(
      'validate',
      { valid: false, errors: [{ message: 'A bracket is never closed.' }] },
      'invalid',
    ),
    done('preview', { changes: [] }),
  ],
  key: ({ rule: { query } }) => query,
});

export const assetGroupsCatalogue: CatalogueEntry[] = [
  ...entriesFrom('asset-groups/group-detail.machine.ts', [[groupDetailMachine, detailSamples]]),
  ...entriesFrom('asset-groups/group-sections.machine.ts', [
    [membersPreviewMachine, resourceSamples(ofGroup, {})],
    [membershipSummaryMachine, resourceSamples(ofGroup, {})],
    [effectivePoliciesMachine, resourceSamples(ofGroup, {})],
  ]),
  ...entriesFrom('asset-groups/upgrade.machine.ts', [
    [upgradeMachine, upgradeSamples],
    [upgradePollMachine, pollSamples({ off: { isOn: false }, on: { isOn: true } })],
  ]),
  ...entriesFrom('asset-groups/group-search.machine.ts', [
    [groupSearchMachine, searchSamples(groupsPage, emptyPageOf, { hasFacets: false })],
    [groupListMachine, resourceSamples(undefined, { results: [group] })],
    [deletionPreviewMachine, resourceSamples(group, { preview: [] })],
  ]),
  ...entriesFrom('asset-groups/group-form.machine.ts', [
    [groupToEditMachine, resourceSamples(ofGroup, group)],
    [attributesMachine, resourceSamples(undefined, { results: [] })],
    [
      groupFormMachine,
      formSamples({
        valid: groupValues(group),
        breaking: { name: ' ' },
        mending: { name: 'Apples' },
      }),
    ],
  ]),
  ...entriesFrom('asset-groups/group-preview.machine.ts', [[groupPreviewMachine, previewSamples]]),
  ...entriesFrom('asset-groups/members.machine.ts', [
    [manualGroupsMachine, resourceSamples([7, 8], { 7: ['group-1'] })],
    [deviceSuggestionsMachine, resourceSamples({ text: 'fin-' }, { results: [] })],
    [
      addMembersMachine,
      formSamples({
        valid: { groupId: group.id, devices: 'fin-001' },
        breaking: { devices: ' , ' },
        mending: { devices: 'fin-001' },
      }),
    ],
    [
      membershipMachine,
      formSamples<MembershipValues>({
        valid: { deviceIds: [7, 8], action: 'REMOVE', groupId: group.id },
        breaking: { groupId: undefined },
        mending: { groupId: group.id },
      }),
    ],
  ]),
];
