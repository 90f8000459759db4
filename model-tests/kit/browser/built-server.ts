import { cpSync } from 'node:fs';
import { afterAll, beforeAll, inject } from 'vitest';
import { BuiltServer } from './server-process';

/** One server for the tests of a file. Unless a sample is named, it starts on a copy of the demo. */
export function sharedServer(...args: string[]): BuiltServer {
  const server = new BuiltServer(args);
  beforeAll(() => {
    if (!args.includes('--sample'))
      cpSync(inject('demoFolder'), server.folder.path, { recursive: true });
    return server.start();
  });
  afterAll(() => server.remove());
  return server;
}
