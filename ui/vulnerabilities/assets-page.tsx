import type { ReactElement } from 'react';
import { useLocation } from 'wouter';
import { assetSearchMachine } from '../../machines/vulnerabilities/lists.machine';
import { ASSET_TABLES, assetsPage, type AssetTable } from '../../machines/vulnerabilities/pages';
import { useSearch } from '../kit/use-search';
import { AssetList } from './asset-list';
import { Frame } from './frame';

const TABLES = Object.keys(ASSET_TABLES) as AssetTable[];

export default function AssetsPage(): ReactElement {
  const [path] = useLocation();
  const table = TABLES.find((name) => path.startsWith(assetsPage(name).path)) ?? 'assets';
  return <Assets key={table} table={table} />;
}

function Assets({ table }: { table: AssetTable }): ReactElement {
  const searchPage = assetsPage(table);
  const search = useSearch(assetSearchMachine, searchPage);
  return (
    <Frame searchPage={searchPage} definition={search.definition}>
      <AssetList search={search} searchPage={searchPage} showsAccounts={table === 'cloud'} />
    </Frame>
  );
}
