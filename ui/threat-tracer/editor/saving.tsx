// What the merge machine tells the user: whether edits are saved, and which were not.
import { Button } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import type { SnapshotFrom } from 'xstate';
import type { graphMergeMachine } from '../../../machines/threat-tracer/graph-merge.machine';
import type { Setback } from '../../../machines/threat-tracer/ledger';
import { revealControls } from '../../kit/format';
import { PlainList } from '../../kit/layout';
import { kitMessages } from '../../kit/messages';
import { Modal } from '../../kit/modal';
import { Notice } from '../../kit/notice';
import { StatusBadge } from '../../kit/values';
import { tracerMessages } from '../messages';
import type { OpenGraph } from './use-editor';

const { saving: words, setbacks: setbackWords } = tracerMessages;

type State = SnapshotFrom<typeof graphMergeMachine>;

export function SaveStatus({ state }: { state: State }): ReactElement {
  // Of one width, so that saving never moves the toolbar or the canvas under the pointer.
  return (
    <span role="status" style={{ flex: 'none', width: 120 }}>
      {badgeFor(state)}
    </span>
  );
}

function badgeFor(state: State): ReactElement {
  const unsaved = state.context.ledger.queue.length;
  if (state.matches({ open: { sync: { unsaved: 'stalled' } } }))
    return <StatusBadge tone="warning">{words.stalled(unsaved)}</StatusBadge>;
  if (state.matches({ open: { sync: { unsaved: 'rebasing' } } }))
    return <StatusBadge tone="busy">{words.rebasing}</StatusBadge>;
  if (unsaved > 0) return <StatusBadge tone="busy">{words.unsaved(unsaved)}</StatusBadge>;
  return <StatusBadge tone="good">{words.saved}</StatusBadge>;
}

export function SaveNotices({
  state,
  send,
}: {
  state: State;
  send: OpenGraph['send'];
}): ReactElement {
  const { queue, setbacks } = state.context.ledger;
  const action = (label: string, event: Parameters<typeof send>[0]): ReactElement | false =>
    state.can(event) && (
      <Button size="small" onClick={() => send(event)}>
        {label}
      </Button>
    );
  return (
    <>
      {state.matches({ open: { sync: { unsaved: 'stalled' } } }) && (
        <Notice tone="warning" actions={action(kitMessages.retry, { type: 'load.retried' })}>
          {words.stalledDetail}
        </Notice>
      )}
      {setbacks.length > 0 && (
        <Notice
          tone="warning"
          actions={
            <>
              {action(kitMessages.retry, { type: 'setbacks.retried' })}
              {action(kitMessages.dismiss, { type: 'setbacks.dismissed' })}
            </>
          }
        >
          <strong>{setbackWords.title}</strong>
          <PlainList>
            {setbacks.map((setback, index) => (
              <li key={index}>{describeSetback(setback)}</li>
            ))}
          </PlainList>
        </Notice>
      )}
      {state.matches({ open: { page: { held: 'warning' } } }) && (
        <Modal
          title={words.leaveTitle}
          confirmLabel={words.leave}
          confirm={() => send({ type: 'leave.confirmed' })}
          cancel={() => send({ type: 'leave.cancelled' })}
        >
          {words.leaveDetail(queue.length)}
        </Modal>
      )}
    </>
  );
}

function describeSetback({ edit: { kind, names, reversal }, cause, isPartial }: Setback): string {
  const deed = setbackWords.edits[kind](names.map(revealControls));
  const whole = reversal ? `${setbackWords.reversals[reversal.direction]} ${deed}` : deed;
  const sentence = `${isPartial ? setbackWords.partOf(whole) : whole} ${setbackWords.causes[cause]}`;
  return sentence.charAt(0).toUpperCase() + sentence.slice(1);
}
