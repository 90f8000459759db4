import { useSelector } from '@xstate/react';
import { useEffect, useEffectEvent, type ReactElement, type ReactNode } from 'react';
import type { AccountValues } from '../../machines/public-cloud/account-values';
import { memberSelectionMachine } from '../../machines/public-cloud/member-selection.machine';
import { Modal } from '../kit/modal';
import { useFlow } from '../kit/use-flow';
import { cloudMessages, describeSuccess, worded } from './messages';
import { MembersStep } from './onboarding-steps';

const { onboarding: words } = cloudMessages;

interface MembersDialogProps {
  parent: AccountValues;
  close: () => void;
  /** Where it stands among the steps, if there were earlier ones. */
  children?: ReactNode;
}

export default function MembersDialog({
  parent,
  close,
  children,
}: MembersDialogProps): ReactElement {
  const actor = useFlow(memberSelectionMachine, { values: parent, describeSuccess });
  const state = useSelector(actor, (snapshot) => snapshot);
  const end = useEffectEvent(close);
  useEffect(() => {
    if (state.status === 'done') end();
  }, [state.status]);

  const { offered, chosen, failure } = state.context;
  return (
    <Modal
      title={words.button}
      confirmLabel={words.onboard(chosen.length)}
      confirm={() => actor.send({ type: 'step.completed' })}
      cancel={() => actor.send({ type: 'onboarding.cancelled' })}
      isBusy={state.matches('onboarding')}
      failure={worded(failure)}
    >
      {children}
      <MembersStep
        offered={offered}
        chosen={chosen}
        choose={(ids) => actor.send({ type: 'accounts.chosen', chosen: ids })}
        mayChoose={state.matches('listed')}
        isDiscovering={state.hasTag('discovering')}
        retry={
          state.matches('stalled') ? () => actor.send({ type: 'discovery.retried' }) : undefined
        }
      />
    </Modal>
  );
}
