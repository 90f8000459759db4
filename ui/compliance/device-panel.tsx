import type { ReactElement, ReactNode } from 'react';
import type { DeviceResult } from '../../api/compliance/results';
import { deviceVerdictsMachine } from '../../machines/compliance/details.machine';
import { deviceExport, type DevicePage } from '../../machines/compliance/lists.machine';
import { DeviceLink } from '../inventory/device-link';
import { ExportButton } from '../kit/export-button';
import { Heading, Muted, Row, Spacer, Stack } from '../kit/layout';
import { PanelBody, PanelHeader, SidePanel } from '../kit/side-panel';
import { RowsTable } from '../kit/simple-table';
import { Loaded } from '../kit/states';
import { useResource } from '../kit/use-resource';
import type { Search } from '../kit/use-search';
import { Reported } from '../kit/values';
import { Verdict } from './cells';
import { complianceMessages as words } from './messages';

const { labels } = words;

export function DevicePanel({
  setId,
  search: { page, openId, send },
}: {
  setId: string;
  search: Search<DevicePage>;
}): ReactNode {
  const device = page?.results.find(({ id }) => String(id) === openId);
  if (!page || !openId || !device) return null;
  return (
    <SidePanel
      label={labels.device}
      ids={page.results.map(({ id }) => String(id))}
      openId={openId}
      open={(id) => send({ type: 'row.opened', id })}
    >
      <Verdicts key={openId} setId={setId} device={device} />
    </SidePanel>
  );
}

function Verdicts({ setId, device }: { setId: string; device: DeviceResult }): ReactElement {
  const params = { set_id: setId, device_id: String(device.id) };
  const verdicts = useResource(deviceVerdictsMachine, params);
  return (
    <>
      <PanelHeader>
        <Row>
          <Heading>
            <DeviceLink id={device.id} name={device.device_name} />
          </Heading>
          <Muted>{device.os_version}</Muted>
          <Spacer />
          <ExportButton total={verdicts.data?.num_found ?? 0} start={deviceExport(params)} />
        </Row>
      </PanelHeader>
      <PanelBody label={words.tabs.results}>
        <Loaded resource={verdicts}>
          {({ results }) => (
            <RowsTable
              rows={results}
              keyOf={({ id }) => id}
              empty={words.devices.noVerdicts}
              columns={{
                [labels.rule]: ({ rule_name, message }) => (
                  <Stack $gap={0}>
                    {rule_name}
                    <Muted>
                      <Reported value={message} />
                    </Muted>
                  </Stack>
                ),
                [labels.result]: ({ compliance_result }) => <Verdict passed={compliance_result} />,
              }}
            />
          )}
        </Loaded>
      </PanelBody>
    </>
  );
}
