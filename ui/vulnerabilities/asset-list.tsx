import { Desktop24Regular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import type { Asset } from '../../api/vulnerabilities/assets';
import type { SearchPage } from '../../machines/kit/search-page';
import { assetExport, type AssetPage } from '../../machines/vulnerabilities/lists.machine';
import { devicePage, listLink, visibilityIn } from '../../machines/vulnerabilities/pages';
import type { Column } from '../kit/columns';
import { ExportButton } from '../kit/export-button';
import { formatNumber } from '../kit/format';
import { Muted } from '../kit/layout';
import { Results } from '../kit/results';
import { SearchLayout } from '../kit/search-layout';
import { EmptyState } from '../kit/states';
import { useRowLinks, type Search } from '../kit/use-search';
import { Reported, Time } from '../kit/values';
import { FIELD_WORDS, Filters } from './filters';
import { vulnerabilityMessages as words } from './messages';
import { Risk } from './risk';

const { labels } = words;

const COLUMNS: Column<Asset>[] = [
  {
    id: 'name',
    label: labels.device,
    width: 150,
    isPrimary: true,
    grows: true,
    cell: ({ name }) => <Reported value={name} />,
  },
  {
    id: 'highest_risk_score',
    label: labels.highestRisk,
    width: 135,
    cell: ({ severity, highest_risk_score }) =>
      severity ? (
        <Risk score={highest_risk_score} severity={severity} />
      ) : (
        <Muted>{words.none}</Muted>
      ),
  },
  {
    id: 'vuln_count',
    label: words.title,
    width: 120,
    cell: ({ vuln_count }) => formatNumber(vuln_count),
  },
  { id: 'os_name', label: labels.system, width: 200, cell: ({ os_info }) => os_info.os_name },
  {
    id: 'deployment_type',
    label: labels.type,
    width: 120,
    cell: ({ deployment_type }) => words.types[deployment_type],
  },
  {
    id: 'last_sync_ts',
    label: labels.assessed,
    width: 160,
    cell: ({ sync_status, last_sync_ts }) =>
      sync_status === 'COMPLETED' && last_sync_ts ? (
        <Time value={last_sync_ts} isShort />
      ) : (
        words.syncStatuses[sync_status]
      ),
  },
];

const ACCOUNT: Column<Asset> = {
  id: 'cloud_provider_account_id',
  label: labels.account,
  width: 130,
  cell: ({ cloud_provider_account_id }) => (
    <Reported value={cloud_provider_account_id ?? undefined} />
  ),
};

interface AssetListProps {
  search: Search<AssetPage>;
  searchPage: SearchPage;
  showsAccounts?: boolean;
}

export function AssetList({ search, searchPage, showsAccounts }: AssetListProps): ReactElement {
  const { page, definition } = search;
  const send = useRowLinks(search.send, (id) =>
    listLink(devicePage(id), visibilityIn(definition.criteria)),
  );
  const columns = showsAccounts ? [...COLUMNS, ACCOUNT] : COLUMNS;
  return (
    <SearchLayout {...search} queryBar={words.assets.query} fieldWords={FIELD_WORDS}>
      <Results
        {...search}
        send={send}
        spec={{
          id: 'vulnerable-assets',
          label: labels.devices,
          idOf: ({ id }) => String(id),
          columns,
        }}
        describeTotal={words.devices}
        tools={
          <>
            <Filters
              definition={definition}
              send={send}
              offersTypes={!searchPage.scope?.deployment_type}
            />
            <ExportButton
              total={page?.num_found ?? 0}
              start={assetExport(searchPage, definition)}
            />
            {search.tools}
          </>
        }
        empty={<EmptyState icon={<Desktop24Regular />} {...words.assets.empty} />}
      />
    </SearchLayout>
  );
}
