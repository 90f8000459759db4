// The contract tests run on the embedded store, and in the services suite again on OpenSearch.
import { afterAll, beforeAll, inject } from 'vitest';
import type { OpenSearchSettings } from '../kit/outside/settings';
import type { OrgTelemetry, TelemetryStore } from '../kit/telemetry';
import { createTestFolder } from '../kit/test-folder';
import { openTelemetry } from './engine';

declare module 'vitest' {
  export interface ProvidedContext {
    openSearch?: OpenSearchSettings;
  }
}

/** One store for the tests of a file. */
export function sharedStore(): Pick<TelemetryStore, 'org'> {
  const folder = createTestFolder();
  let store: TelemetryStore;
  beforeAll(async () => {
    store = await openTelemetry(folder.path, inject('openSearch'), true);
  });
  afterAll(() => store.close().finally(folder.remove));
  return { org: (orgKey): OrgTelemetry => store.org(orgKey) };
}
