import { afterEach } from 'vitest';
import type { AnyRequest } from '../../api/kit/client';
import type { Route } from '../../api/kit/route';
import { clearFaults } from '../../api/lab/faults';
import type { BackendOptions } from '../app/options';
import { sharedBackend, type TestBackend } from '../app/test-backend';

interface TestLab {
  server: TestBackend;
  /** As the operator. */
  call: (route: Route, request?: AnyRequest) => Promise<unknown>;
}

export function sharedLab(options?: Partial<BackendOptions>): TestLab {
  const server = sharedBackend({ hasLab: true, ...options });
  const call: TestLab['call'] = (route, request = {}) => server.as().call(route, request);
  afterEach(() => call(clearFaults));
  return { server, call };
}
