import { setTimeout as wait } from 'node:timers/promises';
import { ALERT_FACETS, facetAlerts, searchAlerts } from '../../api/alerts/alerts';
import { changeAlertWorkflow } from '../../api/alerts/workflow';
import type { RequestOf } from '../../api/kit/client';
import type { Folders } from './folders';
import { atMost, median, percentile, rounded, timeOf, timesOf, type Figure } from './measure';
import { Served } from './served';

const RUNS = 100;
const REST_MS = 15_000;

const SEARCHES: RequestOf<typeof searchAlerts>['body'][] = [
  {},
  { criteria: { workflow_status: ['OPEN'] } },
  { criteria: { minimum_severity: 5 } },
  { query: 'process_name:powershell.exe' },
  { query: 'device_name:fin* AND -severity:1' },
];

async function searchWithFacets({ api }: Served, run: number): Promise<void> {
  const filters = { ...SEARCHES[run % SEARCHES.length], time_range: { range: '-1M' } };
  await Promise.all([
    api.call(searchAlerts, { body: { ...filters, rows: 50 } }),
    api.call(facetAlerts, { body: { ...filters, terms: { fields: [...ALERT_FACETS], rows: 50 } } }),
  ]);
}

async function idsOf({ api }: Served, rows: number): Promise<string[]> {
  const body = { criteria: { workflow_status: ['OPEN'] }, time_range: { range: '-1M' }, rows };
  return (await api.call(searchAlerts, { body })).results.map(({ id }) => id);
}

async function close(server: Served, id: string[]): Promise<void> {
  const body = { criteria: { id }, status: 'CLOSED' };
  await server.finish((await server.api.call(changeAlertWorkflow, { body })).request_id);
}

async function updateTimes(server: Served): Promise<number[]> {
  const ids = await idsOf(server, RUNS + 1);
  return timesOf(RUNS, (run) => close(server, ids.slice(run, run + 1)));
}

export async function alertFigures(folders: Folders): Promise<Figure[]> {
  const onDemo = await folders.serving('demo', updateTimes);
  return folders.serving('large', async (server) => {
    const first = await timeOf(() => searchWithFacets(server, 0));
    const searches = await timesOf(RUNS, (run) => searchWithFacets(server, run));
    const updates = await updateTimes(server);
    const ids = await idsOf(server, 10_000);
    const closing = await timeOf(() => close(server, ids));
    return [
      atMost('Alert search with 12 facets, p95', percentile(searches, 0.95), 100, 'ms'),
      { what: '… the first after a start', measured: `${rounded(first)} ms` },
      atMost('One alert’s update, to its job’s end, p95', percentile(updates, 0.95), 100, 'ms'),
      atMost('… its median against that on demo', median(updates) / median(onDemo), 2, '×'),
      atMost(`Closing ${rounded(ids.length)} alerts`, closing / 1000, 5, 's'),
    ];
  });
}

export function restartFigures(folders: Folders): Promise<Figure[]> {
  return folders.withCopy('large', async (folder) => {
    const start = performance.now();
    const server = await Served.start(folder);
    const seconds = (performance.now() - start) / 1000;
    const { megabytes } = await server.during(() => wait(REST_MS).then(() => server.read()));
    return [atMost('Restart', seconds, 5, 's'), atMost('Memory at rest', megabytes, 1000, 'MB')];
  });
}
