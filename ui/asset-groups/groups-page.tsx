import { Add20Regular, GroupList24Regular } from '@fluentui/react-icons';
import { lazy, type ReactElement } from 'react';
import { createGroup, searchGroups, type AssetGroup } from '../../api/asset-groups/groups';
import { groupSearchMachine } from '../../machines/asset-groups/group-search.machine';
import { groupExport } from '../../machines/inventory/exports';
import { groupLink } from '../../machines/inventory/links';
import { useCan } from '../kit/access';
import { ChangeButton } from '../kit/buttons';
import type { TableSpec } from '../kit/columns';
import { ExportButton } from '../kit/export-button';
import { formatNumber } from '../kit/format';
import { Page } from '../kit/page';
import { Results } from '../kit/results';
import { SearchLayout } from '../kit/search-layout';
import { EmptyState } from '../kit/states';
import { useServices } from '../kit/use-flow';
import { useRowLinks, useSearch } from '../kit/use-search';
import { Reported, Time } from '../kit/values';
import { GroupPolicy, GroupStatus } from './group-status';
import { groupMessages as words } from './messages';

const UpgradeCard = lazy(() => import('./upgrade-card'));

const { labels } = words;

const table: TableSpec<AssetGroup> = {
  id: 'asset-groups',
  label: words.title,
  idOf: ({ id }) => id,
  columns: [
    { id: 'name', label: labels.name, width: 180, isPrimary: true, cell: ({ name }) => name },
    {
      id: 'description',
      label: labels.description,
      width: 200,
      grows: true,
      cell: ({ description }) => <Reported value={description} />,
    },
    {
      id: 'query',
      label: labels.membership,
      width: 110,
      isUnsorted: true,
      cell: ({ query }) => (query ? words.dynamic : words.manual),
    },
    {
      id: 'member_count',
      label: labels.members,
      width: 96,
      cell: ({ member_count }) => formatNumber(member_count),
    },
    {
      id: 'policy_name',
      label: labels.policy,
      width: 150,
      cell: (group) => <GroupPolicy {...group} />,
    },
    {
      id: 'status',
      label: labels.status,
      width: 110,
      cell: (group) => <GroupStatus group={group} />,
    },
    {
      id: 'update_time',
      label: labels.updated,
      width: 190,
      cell: ({ update_time }) => <Time value={update_time} />,
    },
  ],
};

export default function GroupsPage(): ReactElement {
  const { location } = useServices();
  const isUpgraded = useCan(searchGroups.access);
  return (
    <Page
      title={words.title}
      actions={
        <ChangeButton
          requires={createGroup.access}
          appearance="primary"
          icon={<Add20Regular />}
          onClick={() => location.push(groupLink('new'))}
        >
          {words.create}
        </ChangeButton>
      }
    >
      {isUpgraded ? <GroupList /> : <UpgradeCard />}
    </Page>
  );
}

function GroupList(): ReactElement {
  const search = useSearch(groupSearchMachine);
  const send = useRowLinks(search.send, groupLink);
  return (
    <SearchLayout {...search} queryBar={words.query}>
      <Results
        {...search}
        send={send}
        spec={table}
        describeTotal={words.total}
        tools={
          <>
            {search.tools}
            <ExportButton
              total={search.page?.num_found ?? 0}
              start={groupExport(search.definition)}
            />
          </>
        }
        empty={<EmptyState icon={<GroupList24Regular />} {...words.empty} />}
      />
    </SearchLayout>
  );
}
