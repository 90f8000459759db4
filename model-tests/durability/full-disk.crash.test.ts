import { readdirSync } from 'node:fs';
import { beforeEach, expect, test } from 'vitest';
import { addAlertNote, listAlertNotes } from '../../api/alerts/notes';
import { MAX_NOTE_LENGTH } from '../../api/alerts/workflow';
import { importRecording, listImports } from '../../api/imports/imports';
import { createAlert } from '../../api/lab/fixtures';
import { BuiltServer } from '../kit/browser/server-process';
import { countProcesses, finishJob, recordingOf } from './workloads';

const MB = 1024 * 1024;
const DISK_FULL = { status: 507, code: 'DISK_FULL' };

let server;
let api;
beforeEach(async () => {
  server = new BuiltServer(['--sample', 'none', '--lab']);
  await server.start();
  api = server.api();
  return () => server.remove();
});

async function fillDisk(bytesPerFile) {
  await server.kill('SIGTERM');
  await server.startWithFileLimit(bytesPerFile);
}

async function freeDisk() {
  await server.kill('SIGTERM');
  await server.start();
}

const upload = (name, processes) =>
  api.call(importRecording, { query: { name }, body: recordingOf(name, processes) });
const importing = async (name, processes) => finishJob(api, (await upload(name, processes)).job_id);

test('a change that does not fit is refused, and all before it stay', async () => {
  const params = { alert_id: (await api.call(createAlert, { body: {} })).id };
  const addNote = () =>
    api.call(addAlertNote, { params, body: { note: 'n'.repeat(MAX_NOTE_LENGTH) } });
  const readNotes = async () => (await api.call(listAlertNotes, { params })).results;
  await fillDisk(MB);

  const kept = [];
  const fill = async () => {
    for (;;) kept.push(await addNote());
  };
  await expect(fill()).rejects.toMatchObject(DISK_FULL);
  expect(kept).not.toEqual([]);
  expect(await readNotes()).toMatchObject(kept);

  await freeDisk();
  kept.push(await addNote());
  expect(await readNotes()).toMatchObject(kept);
});

test('an upload that does not fit is refused, and leaves nothing', async () => {
  await fillDisk(MB);
  await expect(upload('large', 2000)).rejects.toMatchObject(DISK_FULL);
  expect(readdirSync(`${server.folder.path}/uploads`)).toEqual([]);
  expect((await api.call(listImports, {})).results).toEqual([]);
});

test('an import that does not fit fails, and earlier ones can still be searched', async () => {
  const PROCESSES = 300;
  await importing('first', PROCESSES);
  await fillDisk(2 * MB);

  let completed = 1;
  let job;
  while ((job = await importing(`host-${completed}`, PROCESSES)).status === 'COMPLETED')
    completed++;
  expect(job.errors).toContain('disk is full');
  expect(await countProcesses(api, 'process_name:ping.exe')).toBe(completed * PROCESSES);

  await freeDisk();
  expect(await countProcesses(api, 'process_name:ping.exe')).toBe(completed * PROCESSES);
  expect((await importing(`host-${completed}`, PROCESSES)).result).toMatchObject({
    duplicates: 0,
    processes: PROCESSES + 1,
  });
});
