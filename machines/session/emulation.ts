import { endEmulation, startEmulation } from '../../api/session/account';
import type { Change } from '../kit/confirm.machine';

export function emulation(loginId: number, role_urn: string): Change {
  return {
    perform: (api) =>
      api.call(startEmulation, { params: { login_id: loginId }, body: { role_urn } }),
    topics: ['account'],
  };
}

export function emulationReset(loginId: number): Change {
  return {
    perform: (api) => api.call(endEmulation, { params: { login_id: loginId } }),
    topics: ['account'],
  };
}
