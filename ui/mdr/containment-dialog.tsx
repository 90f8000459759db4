import { Field, Radio, RadioGroup } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import type { Device } from '../../api/inventory/devices';
import type { ManagedAlert } from '../../api/mdr/queue';
import type { Policy } from '../../api/policies/policies';
import { deviceMachine } from '../../machines/inventory/device-details.machine';
import {
  containmentFormMachine,
  containmentPolicyMachine,
  CONTAINMENTS,
  obstacleToContainment,
  type Containment,
  type ContainmentValues,
} from '../../machines/mdr/containment.machine';
import { fileName, revealControls } from '../kit/format';
import { DialogWhenLoaded } from '../kit/info-dialog';
import { CodeBlock, Muted, Paragraph, Stack } from '../kit/layout';
import { kitMessages } from '../kit/messages';
import { Modal } from '../kit/modal';
import { Notice } from '../kit/notice';
import { TextField } from '../kit/text-field';
import { useOwnForm } from '../kit/use-form';
import { useResource } from '../kit/use-resource';
import { PolicyField } from '../policies/policy-field';
import { InCustomer } from './in-customer';
import { queueMessages } from './messages';

const { containment: words, labels } = queueMessages;

interface ContainmentProps {
  alert: ManagedAlert;
  deviceId: number;
  close: () => void;
}

export default function ContainmentDialog(props: ContainmentProps): ReactElement {
  return (
    <InCustomer org={props.alert.org_key}>
      <WithDevice {...props} />
    </InCustomer>
  );
}

/** The device's policy now, which may not be the one that the alert names. */
function WithDevice(props: ContainmentProps): ReactElement {
  return (
    <DialogWhenLoaded
      title={words.title}
      close={props.close}
      resource={useResource(deviceMachine, { device_id: props.deviceId })}
    >
      {(device) => <WithPolicy {...props} device={device} />}
    </DialogWhenLoaded>
  );
}

function WithPolicy(props: ContainmentProps & { device: Device }): ReactElement {
  return (
    <DialogWhenLoaded
      title={words.title}
      close={props.close}
      resource={useResource(containmentPolicyMachine, { policy_id: props.device.policy_id })}
    >
      {(policy) => <ContainmentForm {...props} policy={policy} />}
    </DialogWhenLoaded>
  );
}

function ContainmentForm({
  alert,
  device,
  policy,
  close,
}: ContainmentProps & { device: Device; policy: Policy }): ReactElement {
  const obstacleTo = (action: Containment): ReturnType<typeof obstacleToContainment> =>
    obstacleToContainment(action, alert, device, policy);
  const filename = fileName(alert.process_name ?? '');
  const first = CONTAINMENTS.find((action) => !obstacleTo(action));
  const { values, change, problemWith, modal } = useOwnForm<ContainmentValues, unknown>(
    containmentFormMachine,
    {
      action: first ?? 'hash_ban',
      deviceId: device.id,
      sha256: alert.process_sha256 ?? '',
      filename,
      description: words.defaultReason(alert.reason),
    },
    { close, success: (_, { action }) => words.done[action] },
  );
  const [publisher] = alert.process_publisher ?? [];

  return (
    <Modal
      {...modal}
      title={words.title}
      confirmLabel={first ? words.confirm[values.action] : kitMessages.close}
      {...(!first && { confirm: close, cancel: undefined })}
    >
      <Field label={words.action}>
        <RadioGroup
          value={first ? values.action : ''}
          onChange={(_, { value }) => change({ action: value as Containment })}
        >
          {CONTAINMENTS.map((action) => {
            const obstacle = obstacleTo(action);
            const subject = action === 'hash_ban' ? filename || words.theFile : device.name;
            return (
              <Stack key={action} $gap={0}>
                <Radio
                  value={action}
                  disabled={obstacle !== undefined}
                  label={words.actions[action](revealControls(subject))}
                />
                {obstacle && (
                  <Muted style={{ paddingLeft: 36 }}>{words.obstacle(obstacle, policy.name)}</Muted>
                )}
              </Stack>
            );
          })}
        </RadioGroup>
      </Field>
      {first && values.action === 'hash_ban' && (
        <>
          <Paragraph>{words.banReach(alert.account_name)}</Paragraph>
          <CodeBlock>{values.sha256}</CodeBlock>
          {publisher && <Notice tone="warning">{words.signed(publisher)}</Notice>}
          <TextField
            label={words.reason}
            hint={words.reasonHint}
            value={values.description}
            change={(description) => change({ description })}
            problem={problemWith('description')}
          />
        </>
      )}
      {values.action === 'quarantine' && <Paragraph>{words.quarantineReach}</Paragraph>}
      {values.action === 'policy_change' && (
        <PolicyField<undefined>
          otherChoices={[{ value: undefined, label: labels.choose }]}
          value={values.policyId}
          choose={(policyId) => change({ policyId })}
          problem={problemWith('policyId')}
        />
      )}
    </Modal>
  );
}
