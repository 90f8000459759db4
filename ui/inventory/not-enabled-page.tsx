import { ShieldCheckmark24Regular } from '@fluentui/react-icons';
import { lazy, useMemo, type ReactElement } from 'react';
import type { ComputeResource } from '../../api/inventory/compute-resources';
import type { SearchFilters } from '../../api/kit/search';
import { installSensors } from '../../api/sensors/kits';
import { notEnabledSearchMachine } from '../../machines/inventory/device-search.machine';
import { machineExport } from '../../machines/inventory/exports';
import { notEnabledPage } from '../../machines/inventory/sections';
import type { ListEvent } from '../../machines/kit/search.machine';
import { selectedRows } from '../../machines/kit/selected-rows';
import { useCan } from '../kit/access';
import { Details } from '../kit/details';
import { DialogButton } from '../kit/dialog-button';
import { ExportButton } from '../kit/export-button';
import { enumToWords } from '../kit/format';
import { Heading, Row, Spacer } from '../kit/layout';
import { Notice } from '../kit/notice';
import { Results } from '../kit/results';
import { SearchLayout } from '../kit/search-layout';
import { BulkBar } from '../kit/selection';
import { PanelBody, PanelFooter, PanelHeader, SidePanel } from '../kit/side-panel';
import { EmptyState } from '../kit/states';
import { useSearch } from '../kit/use-search';
import { Time } from '../kit/values';
import { placeDetails } from './device-details';
import { describeTrouble, InstallStatus, machineTable } from './machine-table';
import { inventoryFieldWords, inventoryMessages } from './messages';
import { SectionPage, useSection } from './section-page';

const InstallDialog = lazy(() => import('./install-dialog'));

const { notEnabled: words, labels, install, device } = inventoryMessages;

export default function NotEnabledPage(): ReactElement {
  const { section = 'workloads', flags } = useSection();
  const searchPage = notEnabledPage(section, flags);
  const search = useSearch(notEnabledSearchMachine, searchPage);
  const { actor, page, definition, openId, send } = search;
  const table = useMemo(() => machineTable(section), [section]);
  const total = page?.num_found ?? 0;
  const open = page?.results.find(({ id }) => id === openId);
  const canInstall = useCan(installSensors.access);

  return (
    <SectionPage>
      <SearchLayout {...search} queryBar={words.query} fieldWords={inventoryFieldWords}>
        <Results<ComputeResource>
          {...search}
          spec={table}
          selection={canInstall ? { actor, nameOf: ({ name }) => name } : undefined}
          describeTotal={words.total}
          tools={
            <>
              {search.tools}
              <ExportButton total={total} start={machineExport(searchPage, definition)} />
            </>
          }
          overlay={
            <BulkBar actor={actor} total={total}>
              <InstallButton
                size="small"
                filters={() => selectedRows(actor.getSnapshot().context)}
              />
            </BulkBar>
          }
          empty={<EmptyState icon={<ShieldCheckmark24Regular />} {...words.empty} />}
        />
        {open && (
          <MachinePanel machine={open} ids={page?.results.map(table.idOf) ?? []} send={send} />
        )}
      </SearchLayout>
    </SectionPage>
  );
}

function InstallButton({
  filters,
  size,
}: {
  filters: () => SearchFilters;
  size?: 'small';
}): ReactElement {
  return (
    <DialogButton
      requires={installSensors.access}
      appearance="primary"
      size={size}
      dialog={(close) => <InstallDialog filters={filters()} close={close} />}
    >
      {install.button}
    </DialogButton>
  );
}

interface MachinePanelProps {
  machine: ComputeResource;
  ids: string[];
  send: (event: ListEvent) => void;
}

function MachinePanel({ machine, ids, send }: MachinePanelProps): ReactElement {
  const trouble = describeTrouble(machine);
  const identity = [
    { label: labels.name, value: machine.host_name },
    { label: labels.os, value: machine.os_description },
    { label: labels.internalIp, value: machine.ip_address },
    { label: labels.power, value: enumToWords(machine.instance_state) },
    {
      label: labels.discovered,
      value: machine.created_at,
      shown: <Time value={machine.created_at} />,
    },
  ];
  return (
    <SidePanel
      label={words.panel}
      ids={ids}
      openId={machine.id}
      open={(id) => send({ type: 'row.opened', id })}
    >
      <PanelHeader>
        <Row>
          <Heading>{machine.name}</Heading>
          <InstallStatus machine={machine} />
        </Row>
      </PanelHeader>
      <PanelBody label={device.details}>
        {trouble && <Notice tone="warning">{trouble}</Notice>}
        <Details title={device.groups.identity} details={identity} />
        <Details
          title={device.groups.placement}
          details={placeDetails(machine)}
          refine={(refinement) => send({ type: 'search.refined', refinement })}
        />
      </PanelBody>
      {machine.eligibility === 'ELIGIBLE' && (
        <PanelFooter>
          <Spacer />
          <InstallButton filters={() => ({ criteria: { id: [machine.id] } })} />
        </PanelFooter>
      )}
    </SidePanel>
  );
}
