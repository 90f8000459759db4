import type { ReactElement } from 'react';
import { deviceMachine } from '../../machines/inventory/device-details.machine';
import { deviceLink } from '../../machines/inventory/links';
import type { ListEvent } from '../../machines/kit/search.machine';
import { LinkButton } from '../kit/buttons';
import { Heading, Row, Spacer } from '../kit/layout';
import { PanelBody, PanelFooter, PanelHeader, SidePanel } from '../kit/side-panel';
import { Loaded } from '../kit/states';
import { useResource } from '../kit/use-resource';
import { ActionMenu } from './action-menu';
import { DeviceDetails } from './device-details';
import { DeviceNotice } from './device-notice';
import { DeviceStatus } from './device-status';
import { inventoryMessages } from './messages';

const { device: words } = inventoryMessages;

interface SummaryProps {
  openId: string;
  send: (event: ListEvent) => void;
}

export default function DevicePanel({
  ids,
  ...props
}: SummaryProps & { ids: string[] }): ReactElement {
  const { openId, send } = props;
  return (
    <SidePanel
      label={words.panel}
      ids={ids}
      openId={openId}
      open={(id) => send({ type: 'row.opened', id })}
    >
      <Summary key={openId} {...props} />
    </SidePanel>
  );
}

function Summary({ openId, send }: SummaryProps): ReactElement {
  return (
    <Loaded resource={useResource(deviceMachine, { device_id: openId })}>
      {(device) => (
        <>
          <PanelHeader>
            <Row>
              <Heading>{device.name}</Heading>
              <DeviceStatus device={device} />
            </Row>
          </PanelHeader>
          <PanelBody label={words.details}>
            <DeviceNotice device={device} />
            <DeviceDetails
              device={device}
              refine={(refinement) => send({ type: 'search.refined', refinement })}
            />
          </PanelBody>
          <PanelFooter>
            <LinkButton to={deviceLink(device.id)}>{words.open}</LinkButton>
            <Spacer />
            <ActionMenu device={device} target={() => ({ device_id: [device.id] })} />
          </PanelFooter>
        </>
      )}
    </Loaded>
  );
}
