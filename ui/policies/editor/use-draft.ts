import { useSelector } from '@xstate/react';
import { createContext, useContext } from 'react';
import type { ActorRefFrom, SnapshotFrom } from 'xstate';
import type { Policy } from '../../../api/policies/policies';
import type { policyEditMachine } from '../../../machines/policies/policy-edit.machine';

export type EditActor = ActorRefFrom<typeof policyEditMachine>;

export const EditContext = createContext<EditActor | undefined>(undefined);

interface Draft {
  state: SnapshotFrom<typeof policyEditMachine>;
  send: EditActor['send'];
  original: Policy;
  working: Policy;
  edit: (changes: Partial<Policy>) => void;
}

/** For the parts of a policy's page, which are shown once it has loaded. */
export function useDraft(): Draft {
  const actor = useContext(EditContext);
  const state = useSelector(actor, (snapshot) => snapshot);
  if (!actor || !state?.context.copies) throw new Error('The policy has not been loaded.');
  const { send } = actor;
  return {
    ...state.context.copies,
    state,
    send,
    edit: (changes) => send({ type: 'draft.edited', changes }),
  };
}
