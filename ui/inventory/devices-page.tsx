import { Desktop24Regular, PersonAdd20Regular } from '@fluentui/react-icons';
import { lazy, Suspense, useMemo, type ReactElement } from 'react';
import { inviteOwners } from '../../api/sensors/kits';
import {
  deviceQueryMachine,
  deviceSearchMachine,
} from '../../machines/inventory/device-search.machine';
import { deviceExport } from '../../machines/inventory/exports';
import { allDevicesPage, devicesPage } from '../../machines/inventory/sections';
import { selectedRows } from '../../machines/kit/selected-rows';
import { DialogButton } from '../kit/dialog-button';
import { ExportButton } from '../kit/export-button';
import { Results } from '../kit/results';
import { SearchLayout } from '../kit/search-layout';
import { BulkBar } from '../kit/selection';
import { EmptyState } from '../kit/states';
import { useSearch } from '../kit/use-search';
import { sensorMessages } from '../sensors/messages';
import { ActionMenu, useCanActOnDevices } from './action-menu';
import { deviceTable } from './device-table';
import { inventoryFieldWords, inventoryMessages as words } from './messages';
import { SectionPage, useSection } from './section-page';

const DevicePanel = lazy(() => import('./device-panel'));
const InviteDialog = lazy(() => import('../sensors/invite-dialog'));

export default function DevicesPage(): ReactElement {
  const { section, flags } = useSection();
  const searchPage = section ? devicesPage(section, flags) : allDevicesPage;
  const search = useSearch(deviceSearchMachine, searchPage);
  const { actor, page, definition, openId, send } = search;
  const table = useMemo(() => deviceTable(section), [section]);
  const total = page?.num_found ?? 0;
  const canAct = useCanActOnDevices();

  return (
    <SectionPage
      actions={
        section === 'endpoints' && (
          <DialogButton
            requires={inviteOwners.access}
            icon={<PersonAdd20Regular />}
            dialog={(close) => <InviteDialog close={close} />}
          >
            {sensorMessages.invite.button}
          </DialogButton>
        )
      }
    >
      <SearchLayout
        {...search}
        queryBar={{ machine: deviceQueryMachine, ...words.query }}
        fieldWords={inventoryFieldWords}
      >
        <Results
          {...search}
          spec={table}
          selection={canAct ? { actor, nameOf: ({ name }) => name } : undefined}
          describeTotal={words.total}
          tools={
            <>
              {search.tools}
              <ExportButton total={total} start={deviceExport(searchPage, definition)} />
            </>
          }
          overlay={
            <BulkBar actor={actor} total={total}>
              <ActionMenu
                size="small"
                target={() => ({ search: selectedRows(actor.getSnapshot().context) })}
              />
            </BulkBar>
          }
          empty={<EmptyState icon={<Desktop24Regular />} {...words.empty} />}
        />
        <Suspense>
          {openId && (
            <DevicePanel ids={page?.results.map(table.idOf) ?? []} openId={openId} send={send} />
          )}
        </Suspense>
      </SearchLayout>
    </SectionPage>
  );
}
