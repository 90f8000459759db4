import { lazy, type ReactElement } from 'react';
import { addApprovals } from '../../api/device-control/approvals';
import {
  plugInUsbDevice,
  type UsbDevice,
  type UsbEndpoint,
} from '../../api/device-control/usb-devices';
import { alertsWith } from '../../machines/alerts/alerts-page';
import { deviceApprovalsMachine } from '../../machines/device-control/approvals.machine';
import {
  plugInMachine,
  usbDeviceMachine,
  usbEndpointsMachine,
} from '../../machines/device-control/usb-devices.machine';
import { DeviceLink } from '../inventory/device-link';
import { ChoiceField } from '../kit/choice-field';
import { Details } from '../kit/details';
import { DialogButton } from '../kit/dialog-button';
import { Eyebrow, Heading, Paragraph, Row, Spacer, Stack, TextLink } from '../kit/layout';
import { Modal } from '../kit/modal';
import { PanelBody, PanelFooter } from '../kit/side-panel';
import { RowsTable } from '../kit/simple-table';
import { Loaded } from '../kit/states';
import { useOwnForm } from '../kit/use-form';
import { useResource } from '../kit/use-resource';
import { OriginBadge, Time } from '../kit/values';
import { policyMessages } from '../policies/messages';
import { PolicyLink } from '../policies/policy-link';
import { ApprovalActions } from './approval-actions';
import { usbMessages as words } from './messages';
import { UsbStatus } from './usb-status';

const ApproveDialog = lazy(() => import('./approve-dialog'));

const { labels, identify } = words;

export default function UsbPanel({ id }: { id: string }): ReactElement {
  const endpoints = useResource(usbEndpointsMachine, id);
  const known = endpoints.data?.results;
  return (
    <Loaded resource={useResource(usbDeviceMachine, id)}>
      {(usb) => (
        <>
          <PanelBody label={usb.device_name}>
            <Row $wrap>
              <Heading>{usb.device_name}</Heading>
              <UsbStatus usb={usb} />
              <OriginBadge origin="SIMULATED" />
            </Row>
            <Details
              title={labels.device}
              details={[
                {
                  label: labels.vendor,
                  value: usb.vendor_id,
                  shown: identify(usb.vendor_id, usb.vendor_name),
                },
                {
                  label: labels.product,
                  value: usb.product_id,
                  shown: identify(usb.product_id, usb.product_name),
                },
                { label: labels.serial, value: usb.serial_number, isCode: true },
                {
                  label: labels.firstSeen,
                  value: usb.first_seen,
                  shown: <Time value={usb.first_seen} />,
                },
              ]}
            />
            {usb.status === 'APPROVED' && <Approvals usb={usb} />}
            <Stack $gap={6}>
              <Eyebrow>{labels.endpoints}</Eyebrow>
              <Loaded resource={endpoints}>
                {({ results }) => <Endpoints endpoints={results} />}
              </Loaded>
              <TextLink href={alertsWith({ serial_number: [usb.serial_number] })}>
                {words.devices.alerts}
              </TextLink>
            </Stack>
          </PanelBody>
          <PanelFooter>
            {usb.status === 'UNAPPROVED' && (
              <DialogButton
                appearance="primary"
                requires={addApprovals.access}
                dialog={(close) => (
                  <ApproveDialog devices={{ criteria: { id: [id] } }} count={1} close={close} />
                )}
              >
                {words.approve.button}
              </DialogButton>
            )}
            {known && (
              <DialogButton
                requires={plugInUsbDevice.access}
                dialog={(close) => <PlugDialog usb={usb} endpoints={known} close={close} />}
              >
                {words.plug.button}
              </DialogButton>
            )}
          </PanelFooter>
        </>
      )}
    </Loaded>
  );
}

function Endpoints({ endpoints }: { endpoints: UsbEndpoint[] }): ReactElement {
  return (
    <RowsTable
      rows={endpoints}
      keyOf={({ id }) => id}
      columns={{
        [labels.endpoint]: ({ endpoint_id, endpoint_name }) => (
          <DeviceLink id={endpoint_id} name={endpoint_name} />
        ),
        [policyMessages.policy]: ({ policy_id, policy_name }) => (
          <PolicyLink id={policy_id} name={policy_name} />
        ),
        [labels.lastSeen]: ({ last_seen }) => <Time value={last_seen} isShort />,
      }}
    />
  );
}

function Approvals({ usb }: { usb: UsbDevice }): ReactElement {
  return (
    <Stack $gap={6}>
      <Eyebrow>{words.tabs.approvals}</Eyebrow>
      <Loaded resource={useResource(deviceApprovalsMachine, usb.id)}>
        {({ results }) =>
          results.map((approval) => (
            <Row key={approval.id}>
              {approval.approval_name || words.approvals.unnamed}
              <Spacer />
              <ApprovalActions approval={approval} />
            </Row>
          ))
        }
      </Loaded>
    </Stack>
  );
}

function PlugDialog({
  usb,
  endpoints,
  close,
}: {
  usb: UsbDevice;
  endpoints: UsbEndpoint[];
  close: () => void;
}): ReactElement {
  const { values, change, modal } = useOwnForm(
    plugInMachine,
    { usb_id: usb.id, device_id: usb.last_endpoint_id },
    { close, success: (rights) => words.plug.outcome(rights) },
  );
  return (
    <Modal {...modal} title={words.plug.button} confirmLabel={words.plug.confirm}>
      <ChoiceField<number | undefined>
        label={labels.endpoint}
        choices={endpoints.map(({ endpoint_id, endpoint_name }) => ({
          value: endpoint_id,
          label: endpoint_name,
        }))}
        value={values.device_id}
        choose={(device_id) => change({ device_id })}
      />
      <Paragraph>{words.plug.explanation}</Paragraph>
    </Modal>
  );
}
