import { Button } from '@fluentui/react-components';
import { Clock24Regular } from '@fluentui/react-icons';
import { useSelector } from '@xstate/react';
import type { ReactElement, ReactNode } from 'react';
import type { LookupMachine } from '../../machines/kit/lookup.machine';
import { kitMessages } from './messages';
import { EmptyState, Loaded } from './states';
import { useFlow } from './use-flow';
import type { Resource } from './use-resource';

export interface Lookup<Answer> extends Resource<Answer> {
  hasTimedOut: boolean;
}

export function useLookup<Params, Answer>(
  machine: LookupMachine<Params, Answer>,
  params: Params,
): Lookup<Answer> {
  const actor = useFlow(machine as unknown as LookupMachine<unknown, unknown>, { params });
  const state = useSelector(actor, (snapshot) => snapshot);
  return {
    data: state.context.answer as Answer | undefined,
    failure: state.matches('failed') ? state.context.failure : undefined,
    hasTimedOut: state.matches('timedOut'),
    retry: () => actor.send({ type: 'lookup.retried' }),
  };
}

interface LookedUpProps<Answer> {
  lookup: Lookup<Answer>;
  children: (answer: Answer) => ReactNode;
}

export function LookedUp<Answer>({ lookup, children }: LookedUpProps<Answer>): ReactElement {
  if (lookup.hasTimedOut) return <OutOfTries retry={lookup.retry} />;
  return <Loaded resource={lookup}>{children}</Loaded>;
}

export function OutOfTries({ retry }: { retry: () => void }): ReactElement {
  return (
    <EmptyState icon={<Clock24Regular />} title={kitMessages.job.outOfTries}>
      <Button size="small" onClick={retry}>
        {kitMessages.retry}
      </Button>
    </EmptyState>
  );
}
