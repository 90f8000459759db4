import { Desktop24Regular } from '@fluentui/react-icons';
import { lazy, type ReactElement } from 'react';
import { actOnBenchmarkDevices } from '../../api/compliance/benchmark-sets';
import {
  exportDeviceResults,
  exportWorkloads,
  type DeviceResult,
} from '../../api/compliance/results';
import {
  deviceResultsMachine,
  resultExport,
  workloadsMachine,
  type DevicePage,
} from '../../machines/compliance/lists.machine';
import { setPage } from '../../machines/compliance/pages';
import { useCan } from '../kit/access';
import type { TableSpec } from '../kit/columns';
import { DialogButton } from '../kit/dialog-button';
import { ExportButton } from '../kit/export-button';
import { FilterSelect } from '../kit/filter-select';
import { Results } from '../kit/results';
import { SearchLayout } from '../kit/search-layout';
import { BulkBar } from '../kit/selection';
import { EmptyState } from '../kit/states';
import { useSearch, type Search } from '../kit/use-search';
import { Reported } from '../kit/values';
import { DEVICE_COLUMNS, FIELD_WORDS } from './cells';
import { DevicePanel } from './device-panel';
import { complianceMessages as words } from './messages';

const DeviceActionDialog = lazy(() => import('./device-action-dialog'));

const { labels, devices, statuses } = words;
const ACTIONS = ['REASSESS', 'EXCLUDE', 'INCLUDE'] as const;

const deviceTable: TableSpec<DeviceResult> = {
  id: 'compliance-devices',
  label: words.tabs.devices,
  idOf: ({ id }) => String(id),
  columns: [
    ...DEVICE_COLUMNS,
    { id: 'os_version', label: labels.system, width: 200, cell: ({ os_version }) => os_version },
  ],
};

const workloadTable: TableSpec<DeviceResult> = {
  ...deviceTable,
  id: 'compliance-workloads',
  label: words.tabs.workloads,
  columns: [
    ...DEVICE_COLUMNS,
    {
      id: 'reason',
      label: labels.exclusion,
      width: 260,
      cell: ({ excluded_by, reason }) =>
        excluded_by && <Reported value={devices.excluded(excluded_by, reason)} />,
    },
  ],
};

export function DevicesTab({ setId }: { setId: string }): ReactElement {
  const searchPage = setPage(setId, 'devices');
  const search = useSearch(deviceResultsMachine, searchPage);
  const { COMPLIANT, NON_COMPLIANT } = statuses;
  return (
    <SearchLayout {...search} queryBar={devices.query} fieldWords={FIELD_WORDS}>
      <Results
        {...search}
        spec={deviceTable}
        describeTotal={devices.total}
        tools={
          <Tools
            search={search}
            choices={{ COMPLIANT, NON_COMPLIANT }}
            start={resultExport(exportDeviceResults, searchPage, search.definition)}
          />
        }
        empty={<EmptyState icon={<Desktop24Regular />} {...devices.empty} />}
      />
      <DevicePanel setId={setId} search={search} />
    </SearchLayout>
  );
}

export function WorkloadsTab({ setId }: { setId: string }): ReactElement {
  const searchPage = setPage(setId, 'workloads');
  const search = useSearch(workloadsMachine, searchPage);
  const { actor } = search;
  const requires = actOnBenchmarkDevices.access;
  const canAct = useCan(requires);
  return (
    <SearchLayout {...search} queryBar={devices.query} fieldWords={FIELD_WORDS}>
      <Results
        {...search}
        spec={workloadTable}
        describeTotal={devices.total}
        selection={canAct ? { actor, nameOf: ({ device_name }) => device_name } : undefined}
        tools={
          <Tools
            search={search}
            choices={statuses}
            start={resultExport(exportWorkloads, searchPage, search.definition)}
          />
        }
        overlay={
          <BulkBar actor={actor} total={search.page?.num_found ?? 0}>
            {ACTIONS.map((action) => (
              <DialogButton
                key={action}
                size="small"
                requires={requires}
                dialog={(close) => (
                  <DeviceActionDialog setId={setId} action={action} list={actor} close={close} />
                )}
              >
                {devices[action].button}
              </DialogButton>
            ))}
          </BulkBar>
        }
        empty={<EmptyState icon={<Desktop24Regular />} {...devices.uncovered} />}
      />
      <DevicePanel setId={setId} search={search} />
    </SearchLayout>
  );
}

interface ToolsProps {
  search: Search<DevicePage>;
  choices: Record<string, string>;
  start: ReturnType<typeof resultExport>;
}

function Tools({
  search: { definition, send, page, tools },
  choices,
  start,
}: ToolsProps): ReactElement {
  return (
    <>
      <FilterSelect
        label={labels.status}
        field="status"
        choices={choices}
        any={words.any.status}
        definition={definition}
        send={send}
      />
      <ExportButton total={page?.num_found ?? 0} start={start} />
      {tools}
    </>
  );
}
