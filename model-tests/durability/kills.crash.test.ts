import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as wait } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { getJob } from '../../api/jobs/jobs';
import { hasStatus, NO_ANSWER } from '../../api/kit/errors';
import { createAlert } from '../../api/lab/fixtures';
import { SeededRandom } from '../../server/kit/random';
import { BuiltServer } from '../kit/browser/server-process';
import { Bans, BulkNotes, Imports } from './workloads';

const KILLS = 50;

/** Calls `onChange` after each acknowledgement, until the server is gone. */
async function keepBusy(workload, api, onChange) {
  try {
    for (;;) {
      await workload.change(api);
      onChange();
      await workload.finish(api);
    }
  } catch (error) {
    if (!hasStatus(error, NO_ANSWER)) throw error;
  }
}

/** How many of a workload's jobs were accepted before a kill, and ended after it. */
async function countResumed(api, { accepted }, killTimes) {
  let resumed = 0;
  for (const job_id of accepted.keys()) {
    const job = await api.call(getJob, { params: { job_id } });
    const [from, to] = [job.create_time, job.last_update_time].map(Date.parse);
    if (killTimes.some((time) => from <= time && time < to)) resumed++;
  }
  return resumed;
}

test(`${KILLS} kills amid writes, bulk jobs and imports lose nothing that was acknowledged`, async () => {
  const server = new BuiltServer(['--sample', 'none', '--lab']);
  onTestFinished(() => server.remove());
  await server.start();
  const api = server.api();
  for (const body of BulkNotes.ALERTS) await api.call(createAlert, { body });

  const random = new SeededRandom('kills');
  const [bans, notes, imports] = [new Bans(), new BulkNotes(), new Imports()];
  const workloads = [bans, notes, imports];
  const killTimes = [];

  for (let round = 0; round < KILLS; round++) {
    // All three run. The kill follows an acknowledgement to one of them, mostly closely.
    const target = workloads[round % workloads.length];
    const delayMs = 1000 * random.fraction() ** 3;
    let onTarget;
    const acknowledged = new Promise((resolve) => (onTarget = resolve));
    await Promise.all([
      ...workloads.map((one) => keepBusy(one, api, () => one === target && onTarget())),
      acknowledged.then(() => wait(delayMs)).then(() => server.kill()),
    ]);
    killTimes.push(Date.now());

    await server.start();
    await bans.check(api);
    // In the other rounds, the next kill meets the jobs as they resume.
    if (round % 5 === 4) {
      for (const workload of workloads) await workload.finish(api);
      for (const workload of workloads) await workload.check(api);
    }
  }

  expect(await countResumed(api, notes, killTimes)).toBeGreaterThan(0);
  expect(await countResumed(api, imports, killTimes)).toBeGreaterThan(0);
  expect(await server.kill('SIGTERM')).toBe(0);
  expect(readdirSync(join(server.folder.path, 'uploads'))).toEqual([]);
});
