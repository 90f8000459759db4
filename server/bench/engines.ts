// The embedded store against a local OpenSearch node, on the same processes.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { startOpenSearch } from '../../.ci/tasks/opensearch.mjs';
import { HOUR } from '../../api/kit/time-range';
import { EVERYTHING } from '../../api/query/condition';
import { processCatalogue } from '../../api/query/telemetry-fields';
import { queryCondition } from '../kit/search/query';
import type { OrgTelemetry, TelemetryBatch } from '../kit/telemetry';
import { createTestFolder } from '../kit/test-folder';
import { DuckDbStore } from '../telemetry/duckdb-store';
import { among, boundsOf, every, UNKNOWN } from '../telemetry/opensearch/bounds';
import { OpenSearchStore } from '../telemetry/opensearch/store';
import type { Written } from './embedded-loader';
import type { Folders } from './folders';
import { atMost, median, rounded, timeOf, timesOf, type Figure } from './measure';
import { PROCESS_FACETS, PROCESS_SEARCHES, searchProcesses, type ProcessSearch } from './searches';
import { Served } from './served';

const PREFIX = 'bench';
const ROWS_PER_BATCH = 20_000;
const RUNS = 7;
const LOADER = new URL('embedded-loader.ts', import.meta.url);

export async function engineFigures(folders: Folders): Promise<Figure[]> {
  const node = await startOpenSearch();
  try {
    return await folders.withCopy('large', async (folder) => {
      const org = await (await Served.start(folder)).during(async (one) => one.credentials.org_key);
      const loading = await loadFigures(folder, org, node);
      const server = await Served.start(folder);
      return [...(await server.during(() => searchFigures(server, node.url))), ...loading];
    });
  } finally {
    await node.stop();
  }
}

async function loadFigures(
  folder: string,
  org: string,
  node: { url: string; pid?: number },
): Promise<Figure[]> {
  const source = await DuckDbStore.open(folder);
  const { rate: ours, peakMegabytes: ourPeak } = await loadEmbedded(source.org(org), org);

  const cluster = await OpenSearchStore.open(node, PREFIX);
  const theirs = await load(source.org(org), (batch) =>
    timeOf(() => cluster.org(org).write(batch)),
  );
  const status = await readFile(`/proc/${node.pid}/status`, 'utf8');
  const theirPeak = Number(/VmHWM:\s*(\d+)/.exec(status)?.[1]) / 1e3;
  await Promise.all([source.close(), cluster.close()]);
  return [
    {
      what: `Loading: ${rounded(ours)} against ${rounded(theirs)} processes a second`,
      measured: `${rounded(ours / theirs)} ×`,
      goal: '≥ 5 ×',
      isMet: ours >= 5 * theirs,
    },
    atMost(
      `… peak memory: ${rounded(ourPeak)} against ${rounded(theirPeak)} MB`,
      ourPeak / theirPeak,
      0.5,
      '×',
    ),
  ];
}

async function loadEmbedded(
  source: OrgTelemetry,
  org: string,
): Promise<{ rate: number; peakMegabytes: number }> {
  const scratch = createTestFolder();
  const loader = fork(LOADER, [scratch.path, org]);
  let peakMegabytes = 0;
  try {
    const rate = await load(source, async (batch) => {
      loader.send(batch);
      const [written] = (await once(loader, 'message')) as [Written];
      peakMegabytes = written.peakMegabytes;
      return written.ms;
    });
    return { rate, peakMegabytes };
  } finally {
    if (loader.kill()) await once(loader, 'exit');
    scratch.remove();
  }
}

/** Gives processes a second, by the milliseconds that each write reports. */
async function load(
  source: OrgTelemetry,
  write: (batch: TelemetryBatch) => Promise<number>,
): Promise<number> {
  let [rows, ms] = [0, 0];
  for (let after = ''; ;) {
    const selection = { condition: EVERYTHING, idRange: { after }, rows: ROWS_PER_BATCH };
    const processes = await source.processes.select(selection);
    const last = processes.at(-1);
    if (!last) return (1000 * rows) / ms;
    ms += await write({ processes });
    rows += processes.length;
    after = last.process_guid;
  }
}

async function searchFigures(server: Served, url: string): Promise<Figure[]> {
  const { org_key } = server.credentials;
  await fetch(`${url}/${PREFIX}-*/_forcemerge?max_num_segments=1`, { method: 'POST' });
  const figures: Figure[] = [];
  let product = 1;
  for (const [name, search] of Object.entries(PROCESS_SEARCHES)) {
    const count = await searchProcesses(server.api, search);
    const ours = median(await timesOf(RUNS, () => searchProcesses(server.api, search)));
    const times = [];
    for (let run = 0; run < 2 * RUNS; run++) {
      await fetch(`${url}/${PREFIX}-*/_cache/clear?query=true`, { method: 'POST' });
      times.push(await timeOf(() => searchCluster(url, org_key, search, count)));
    }
    // The first half lets Java compile.
    const theirs = median(times.slice(RUNS));
    product *= ours / theirs;
    const measured = `${rounded(ours)} against ${rounded(theirs)} ms`;
    figures.push({ what: `… ${name}, with ${rounded(count)} matches`, measured });
  }
  const mean = product ** (1 / figures.length);
  return [atMost('Process search against OpenSearch, geometric mean', mean, 0.7, '×'), ...figures];
}

/** OpenSearch at its best: one request, sent straight to it. */
async function searchCluster(
  url: string,
  org: string,
  { query, histogram }: ProcessSearch,
  expected: number,
): Promise<void> {
  const { surely } = boundsOf(queryCondition(query, processCatalogue), {
    has: () => true,
    longFields: new Set(),
    usesRegexps: true,
    ofEvents: () => UNKNOWN,
  });
  const facets = PROCESS_FACETS.map((field) => [field, { terms: { field, size: 20 } }] as const);
  const body = {
    query: every([among('org_key', [org]), surely]),
    size: 50,
    track_total_hits: true,
    sort: [{ device_timestamp: 'desc' }],
    aggs: {
      ...Object.fromEntries(facets),
      ...(histogram && { time: { histogram: { field: 'device_timestamp', interval: 6 * HOUR } } }),
    },
  };
  const answer = await fetch(`${url}/${PREFIX}-processes-*/_search?request_cache=false`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify(body),
  });
  const { hits } = (await answer.json()) as { hits?: { total: { value: number } } };
  if (hits?.total.value !== expected) throw new Error(`The engines disagree on ${query}.`);
}
