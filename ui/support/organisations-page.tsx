import { BuildingMultiple24Regular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import { useLocation } from 'wouter';
import type { OrganisationView } from '../../api/support/organisations';
import type { SearchPage } from '../../machines/kit/search-page';
import { organisationSearchMachine } from '../../machines/support/organisations.machine';
import {
  customersPage,
  organisationLink,
  PROVIDERS_PATH,
  providersPage,
} from '../../machines/support/pages';
import { productName } from '../entitlements/messages';
import type { Column, TableSpec } from '../kit/columns';
import { formatNumber } from '../kit/format';
import { Mono } from '../kit/layout';
import { Results } from '../kit/results';
import { SearchLayout } from '../kit/search-layout';
import { EmptyState } from '../kit/states';
import { useRowLinks, useSearch } from '../kit/use-search';
import { Reported, Time } from '../kit/values';
import { supportMessages } from './messages';
import { OrganisationStatus } from './organisation-status';
import { SupportFrame } from './support-frame';

const { list: words, labels, modes, statuses, tabs } = supportMessages;

const wordIn = (known: Record<string, string>) => (value: string) => known[value] ?? value;

const FIELD_WORDS = {
  mode: { label: labels.mode, value: wordIn(modes) },
  status: { label: labels.status, value: wordIn(statuses) },
  entitlements: { label: labels.products, value: productName },
  provider: { label: labels.provider },
};

function tableOf(
  id: string,
  label: string,
  own: Column<OrganisationView>,
): TableSpec<OrganisationView> {
  return {
    id,
    label,
    idOf: ({ org_key }) => org_key,
    columns: [
      {
        id: 'name',
        label: labels.name,
        width: 170,
        isPrimary: true,
        grows: true,
        cell: ({ name }) => <Reported value={name} />,
      },
      {
        id: 'org_id',
        label: labels.number,
        width: 60,
        isHiddenAtFirst: true,
        cell: ({ org_id }) => org_id,
      },
      {
        id: 'org_key',
        label: labels.key,
        width: 100,
        cell: ({ org_key }) => <Mono>{org_key}</Mono>,
      },
      {
        id: 'domain',
        label: labels.domain,
        width: 140,
        isHiddenAtFirst: true,
        cell: ({ domain }) => <Reported value={domain} />,
      },
      { id: 'mode', label: labels.mode, width: 100, cell: ({ mode }) => modes[mode] },
      {
        id: 'status',
        label: labels.status,
        width: 130,
        cell: ({ status }) => <OrganisationStatus status={status} />,
      },
      {
        id: 'devices',
        label: labels.devices,
        width: 90,
        cell: ({ devices }) => formatNumber(devices),
      },
      own,
      {
        id: 'create_time',
        label: labels.created,
        width: 196,
        isHiddenAtFirst: true,
        cell: ({ create_time }) => <Time value={create_time} />,
      },
    ],
  };
}

const customerTable = tableOf('support-customers', tabs.customers, {
  id: 'provider',
  label: labels.provider,
  width: 200,
  isUnsorted: true,
  cell: ({ providers }) => <Reported value={providers.map(({ name }) => name).join(', ')} />,
});

const providerTable = tableOf('support-providers', tabs.providers, {
  id: 'customers',
  label: labels.customers,
  width: 120,
  cell: ({ customers }) => formatNumber(customers),
});

export default function OrganisationsPage(): ReactElement {
  const [path] = useLocation();
  return (
    <SupportFrame>
      {path.startsWith(PROVIDERS_PATH) ? (
        <List key="providers" page={providersPage} table={providerTable} />
      ) : (
        <List key="customers" page={customersPage} table={customerTable} />
      )}
    </SupportFrame>
  );
}

function List({
  page,
  table,
}: {
  page: SearchPage;
  table: TableSpec<OrganisationView>;
}): ReactElement {
  const search = useSearch(organisationSearchMachine, page);
  return (
    <SearchLayout {...search} queryBar={words.search} fieldWords={FIELD_WORDS}>
      <Results
        {...search}
        send={useRowLinks(search.send, organisationLink)}
        spec={table}
        describeTotal={words.total}
        empty={
          <EmptyState
            icon={<BuildingMultiple24Regular />}
            title={words.none}
            detail={words.noneDetail}
          />
        }
      />
    </SearchLayout>
  );
}
