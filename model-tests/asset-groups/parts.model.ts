import { equal } from 'node:assert/strict';
import { listAttributes, previewPolicyChanges } from '../../api/asset-groups/criteria';
import { getGroup, listGroups, searchGroups, updateGroup } from '../../api/asset-groups/groups';
import {
  changeMembers,
  findGroupsOfDevices,
  listMembers,
  summariseGroupPolicies,
  summariseMembership,
} from '../../api/asset-groups/members';
import { searchDevices } from '../../api/inventory/devices';
import * as editor from '../../machines/asset-groups/group-form.machine';
import * as list from '../../machines/asset-groups/group-search.machine';
import * as sections from '../../machines/asset-groups/group-sections.machine';
import * as members from '../../machines/asset-groups/members.machine';
import { includes } from '../kit/assertions';
import { request } from '../kit/causes';
import { formModel } from '../kit/charts/form';
import { resourceModel } from '../kit/charts/resource';
import { searchModel } from '../kit/charts/search';
import type { Model } from '../kit/model';

const params = { group_id: 'group-1' };
const once = { reloadsOn: 'everything' } as const;
const ofGroup = { sends: { params }, ...once };

const addMembers = formModel<members.NamedMembersValues>(members.addMembersMachine, {
  route: searchDevices,
  bodyFor: () => ({ criteria: { 'name.equals': ['fin-001'] } }),
  changes: ['asset-groups', 'devices'],
  problemsOf: ({ devices }) => (/\w/.test(devices) ? undefined : { devices: { kind: 'required' } }),
});

const addMembersInTwoSteps: Model = {
  ...addMembers,
  causes: {
    async submit(stage, event) {
      const results = [
        { id: 1, name: 'FIN-001', data_origin: 'SIMULATED' },
        { id: 2, name: 'fin-001', data_origin: 'IMPORTED' },
      ];
      await stage.answer(searchDevices, { results });
      await request(changeMembers)(stage, event);
    },
  },
  wiring: {
    ...addMembers.wiring,
    "the result is the server's answer"(step) {
      if (!step.after.matches('submitted')) return;
      includes(step.sent(changeMembers), [
        { params, body: { action: 'CREATE', external_member_ids: ['1'] } },
      ]);
      equal(step.after.output.result, 1);
    },
  },
};

export const models = [
  searchModel(list.groupSearchMachine, {
    page: list.groupsPage,
    reloadsOn: 'asset-groups',
    rows: {
      route: searchGroups,
      bodyFor: ({ query, fromRow }) => ({ query, start: fromRow - 1, rows: 50 }),
    },
  }),
  resourceModel(list.groupListMachine, { route: listGroups, ...once }),
  resourceModel(list.deletionPreviewMachine, {
    route: previewPolicyChanges,
    sends: { body: { action: 'ASSET_GROUPS_DELETE', asset_group_ids: ['group-1'] } },
    ...once,
  }),

  resourceModel(sections.membersPreviewMachine, {
    route: listMembers,
    sends: { params, query: { start: 0, rows: 20 } },
    ...once,
  }),
  resourceModel(sections.membershipSummaryMachine, { route: summariseMembership, ...ofGroup }),
  resourceModel(sections.effectivePoliciesMachine, { route: summariseGroupPolicies, ...ofGroup }),

  resourceModel(editor.groupToEditMachine, { route: getGroup, ...ofGroup }),
  resourceModel(editor.attributesMachine, { route: listAttributes, ...once }),
  formModel<editor.GroupValues>(editor.groupFormMachine, {
    route: updateGroup,
    bodyFor: ({ name }) => ({ name, member_type: 'DEVICE', query: 'os.equals:MAC', policy_id: 2 }),
    problemsOf: ({ name }) => (name.trim() ? undefined : { name: { kind: 'required' } }),
  }),

  resourceModel(members.manualGroupsMachine, {
    route: findGroupsOfDevices,
    sends: { body: { external_member_ids: [7, 8], membership_type: ['MANUAL'] } },
    ...once,
  }),
  resourceModel(members.deviceSuggestionsMachine, {
    route: searchDevices,
    sends: { body: { query: String.raw`name.equals:fin\-* OR login_user_name.raw:fin\-*` } },
    ...once,
  }),
  addMembersInTwoSteps,
  formModel<members.MembershipValues>(members.membershipMachine, {
    route: changeMembers,
    bodyFor: () => ({ action: 'REMOVE', external_member_ids: ['7', '8'] }),
    changes: ['asset-groups', 'devices'],
    problemsOf: ({ groupId }) => (groupId ? undefined : { groupId: { kind: 'required' } }),
  }),
];
