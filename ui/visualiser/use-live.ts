import { useSelector } from '@xstate/react';
import { useMemo } from 'react';
import type { ActorRefFrom } from 'xstate';
import { activePaths } from '../../machines/visualiser/active-states';
import type { Frame, LiveActor } from '../../machines/visualiser/live-protocol';
import { liveMachine, timelineOf } from '../../machines/visualiser/live.machine';
import { openLiveChannel, THIS_TAB } from './live-channel';
import { useFlow } from '../kit/use-flow';
import type { Highlight } from './diagram/box-view';

const link = openLiveChannel();
const NONE: string[] = [];

export type LiveActorRef = ActorRefFrom<typeof liveMachine>;

export function useLive(onlyTab?: string): { live: LiveActorRef; frame: Frame | undefined } {
  const live = useFlow(liveMachine, { link, watcher: THIS_TAB, onlyTab });
  const frame = useSelector(live, ({ context }) => {
    const { frames, index } = timelineOf(context);
    return frames[index];
  });
  return { live, frame };
}

export function useLiveHighlight(actor: LiveActor | undefined): Highlight {
  return useMemo(() => ({ paths: activePaths(actor?.value), transitionIds: NONE }), [actor]);
}
