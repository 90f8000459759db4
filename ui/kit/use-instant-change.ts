import { useSelector } from '@xstate/react';
import type { Change } from '../../machines/kit/confirm.machine';
import type { Failure } from '../../machines/kit/failure';
import { instantChangeMachine } from '../../machines/kit/instant-change.machine';
import { explainFailure } from './failures';
import { useFlow } from './use-flow';

interface ChangeWords {
  success?: string;
  /** What could not be done, which the cause then follows; or the whole message. */
  failure: string | ((failure: Failure) => string);
}

export interface InstantChanger {
  isSaving: boolean;
  make: (change: Change, words: ChangeWords) => void;
}

/** For switches and other controls that act at once. A failure becomes a notification. */
export function useInstantChange(): InstantChanger {
  const actor = useFlow(instantChangeMachine, {});
  return {
    isSaving: useSelector(actor, (state) => state.matches('saving')),
    make(change, { success, failure: words }) {
      const describeFailure = (failure: Failure): string =>
        typeof words === 'string' ? `${words} ${explainFailure(failure).detail}` : words(failure);
      actor.send({ type: 'change.requested', request: { change, success, describeFailure } });
    },
  };
}
