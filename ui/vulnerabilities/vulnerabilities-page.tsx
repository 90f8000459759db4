import type { ReactElement } from 'react';
import { vulnerabilitySearchMachine } from '../../machines/vulnerabilities/lists.machine';
import { vulnerabilitiesPage } from '../../machines/vulnerabilities/pages';
import { useSearch } from '../kit/use-search';
import { Frame } from './frame';
import { VulnerabilityList } from './vulnerability-list';

export default function VulnerabilitiesPage(): ReactElement {
  const search = useSearch(vulnerabilitySearchMachine);
  return (
    <Frame searchPage={vulnerabilitiesPage} definition={search.definition}>
      <VulnerabilityList search={search} searchPage={vulnerabilitiesPage} />
    </Frame>
  );
}
