import { resolve } from 'node:path';
import { setTimeout as wait } from 'node:timers/promises';
import { importRecording } from '../../api/imports/imports';
import { getJob, isFinished, type Job } from '../../api/jobs/jobs';
import type { ImportSummary, JobResult } from '../../api/jobs/payloads';
import { createClient, type Client } from '../../api/kit/client';
import { ApiError } from '../../api/kit/errors';
import { nameFor, toForm, type ChosenFile } from '../../api/kit/files';
import { importSigmaRules, isRuleFile } from '../../api/sigma/sigma';
import { readOpenSearchSettings } from '../kit/outside/settings';
import { StartupError } from '../kit/startup-error';
import { DEFAULT_FOLDER, readArguments } from './arguments';
import { findFiles } from './find-files';
import { print, showProgress } from './terminal';
import { withServer } from './with-server';

const POLL_INTERVAL_MS = 200;

export async function importFiles(args: string[]): Promise<void> {
  const { values, positionals: paths } = readArguments({
    args,
    allowPositionals: true,
    options: {
      data: { type: 'string', default: DEFAULT_FOLDER },
      'shift-to-now': { type: 'boolean', default: false },
      watchlist: { type: 'string' },
      opensearch: { type: 'string' },
    },
  });
  const files = (await Promise.all(paths.map((path) => findFiles(path)))).flat();
  if (files.length === 0) throw new StartupError('Name a file to import. See parapet --help.');
  const rules = files.filter(({ name }) => isRuleFile(name));
  // A folder of rules comes with its notes.
  const logs = files.filter(
    ({ name }) => !isRuleFile(name) && !(rules.length > 0 && name.endsWith('.md')),
  );

  const openSearch = readOpenSearchSettings(values.opensearch, process.env);
  await withServer(
    { folder: resolve(values.data), openSearch },
    async ({ url, org_key, token }) => {
      // Without these options, fetch keeps a copy of the whole upload in case it is redirected.
      const send = (address: string, init: RequestInit): Promise<Response> =>
        fetch(address, { ...init, redirect: 'error', window: null });
      const api = createClient({ fetch: send, baseUrl: url, org: org_key, token });
      if (logs.length > 0) await report(logs, importLogs(api, logs, values['shift-to-now']));
      if (rules.length > 0) await report(rules, importRules(api, rules, values.watchlist));
    },
  );
}

async function report(files: ChosenFile[], outcome: Promise<string[]>): Promise<void> {
  try {
    const [first, ...rest] = await outcome;
    print([`${nameFor(files)}: ${first}`, ...rest.map((line) => `  ${line}`)]);
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    print([`${nameFor(files)} was not imported. ${error.message}`], console.error);
    process.exitCode = 1;
  }
}

async function importLogs(
  api: Client,
  files: ChosenFile[],
  shift_to_now: boolean,
): Promise<string[]> {
  const query = { name: nameFor(files), shift_to_now };
  const { job_id } = await api.call(importRecording, { query, body: toForm(files) });
  const result = await finish(api, job_id, query.name);
  return result && 'records' in result ? describeSummary(result) : [];
}

async function importRules(
  api: Client,
  files: ChosenFile[],
  watchlist: string | undefined,
): Promise<string[]> {
  const request = { query: { watchlist, evaluate: true }, body: toForm(files) };
  const { reports, rejected, job_id } = await api.call(importSigmaRules, request);
  const result = job_id === undefined ? undefined : await finish(api, job_id, 'Running the rules');
  if (reports.length === 0) process.exitCode = 1;
  return [
    `converted ${reports.length} rules, and refused ${rejected.length}`,
    ...(result && 'hits' in result
      ? [`stored processes gave ${result.hits} hits and ${result.alerts} new alerts`]
      : []),
    ...rejected.map(({ file, line, reason }) => `refused ${file}, line ${line}: ${reason}`),
  ];
}

async function finish(api: Client, job_id: number, label: string): Promise<JobResult | undefined> {
  const read = (): Promise<Job> => api.call(getJob, { params: { job_id } });
  let job = await read();
  for (let shown = -1; !isFinished(job); job = await read()) {
    const percent = Math.floor((100 * job.progress.num_completed) / job.progress.num_total);
    if (percent !== shown) showProgress(`${label}: ${percent}%`);
    shown = percent;
    await wait(POLL_INTERVAL_MS);
  }
  showProgress();
  if (job.errors) throw new ApiError(500, 'JOB_FAILED', job.errors);
  return job.result;
}

function describeSummary(summary: ImportSummary): string[] {
  const { records, processes, events, auth_events, alerts, duplicates, devices, time_span } =
    summary;
  return [
    `read ${records} records from ${devices.length > 5 ? `${devices.length} hosts` : devices.map(({ name }) => name).join(', ') || 'no host'}`,
    `added ${processes} processes, ${events} events, ${auth_events} auth events and ${alerts} alerts`,
    ...(time_span ? [`recorded from ${time_span.start} to ${time_span.end}`] : []),
    ...(duplicates > 0 ? [`left out ${duplicates} duplicates`] : []),
    ...summary.skipped_files.map(({ name, reason }) => `left out ${name}: ${reason}`),
    ...summary.skipped.map(
      ({ count, reason, first_file, first_line }) =>
        `left out ${count}, from ${first_file} line ${first_line}: ${reason}`,
    ),
  ];
}
