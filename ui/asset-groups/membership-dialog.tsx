import type { ReactElement } from 'react';
import type { ActionReach } from '../../api/inventory/device-actions';
import { groupListMachine } from '../../machines/asset-groups/group-search.machine';
import {
  countMembers,
  manualGroupsMachine,
  membershipMachine,
  type MembershipValues,
} from '../../machines/asset-groups/members.machine';
import type { DeviceTarget } from '../../machines/inventory/action-rules';
import { actionReachMachine } from '../../machines/inventory/device-action.machine';
import { actionMessages } from '../inventory/action-messages';
import { describeWhom, Reach } from '../inventory/reach';
import { ChoiceField, choicesOf } from '../kit/choice-field';
import { DialogWhenLoaded, InfoDialog } from '../kit/info-dialog';
import { Modal } from '../kit/modal';
import { Loaded } from '../kit/states';
import { useOwnForm } from '../kit/use-form';
import { useResource } from '../kit/use-resource';
import { groupMessages } from './messages';

const { members: words, labels } = groupMessages;

export default function MembershipDialog({
  target,
  close,
}: {
  target: DeviceTarget;
  close: () => void;
}): ReactElement {
  // A group is worth joining for its policy, so the same devices count as for a change of policy.
  const resource = useResource(actionReachMachine, { ...target, action_type: 'UPDATE_POLICY' });
  const dialog = { title: actionMessages.groups, close };
  return (
    <DialogWhenLoaded {...dialog} resource={resource}>
      {(reach) =>
        reach.device_ids.length > 0 ? (
          <MembershipForm reach={reach} close={close} />
        ) : (
          <InfoDialog {...dialog}>
            <Reach reach={reach} />
          </InfoDialog>
        )
      }
    </DialogWhenLoaded>
  );
}

function MembershipForm({ reach, close }: { reach: ActionReach; close: () => void }): ReactElement {
  const start: MembershipValues = { deviceIds: reach.device_ids, action: 'CREATE' };
  const { values, change, problemWith, modal } = useOwnForm(membershipMachine, start, {
    close,
    success: () => words.changed,
  });
  const manual = useResource(manualGroupsMachine, reach.device_ids).data;
  const hint =
    manual && values.groupId
      ? words.alreadyIn(countMembers(manual, values.groupId), reach.device_ids.length)
      : undefined;
  return (
    <Modal {...modal} title={words.bulkTitle(describeWhom(reach))} confirmLabel={words.confirm}>
      <Reach reach={{ ...reach, num_offline: 0 }} />
      <ChoiceField
        label={labels.action}
        choices={choicesOf(words.actions)}
        value={values.action}
        choose={(action) => change({ action })}
      />
      <Loaded resource={useResource(groupListMachine, undefined)}>
        {({ results }) => (
          <ChoiceField
            label={groupMessages.group}
            choices={[
              { value: undefined, label: words.choose },
              ...results.map(({ id, name }) => ({ value: id, label: name })),
            ]}
            hint={hint}
            value={values.groupId}
            choose={(groupId) => change({ groupId })}
            problem={problemWith('groupId')}
          />
        )}
      </Loaded>
    </Modal>
  );
}
