import { Button, tokens } from '@fluentui/react-components';
import { Dismiss16Regular } from '@fluentui/react-icons';
import { useSelector } from '@xstate/react';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { toastMachine, type ToastInput } from '../../machines/kit/toast.machine';
import { toastsMachine } from '../../machines/kit/toasts.machine';
import { IconButton, SupportButton } from './buttons';
import { splitSupportMarker } from './failures';
import { kitMessages } from './messages';
import { Notice } from './notice';
import { useFlow } from './use-flow';

const Tray = styled.section`
  position: fixed;
  bottom: 72px;
  left: 50%;
  z-index: 1000001;
  display: grid;
  gap: 8px;
  width: 520px;
  transform: translateX(-50%);

  > * {
    border-radius: ${tokens.borderRadiusLarge};
    box-shadow: ${tokens.shadow16};
  }
`;

export function Toasts(): ReactElement {
  const actor = useFlow(toastsMachine, {});
  const toasts = useSelector(actor, ({ context }) => context.toasts);
  return (
    <Tray aria-label={kitMessages.notifications} aria-live="polite">
      {toasts.map(({ id, notification }) => (
        <Toast
          key={id}
          notification={notification}
          remove={() => actor.send({ type: 'toast.closed', id })}
        />
      ))}
    </Tray>
  );
}

function Toast(input: ToastInput): ReactElement {
  const { send } = useFlow(toastMachine, input);
  const { message, isError, actions = [] } = input.notification;
  const { text, offersSupport } = splitSupportMarker(message);
  const hold = (): void => send({ type: 'attention.gained' });
  const release = (): void => send({ type: 'attention.lost' });

  const buttons = (
    <>
      {actions.map((action, index) => (
        <Button
          key={action.text}
          size="small"
          onClick={() => send({ type: 'action.chosen', index })}
        >
          {action.text}
        </Button>
      ))}
      {offersSupport && <SupportButton />}
      <IconButton
        size="small"
        label={kitMessages.dismiss}
        icon={<Dismiss16Regular />}
        onClick={() => send({ type: 'toast.dismissed' })}
      />
    </>
  );
  return (
    <div onPointerEnter={hold} onPointerLeave={release} onFocus={hold} onBlur={release}>
      <Notice tone={isError ? 'error' : 'success'} actions={buttons}>
        {text}
      </Notice>
    </div>
  );
}
