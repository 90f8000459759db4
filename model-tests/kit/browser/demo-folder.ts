// Generating the demo takes seconds and copying it does not, so a test run generates it once.
import type { TestProject } from 'vitest/node';
import { BuiltServer } from './server-process';

declare module 'vitest' {
  export interface ProvidedContext {
    demoFolder: string;
  }
}

export default async function setup(project: TestProject): Promise<() => Promise<void>> {
  const server = new BuiltServer([]);
  await server.start();
  await server.kill('SIGTERM');
  project.provide('demoFolder', server.folder.path);
  return () => server.remove();
}
