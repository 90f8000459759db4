import { openAsBlob } from 'node:fs';
import { realpath, stat } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { setTimeout as wait } from 'node:timers/promises';
import { importRecording } from '../../api/imports/imports';
import { getJob, isFinished, type Job } from '../../api/jobs/jobs';
import type { ImportSummary } from '../../api/jobs/payloads';
import { createClient, type Client } from '../../api/kit/client';
import { ApiError } from '../../api/kit/errors';
import { CREDENTIALS_FILE } from '../app/backend';
import { startServer } from '../app/server';
import { StartupError } from '../kit/startup-error';
import { findHolder, type Contact } from '../kit/store/folder-lock';
import { DEFAULT_FOLDER, readArguments } from './arguments';

const POLL_INTERVAL_MS = 200;

export async function importFiles(args: string[]): Promise<void> {
  const { values, positionals: files } = readArguments({
    args,
    allowPositionals: true,
    options: {
      data: { type: 'string', default: DEFAULT_FOLDER },
      'shift-to-now': { type: 'boolean', default: false },
    },
  });
  if (files.length === 0) throw new StartupError('Name a file to import. See parapet --help.');
  for (const file of files) {
    const found = await stat(file).catch(() => undefined);
    if (!found?.isFile()) throw new StartupError(`${file} is not a file.`);
  }

  await withServer(resolve(values.data), async ({ url, org_key, token }) => {
    const api = createClient({ fetch, baseUrl: url, org: org_key, token });
    for (const file of files) {
      try {
        print(describeSummary(file, await importFile(api, file, values['shift-to-now'])));
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        print([`${file} was not imported. ${error.message}`], console.error);
        process.exitCode = 1;
      }
    }
  });
}

/** Uses the server that holds the folder, or one started for the occasion. */
async function withServer(
  folder: string,
  work: (contact: Contact) => Promise<void>,
): Promise<void> {
  const holder = await findHolder(await realpath(folder).catch(() => folder));
  if (holder?.contact) return work(holder.contact);
  if (holder) throw new StartupError('The server is still starting. Try again in a moment.');

  const server = await startServer({
    folder,
    host: '127.0.0.1',
    port: 0,
    sample: undefined,
    seed: 1,
    isReadOnly: () => false,
    report: (error) => console.error(error),
  });
  if (server.backend.credentials) {
    console.log(`Started a new data folder. Its sign-in is in ${join(folder, CREDENTIALS_FILE)}`);
  }
  try {
    await work(server.contact);
  } finally {
    await server.close();
  }
}

async function importFile(api: Client, file: string, shift: boolean): Promise<ImportSummary> {
  const name = basename(file);
  const query = { name, shift_to_now: shift };
  const { job_id } = await api.call(importRecording, { query, body: await openAsBlob(file) });
  const read = (): Promise<Job> => api.call(getJob, { params: { job_id } });

  let job = await read();
  for (let shown = -1; !isFinished(job); job = await read()) {
    const { num_completed, num_total } = job.progress;
    if (num_completed !== shown) showProgress(`${name}: ${num_completed} of ${num_total} records`);
    shown = num_completed;
    await wait(POLL_INTERVAL_MS);
  }
  showProgress('');
  if (job.result && 'records' in job.result) return job.result;
  throw new ApiError(500, 'JOB_FAILED', job.errors ?? 'The import failed.');
}

function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\u001B[K${printable(text)}`);
  else if (text) console.error(printable(text));
}

function describeSummary(file: string, summary: ImportSummary): string[] {
  const { records, processes, events, alerts, duplicates, devices, time_span } = summary;
  return [
    `${file}: read ${records} records from ${devices.map(({ name }) => name).join(', ')}`,
    `  added ${processes} processes and ${events} events, and raised ${alerts} alerts`,
    `  recorded from ${time_span.start} to ${time_span.end}`,
    ...(duplicates > 0 ? [`  left out ${duplicates} duplicates`] : []),
    ...summary.skipped.map(
      ({ count, reason, first_line }) => `  left out ${count}, from line ${first_line}: ${reason}`,
    ),
  ];
}

function print(lines: string[], write = console.log): void {
  write(lines.map(printable).join('\n'));
}

/** A host's name comes from the file, and must not be able to drive the terminal. */
function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Cf}]/gu, '\uFFFD');
}
