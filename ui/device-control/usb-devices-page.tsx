import { UsbStick24Regular } from '@fluentui/react-icons';
import { lazy, Suspense, type ReactElement } from 'react';
import { addApprovals } from '../../api/device-control/approvals';
import type { UsbDevice } from '../../api/device-control/usb-devices';
import { usbExport, usbSearchMachine } from '../../machines/device-control/usb-devices.machine';
import { selectedRows } from '../../machines/kit/selected-rows';
import { countSelected } from '../../machines/kit/selection';
import { DeviceLink } from '../inventory/device-link';
import type { TableSpec } from '../kit/columns';
import { DialogButton } from '../kit/dialog-button';
import { ExportButton } from '../kit/export-button';
import type { FieldWords } from '../kit/field-words';
import { enumToWords, formatNumber } from '../kit/format';
import { Mono } from '../kit/layout';
import { Results } from '../kit/results';
import { SearchLayout } from '../kit/search-layout';
import { BulkBar } from '../kit/selection';
import { SidePanel } from '../kit/side-panel';
import { EmptyState, LoadingState } from '../kit/states';
import { useSearch } from '../kit/use-search';
import { Reported, Time } from '../kit/values';
import { usbMessages } from './messages';
import { UsbFrame } from './usb-frame';
import { UsbStatus } from './usb-status';

const ApproveDialog = lazy(() => import('./approve-dialog'));
const UsbPanel = lazy(() => import('./usb-panel'));

const { devices: words, labels, tabs, approve } = usbMessages;

const fieldWords: FieldWords = {
  status: { label: labels.status, value: enumToWords },
  vendor_name: { label: labels.vendor },
  product_name: { label: labels.product },
  'endpoint.endpoint_name': { label: labels.endpoint },
};

const table: TableSpec<UsbDevice> = {
  id: 'usb-devices',
  label: tabs.devices,
  idOf: ({ id }) => id,
  columns: [
    {
      id: 'device_name',
      label: labels.device,
      width: 180,
      grows: true,
      isPrimary: true,
      cell: ({ device_name }) => <Reported value={device_name} />,
    },
    {
      id: 'serial_number',
      label: labels.serial,
      width: 130,
      cell: ({ serial_number }) => <Mono>{serial_number}</Mono>,
    },
    { id: 'status', label: labels.status, width: 116, cell: (usb) => <UsbStatus usb={usb} /> },
    {
      id: 'last_endpoint_name',
      label: labels.lastEndpoint,
      width: 120,
      cell: (usb) => <DeviceLink id={usb.last_endpoint_id} name={usb.last_endpoint_name} />,
    },
    {
      id: 'endpoint_count',
      label: labels.endpoints,
      width: 96,
      isHiddenAtFirst: true,
      cell: ({ endpoint_count }) => formatNumber(endpoint_count),
    },
    {
      id: 'first_seen',
      label: labels.firstSeen,
      width: 190,
      isHiddenAtFirst: true,
      cell: ({ first_seen }) => <Time value={first_seen} />,
    },
    {
      id: 'last_seen',
      label: labels.lastSeen,
      width: 190,
      cell: ({ last_seen }) => <Time value={last_seen} />,
    },
  ],
};

export default function UsbDevicesPage(): ReactElement {
  const search = useSearch(usbSearchMachine);
  const { actor, page, openId, send } = search;
  const total = page?.num_found ?? 0;
  const approveSelected = (close: () => void): ReactElement => {
    const { context } = actor.getSnapshot();
    return (
      <ApproveDialog
        devices={selectedRows(context)}
        count={countSelected(context.selection, total)}
        close={close}
      />
    );
  };
  return (
    <UsbFrame>
      <SearchLayout {...search} queryBar={words.query} fieldWords={fieldWords}>
        <Results
          {...search}
          spec={table}
          describeTotal={words.total}
          selection={{ actor, nameOf: ({ serial_number }) => serial_number }}
          tools={
            <>
              {search.tools}
              <ExportButton total={total} start={usbExport(search.definition)} />
            </>
          }
          overlay={
            <BulkBar actor={actor} total={total}>
              <DialogButton size="small" requires={addApprovals.access} dialog={approveSelected}>
                {approve.button}
              </DialogButton>
            </BulkBar>
          }
          empty={<EmptyState icon={<UsbStick24Regular />} {...words.empty} />}
        />
        {openId && (
          <SidePanel
            label={words.one}
            ids={page?.results.map(table.idOf) ?? []}
            openId={openId}
            open={(id) => send({ type: 'row.opened', id })}
          >
            <Suspense fallback={<LoadingState />}>
              <UsbPanel key={openId} id={openId} />
            </Suspense>
          </SidePanel>
        )}
      </SearchLayout>
    </UsbFrame>
  );
}
