import { useActorRef } from '@xstate/react';
import { createContext, useContext, useEffect } from 'react';
import type {
  ActorOptions,
  ActorRefFromLogic,
  AnyActorRef,
  AnyStateMachine,
  InputFrom,
} from 'xstate';
import type { Services } from '../../machines/kit/services';
import { registerFlow } from './running-flows';

export const ServicesContext = createContext<Services | undefined>(undefined);

export function useServices(): Services {
  const services = useContext(ServicesContext);
  if (!services) throw new Error('A view must be inside ServicesContext.');
  return services;
}

/**
 * Runs a machine for as long as the view is on screen. The input is read once: give the view a
 * `key` to start again with another.
 */
export function useFlow<Machine extends AnyStateMachine>(
  machine: Machine,
  input: Omit<InputFrom<Machine>, 'services'>,
): ActorRefFromLogic<Machine> {
  const services = useServices();
  const options: ActorOptions<AnyStateMachine> = { input: { ...input, services } };
  const actor: AnyActorRef = useActorRef<AnyStateMachine>(machine, options);
  useEffect(() => registerFlow(actor), [actor]);
  return actor as ActorRefFromLogic<Machine>;
}
