import type { Client } from '../../api/kit/client';
import type { Services } from '../kit/services';

/** Services whose requests go to a customer, so that any organisation's machine can run in it. */
export function actingIn(services: Services, org: string): Services {
  const call: Client['call'] = (route, request) => services.api.call(route, { ...request, org });
  return { ...services, api: { call } };
}
