import { previewPolicyChanges } from '../../api/asset-groups/criteria';
import { deleteGroup, listGroups, searchGroups } from '../../api/asset-groups/groups';
import type { ResponseOf } from '../../api/kit/route';
import { GROUPS_PATH } from '../inventory/links';
import type { Change } from '../kit/confirm.machine';
import { createResource } from '../kit/resource.machine';
import { toSearchBodyFromZero, untimedDefinition } from '../kit/search-definition';
import type { SearchPage } from '../kit/search-page';
import { createSearch } from '../kit/search.machine';

export const groupsPage: SearchPage = {
  path: GROUPS_PATH,
  pageSizeKey: 'assetGroupsMaxRows',
  defaults: untimedDefinition('name'),
};

export const groupSearchMachine = createSearch<ResponseOf<typeof searchGroups>>({
  id: 'asset-group-search',
  description: 'The list of asset groups.',
  page: groupsPage,
  topic: 'asset-groups',
  loadRows: ({ api }, definition, signal) =>
    api.call(searchGroups, { body: toSearchBodyFromZero(definition), signal }),
});

export const groupListMachine = createResource({
  id: 'asset-group-list',
  description: 'Every asset group, for a picker.',
  load: ({ api }, _: undefined, signal) => api.call(listGroups, { signal }),
});

export const deletionPreviewMachine = createResource({
  id: 'asset-group-deletion-preview',
  description: 'Whose policy would change if a group were deleted.',
  load: ({ api }, { id }: { id: string }, signal) =>
    api.call(previewPolicyChanges, {
      body: { action: 'ASSET_GROUPS_DELETE', asset_group_ids: [id] },
      signal,
    }),
});

/** It announces nothing: the group's own page would hear of it, and find the group gone. */
export function groupDeletion(group_id: string): Change {
  return { perform: (api) => api.call(deleteGroup, { params: { group_id } }), topics: [] };
}
