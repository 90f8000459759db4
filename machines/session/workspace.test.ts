import { expect, test } from 'vitest';
import { ApiError } from '../../api/kit/errors';
import { createSandbox } from '../kit/sandbox';
import { returnFromSignIn } from './return-address';
import { loadWorkspace } from './workspace';

test('"not modified" keeps the permissions that are known', async () => {
  const { services, effects } = createSandbox();
  const known = { permissionsVersion: '"1"', rights: { permissions: ['org.alerts:READ'] } };
  const loading = loadWorkspace(services.api, {}, known);
  const [permissions, features, flags] = effects.calls;
  permissions.reject(new ApiError(304, 'UNREADABLE_ANSWER', ''));
  features.resolve({ features: [] });
  flags.resolve({ uifeatureData: [] });
  expect(await loading).toMatchObject(known);
});

test.each(['//elsewhere.example', '/\\elsewhere.example', 'https://elsewhere.example'])(
  'sign-in never returns to %s',
  (returnURI) => {
    const { services } = createSandbox({ address: '/login', sessionStorage: { returnURI } });
    returnFromSignIn(services);
    expect(services.location.read()).toBe('/');
  },
);
