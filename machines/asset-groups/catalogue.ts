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
  entriesIn,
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
  ...entriesIn('asset-groups/group-detail.machine.ts', [
    { machine: groupDetailMachine, samples: detailSamples },
  ]),
  ...entriesIn(
    'asset-groups/group-sections.machine.ts',
    [membersPreviewMachine, membershipSummaryMachine, effectivePoliciesMachine].map((machine) => ({
      machine,
      samples: resourceSamples(ofGroup, {}),
    })),
  ),
  ...entriesIn('asset-groups/upgrade.machine.ts', [
    { machine: upgradeMachine, samples: upgradeSamples },
    {
      machine: upgradePollMachine,
      samples: pollSamples({ off: { isOn: false }, on: { isOn: true } }),
    },
  ]),
  ...entriesIn('asset-groups/group-search.machine.ts', [
    {
      machine: groupSearchMachine,
      samples: searchSamples(groupsPage, emptyPageOf, { hasFacets: false }),
    },
    { machine: groupListMachine, samples: resourceSamples(undefined, { results: [group] }) },
    { machine: deletionPreviewMachine, samples: resourceSamples(group, { preview: [] }) },
  ]),
  ...entriesIn('asset-groups/group-form.machine.ts', [
    { machine: groupToEditMachine, samples: resourceSamples(ofGroup, group) },
    { machine: attributesMachine, samples: resourceSamples(undefined, { results: [] }) },
    {
      machine: groupFormMachine,
      samples: formSamples({
        valid: groupValues(group),
        breaking: { name: ' ' },
        mending: { name: 'Apples' },
      }),
    },
  ]),
  ...entriesIn('asset-groups/group-preview.machine.ts', [
    { machine: groupPreviewMachine, samples: previewSamples },
  ]),
  ...entriesIn('asset-groups/members.machine.ts', [
    {
      machine: deviceSuggestionsMachine,
      samples: resourceSamples({ text: 'fin-' }, { results: [] }),
    },
    {
      machine: addMembersMachine,
      samples: formSamples({
        valid: { groupId: group.id, devices: 'fin-001' },
        breaking: { devices: ' , ' },
        mending: { devices: 'fin-001' },
      }),
    },
    {
      machine: membershipMachine,
      samples: formSamples<MembershipValues>({
        valid: { deviceIds: [7, 8], action: 'REMOVE', groupId: group.id },
        breaking: { groupId: undefined },
        mending: { groupId: group.id },
      }),
    },
  ]),
];
