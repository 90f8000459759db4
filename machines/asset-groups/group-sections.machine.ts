// The three sections of a group's page. The detail machine runs them, and each fails alone.
import {
  listMembers,
  summariseGroupPolicies,
  summariseMembership,
} from '../../api/asset-groups/members';
import { createResource } from '../kit/resource.machine';

export const MEMBERS_PREVIEWED = 20;

type GroupParams = { group_id: string };

export const membersPreviewMachine = createResource({
  id: 'asset-group-members',
  description: "The first of a group's members, the manual ones before the others.",
  load: ({ api }, params: GroupParams, signal) =>
    api.call(listMembers, { params, query: { start: 0, rows: MEMBERS_PREVIEWED }, signal }),
});

export const membershipSummaryMachine = createResource({
  id: 'asset-group-summary',
  description: "The other groups that a group's members are in.",
  load: ({ api }, params: GroupParams, signal) => api.call(summariseMembership, { params, signal }),
});

export const effectivePoliciesMachine = createResource({
  id: 'asset-group-policies',
  description: "The policies that a group's members really have.",
  load: ({ api }, params: GroupParams, signal) =>
    api.call(summariseGroupPolicies, { params, signal }),
});
