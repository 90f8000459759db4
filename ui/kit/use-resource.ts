import { useSelector } from '@xstate/react';
import type { ActorRefFrom, AnyActorRef } from 'xstate';
import type { Failure } from '../../machines/kit/failure';
import type { ResourceMachine } from '../../machines/kit/resource.machine';
import type { WatchMachine } from '../../machines/kit/watch.machine';
import { useFlow } from './use-flow';

export interface Resource<Data> {
  data: Data | undefined;
  failure: Failure | undefined;
  retry: () => void;
}

export function useResource<Params, Data>(
  machine: ResourceMachine<Params, Data> | WatchMachine<Params, Data>,
  params: Params,
): Resource<Data> {
  return useResourceActor<Data>(useFlow(machine as ResourceMachine<unknown, unknown>, { params }));
}

/** For a resource that another machine invokes. */
export function useResourceActor<Data>(child: AnyActorRef): Resource<Data> {
  const actor = child as ActorRefFrom<ResourceMachine<unknown, unknown>>;
  const data = useSelector(actor, ({ context }) => context.data as Data | undefined);
  const failure = useSelector(actor, (state) =>
    state.matches('failed') ? state.context.failure : undefined,
  );
  return { data, failure, retry: () => actor.send({ type: 'load.retried' }) };
}
