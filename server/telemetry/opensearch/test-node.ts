import type { TestProject } from 'vitest/node';
import { startOpenSearch } from '../../../.ci/tasks/opensearch.mjs';

/** `OPENSEARCH_URL` names a node to use in place of a new one. The tests leave their indices on it. */
export default async function setup(project: TestProject): Promise<() => Promise<void>> {
  const url = process.env.OPENSEARCH_URL;
  const node = url ? { url, stop: () => Promise.resolve() } : await startOpenSearch();
  project.provide('openSearch', { url: node.url });
  return node.stop;
}
