import { useSelector } from '@xstate/react';
import type { Failure } from '../../machines/kit/failure';
import type { ResourceMachine } from '../../machines/kit/resource.machine';
import { useFlow } from './use-flow';

export interface Resource<Data> {
  data: Data | undefined;
  failure: Failure | undefined;
  retry: () => void;
}

export function useResource<Params, Data>(
  machine: ResourceMachine<Params, Data>,
  params: Params,
): Resource<Data> {
  const actor = useFlow(machine as ResourceMachine<unknown, unknown>, { params });
  const data = useSelector(actor, ({ context }) => context.data as Data | undefined);
  const failure = useSelector(actor, (state) =>
    state.matches('failed') ? state.context.failure : undefined,
  );
  return { data, failure, retry: () => actor.send({ type: 'load.retried' }) };
}
