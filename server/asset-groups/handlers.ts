import {
  listAttributes,
  previewPolicyChanges,
  validateCriteria,
} from '../../api/asset-groups/criteria';
import {
  createGroup,
  deleteGroup,
  exportGroups,
  getGroup,
  groupCatalogue,
  listGroups,
  MAX_GROUPS,
  searchGroups,
  updateGroup,
  upgradeGroups,
  type AssetGroup,
} from '../../api/asset-groups/groups';
import type { SearchRequest } from '../../api/kit/search';
import type { Area } from '../kit/area';
import { fieldColumns } from '../kit/csv';
import { handle } from '../kit/http/handler';
import { storeExport } from '../kit/jobs/export';
import { RecordSearch } from '../kit/search/record-search';
import type { Reader } from '../kit/store/collection';
import { describeAttributes, findCriteriaFault } from './criteria';
import {
  addGroup,
  changeGroup,
  groupUpdate,
  groupViewer,
  removeGroup,
  requireGroup,
} from './groups';
import { memberHandlers } from './members';
import { previewChanges } from './preview';
import { assetGroups } from './records';
import { groupUpgrade, startUpgrade } from './upgrade';

const groupSearch = new RecordSearch<AssetGroup>({
  catalogue: groupCatalogue,
  timeField: 'update_time',
  defaultSort: { field: 'name', order: 'ASC' },
  firstRow: 0,
  defaultRows: MAX_GROUPS,
  derived: { group_id: ({ id }) => id },
});

const columns = fieldColumns<AssetGroup>([
  'id',
  'name',
  'description',
  'status',
  'member_count',
  'query',
  'policy_name',
  'create_time',
  'update_time',
]);

const byName = ({ name }: { name: string }): { detail: string } => ({ detail: name });

export const assetGroupsArea: Area = {
  tasks: [groupUpdate, groupUpgrade],
  handlers: [
    ...memberHandlers,

    handle(searchGroups, ({ records, body, now }) => search(records, body, now)),

    handle(listGroups, ({ records, now }) => search(records, {}, now)),

    handle(getGroup, ({ records, params }) =>
      groupViewer(records)(requireGroup(records, params.group_id)),
    ),

    handle(createGroup, ({ body, orgKey, now, commit }) =>
      commit((records) => groupViewer(records)(addGroup(records, orgKey, body, now)), byName),
    ),

    handle(updateGroup, ({ params, body, now, commit }) =>
      commit((records) => {
        const group = changeGroup(records, requireGroup(records, params.group_id), body, now);
        return groupViewer(records)(group);
      }, byName),
    ),

    handle(deleteGroup, async ({ params, now, commit }) => {
      await commit((records) => {
        const group = requireGroup(records, params.group_id);
        removeGroup(records, group, now);
        return group;
      }, byName);
    }),

    handle(exportGroups, async (request) => {
      const { records, body, now } = request;
      const rows = search(records, { ...body, start: 0, rows: MAX_GROUPS }, now).results;
      const file = { type: 'asset_group_export', name: 'asset-groups', format: body.format };
      return { job_id: (await storeExport(request, { ...file, columns, rows })).id };
    }),

    handle(listAttributes, ({ records }) => ({ results: describeAttributes(records) })),

    handle(validateCriteria, ({ body }) => {
      const message = findCriteriaFault(body.query);
      return { valid: message === undefined, errors: message === undefined ? [] : [{ message }] };
    }),

    handle(previewPolicyChanges, ({ records, body }) => ({
      preview: previewChanges(records, body),
    })),

    handle(upgradeGroups, async ({ rights, body, now, commit }) => {
      if (rights.flags.includes('asset-groups')) return;
      await commit((records) => startUpgrade(records, body.migrate_msm_groups ?? false, now));
    }),
  ],
};

function search(
  records: Reader,
  request: SearchRequest,
  now: number,
): ReturnType<typeof groupSearch.search> {
  return groupSearch.search(records.all(assetGroups).map(groupViewer(records)), request, now);
}
