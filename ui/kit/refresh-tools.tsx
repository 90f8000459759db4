import { ArrowClockwise20Regular, Pause20Regular, Play20Regular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import { IconButton } from './buttons';
import { kitMessages } from './messages';

const { refresh: words } = kitMessages;

export function RefreshButton({
  send,
}: {
  send: (event: { type: 'refresh.requested' }) => void;
}): ReactElement {
  return (
    <IconButton
      size="small"
      label={words.now}
      icon={<ArrowClockwise20Regular />}
      onClick={() => send({ type: 'refresh.requested' })}
    />
  );
}

interface RefreshToolsProps {
  isPaused: boolean;
  send: (event: { type: 'refresh.requested' | 'refresh.paused' | 'refresh.resumed' }) => void;
}

export function RefreshTools({ isPaused, send }: RefreshToolsProps): ReactElement {
  return (
    <>
      <RefreshButton send={send} />
      <IconButton
        size="small"
        label={isPaused ? words.resume : words.pause}
        icon={isPaused ? <Play20Regular /> : <Pause20Regular />}
        onClick={() => send({ type: isPaused ? 'refresh.resumed' : 'refresh.paused' })}
      />
    </>
  );
}
