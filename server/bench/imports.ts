import { setTimeout as wait } from 'node:timers/promises';
import { searchAlerts } from '../../api/alerts/alerts';
import { importRecording } from '../../api/imports/imports';
import { searchDevices } from '../../api/inventory/devices';
import { exportEvents } from '../../api/jobs/event-export';
import { importSigmaRules } from '../../api/sigma/sigma';
import type { Folders } from './folders';
import { recordingOf, sigmaRules } from './made-up';
import { atMost, median, rounded, timeOf, timesOf, type Figure } from './measure';
import { searchProcesses } from './searches';
import type { Served } from './served';

const PROCESSES = 100_000;
const RULES = 1000;
const CLIENTS = 50;
const THINKING_MS = 1000;

async function runImport(server: Served, body: Blob, processes: number): Promise<void> {
  const { job_id } = await server.api.call(importRecording, { query: { name: 'bench' }, body });
  const { result } = await server.finish(job_id);
  if (!result || !('processes' in result) || result.processes < processes)
    throw new Error(`The import stored fewer than ${processes} processes.`);
}

/** The rules are run as a job of their own, by the code that runs them at an import's end. */
export function ruleFigures(folders: Folders): Promise<Figure[]> {
  return folders.serving('none', async (server) => {
    const recording = recordingOf(PROCESSES);
    const importing = await timeOf(() => runImport(server, recording, PROCESSES));
    const request = { query: { evaluate: true }, body: sigmaRules(RULES) };
    const { reports, job_id = 0 } = await server.api.call(importSigmaRules, request);
    if (reports.length !== RULES) throw new Error('Some rules were refused.');
    const running = await timeOf(() => server.finish(job_id));
    const { num_found } = await server.api.call(searchAlerts, { body: { rows: 0 } });
    const what = `${rounded(RULES)} rules on ${rounded(PROCESSES)} processes, raising ${num_found} alerts`;
    return [
      atMost(what, running / 1000, 60, 's'),
      { what: '… importing those processes', measured: `${rounded(importing / 1000)} s` },
    ];
  });
}

/** Each client asks for a list, thinks for a second, and asks for the next. */
export function crowdFigures(folders: Folders): Promise<Figure[]> {
  return folders.serving('large', async (server) => {
    const { api } = server;
    const calls = [
      () => api.call(searchAlerts, { body: { query: 'severity:[3 TO *]', rows: 50 } }),
      () => api.call(searchDevices, { body: { query: 'os:WINDOWS', rows: 50 } }),
      () => searchProcesses(api, { query: 'process_name:whoami.exe' }),
    ];
    for (const call of calls) await timesOf(1, call);
    const recording = recordingOf(PROCESSES / 5);
    await server.read();

    const tally = { isOver: false, answered: 0, failed: 0 };
    const clients = Array.from({ length: CLIENTS }, async (_, client) => {
      for (let turn = client; !tally.isOver; turn++) {
        await calls[turn % calls.length]?.().then(
          () => tally.answered++,
          () => tally.failed++,
        );
        await wait(THINKING_MS);
      }
    });
    await runImport(server, recording, PROCESSES / 5).finally(() => (tally.isOver = true));
    await Promise.all(clients);
    const { stallMs } = await server.read();
    return [
      atMost(
        `${CLIENTS} clients during an import, over ${tally.answered} calls`,
        tally.failed,
        0,
        'errors',
      ),
      atMost('… the longest stall of the event loop', stallMs, 200, 'ms'),
    ];
  });
}

function costsAt(folders: Folders, processes: number): Promise<Record<string, number>> {
  return folders.serving('none', async (server) => {
    const recording = recordingOf(processes);
    const importing = await timeOf(() => runImport(server, recording, processes));
    const search = await timesOf(7, () =>
      searchProcesses(server.api, { query: 'process_cmdline:public' }),
    );
    // An export holds at most 10,000 rows, so it takes a tenth of the recording.
    const query = { query: 'device_name.raw:/bench-[0-4]/', time_range: { window: 'all' } };
    const exporting = await timesOf(3, () =>
      server.api.call(exportEvents, { body: { api_resource: 'PROCESSES', query } }),
    );
    return {
      'import time': importing,
      'search time': median(search),
      'export time': median(exporting),
      'peak memory': (await server.read()).peakMegabytes,
    };
  });
}

export async function growthFigures(folders: Folders): Promise<Figure[]> {
  const [small, large] = [
    await costsAt(folders, PROCESSES / 10),
    await costsAt(folders, PROCESSES),
  ];
  return Object.entries(large).map(([name, cost]) =>
    atMost(`Ten times the data: ${name}`, cost / (small[name] ?? 0), 12, '×'),
  );
}
