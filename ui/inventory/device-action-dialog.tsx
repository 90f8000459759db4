import type { ReactElement } from 'react';
import type { ActionReach } from '../../api/inventory/device-actions';
import {
  DEVICE_ACTIONS,
  type DeviceAction,
  type DeviceTarget,
} from '../../machines/inventory/action-rules';
import {
  actionReachMachine,
  deviceActionMachine,
} from '../../machines/inventory/device-action.machine';
import { DialogWhenLoaded, InfoDialog } from '../kit/info-dialog';
import { Paragraph } from '../kit/layout';
import { Modal } from '../kit/modal';
import { TextField } from '../kit/text-field';
import { useOwnForm } from '../kit/use-form';
import { useResource } from '../kit/use-resource';
import { PolicyField } from '../policies/policy-field';
import { actionMessages as words } from './action-messages';
import { describeWhom, Reach } from './reach';
import { VersionField } from './version-field';

interface DialogProps {
  action: DeviceAction;
  close: () => void;
}

export default function DeviceActionDialog({
  target,
  ...props
}: DialogProps & { target: DeviceTarget }): ReactElement {
  const { action, close } = props;
  const resource = useResource(actionReachMachine, {
    ...target,
    action_type: DEVICE_ACTIONS[action].type,
  });
  return (
    <DialogWhenLoaded resource={resource} title={words.actions[action].label} close={close}>
      {(reach) =>
        reach.device_ids.length > 0 ? (
          <ActionForm {...props} reach={reach} />
        ) : (
          <InfoDialog title={words.nobody} close={close}>
            <Reach reach={reach} />
          </InfoDialog>
        )
      }
    </DialogWhenLoaded>
  );
}

function ActionForm({ action, reach, close }: DialogProps & { reach: ActionReach }): ReactElement {
  const { values, change, problemWith, modal } = useOwnForm(
    deviceActionMachine,
    { action, deviceIds: reach.device_ids, name: '' },
    { close, success: () => words.requested },
  );
  const { label, title, effect } = words.actions[action];
  return (
    <Modal {...modal} title={title(describeWhom(reach))} confirmLabel={label}>
      <Paragraph>{effect}</Paragraph>
      <Reach reach={reach} />
      {action === 'changePolicy' && (
        <PolicyField<'automatic' | undefined>
          otherChoices={[
            { value: undefined, label: words.choose },
            { value: 'automatic', label: words.automatic },
          ]}
          value={values.policy}
          choose={(policy) => change({ policy })}
          problem={problemWith('policy')}
        />
      )}
      {action === 'updateSensor' && (
        <>
          <VersionField
            versions={values.versions}
            choose={(versions) => change({ versions })}
            problem={problemWith('versions')}
          />
          <TextField
            label={words.updateName}
            hint={words.updateNameHint}
            value={values.name}
            change={(name) => change({ name })}
            problem={problemWith('name')}
          />
        </>
      )}
    </Modal>
  );
}
