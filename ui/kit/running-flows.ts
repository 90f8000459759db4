import type { AnyActorRef } from 'xstate';
import { createChannel } from '../../machines/kit/services';

/** The root actors on screen. The visualiser reads this only while someone is watching. */
export const runningFlows = new Set<AnyActorRef>();

export const runningFlowsChanged = createChannel<void>();

export function registerFlow(actor: AnyActorRef): () => void {
  runningFlows.add(actor);
  runningFlowsChanged.send();
  return () => {
    runningFlows.delete(actor);
    runningFlowsChanged.send();
  };
}
