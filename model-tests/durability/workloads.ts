// Three users who keep a server busy, and remember what it has promised them.
import { deepEqual, equal, ok } from 'node:assert/strict';
import { setTimeout as wait } from 'node:timers/promises';
import { searchAlerts } from '../../api/alerts/alerts';
import { listAlertNotes } from '../../api/alerts/notes';
import { changeAlertWorkflow } from '../../api/alerts/workflow';
import { searchAuditLog } from '../../api/audit/logs';
import { importRecording, listImports } from '../../api/imports/imports';
import { getProcessResults, startProcessSearch } from '../../api/investigate/processes';
import { getJob, isFinished, type Job } from '../../api/jobs/jobs';
import type { Client } from '../../api/kit/client';
import { createOverride, deleteOverride, searchOverrides } from '../../api/reputation/overrides';
import { creation, program, sysmon, toJsonLines } from '../../server/imports/test-recording';
import { sha256 } from '../../server/kit/hashing';

const POLL_MS = 15;
const ALL_ROWS = 10_000;

export interface Workload {
  /** Asks for one change, and resolves when it is acknowledged. */
  change(api: Client): Promise<void>;
  /** Resolves when the work behind the last change is done. */
  finish(api: Client): Promise<void>;
  /** Fails unless every acknowledged change is there once, and any other whole or not at all. */
  check(api: Client): Promise<void>;
}

export async function finishJob(api: Client, job_id: number | string): Promise<Job> {
  for (;;) {
    const job = await api.call(getJob, { params: { job_id } });
    if (isFinished(job)) return job;
    await wait(POLL_MS);
  }
}

/** Bans hashes, and lifts every third ban. */
export class Bans implements Workload {
  private sent = 0;
  private readonly standing = new Map<string, object>();
  private readonly lifted = new Set<string>();

  async change(api: Client): Promise<void> {
    const [oldest] = this.standing.keys();
    if (++this.sent % 4 === 0 && oldest) {
      this.standing.delete(oldest);
      await api.call(deleteOverride, { params: { override_id: oldest } });
      this.lifted.add(oldest);
      return;
    }
    const sha256_hash = sha256(String(this.sent));
    const ban = await api.call(createOverride, {
      body: { override_list: 'BLACK_LIST', override_type: 'SHA256', sha256_hash },
    });
    this.standing.set(ban.id, ban);
  }

  finish(): Promise<void> {
    return wait(POLL_MS);
  }

  async check(api: Client): Promise<void> {
    const { results } = await api.call(searchOverrides, { body: { rows: ALL_ROWS } });
    const stored = new Map(results.map((ban) => [ban.id, ban]));
    for (const [id, ban] of this.standing) deepEqual(stored.get(id), ban);
    for (const id of this.lifted) ok(!stored.has(id), `The ban ${id} is back.`);

    // A change and its audit entry are one transaction.
    const logged = async (word: string): Promise<number> => {
      const body = { query: `description:"${word} a reputation override"`, rows: 0 };
      return (await api.call(searchAuditLog, { body })).num_matched;
    };
    equal((await logged('Added')) - (await logged('Removed')), stored.size);
  }
}

abstract class Jobs implements Workload {
  /** The label of each acknowledged job, by its id. */
  readonly accepted = new Map<number, string>();
  private sent = 0;

  async change(api: Client): Promise<void> {
    const label = `run-${++this.sent}`;
    this.accepted.set(await this.submit(api, label), label);
  }

  async finish(api: Client): Promise<void> {
    const last = [...this.accepted.keys()].at(-1);
    if (last !== undefined) equal((await finishJob(api, last)).errors, undefined);
  }

  abstract check(api: Client): Promise<void>;
  protected abstract submit(api: Client, label: string): Promise<number>;
}

/** Each job puts its own note on every alert. */
export class BulkNotes extends Jobs {
  static readonly ALERTS = Array.from({ length: 40 }, (_, index) => ({ id: `alert-${index}` }));
  private readonly criteria = { id: BulkNotes.ALERTS.map(({ id }) => id) };

  protected async submit(api: Client, label: string): Promise<number> {
    // Long notes fill the journal, so that kills also meet checkpoints.
    const body = { criteria: this.criteria, note: label.padEnd(500, '.') };
    return Number((await api.call(changeAlertWorkflow, { body })).request_id);
  }

  async check(api: Client): Promise<void> {
    const { num_found } = await api.call(searchAlerts, { body: { criteria: this.criteria } });
    equal(num_found, BulkNotes.ALERTS.length);
    const [first = [], ...others] = await Promise.all(
      this.criteria.id.map(async (alert_id) => {
        const { results } = await api.call(listAlertNotes, { params: { alert_id } });
        return results.map(({ note }) => note.replace(/\.+$/, ''));
      }),
    );
    for (const notes of others) deepEqual(notes, first);
    const labels = [...this.accepted.values()];
    const acknowledged = first.filter((note) => labels.includes(note));
    deepEqual(acknowledged, labels);
  }
}

/** Each process is created, loads a library and ends. Their parent is one more. */
export function recordingOf(host: string, processes: number): Blob {
  const records = Array.from({ length: processes }, (_, index) => {
    const run = program('ping.exe', 2000 + index * 4, index);
    return [
      creation(run, `ping.exe -n ${index}`),
      sysmon(7, index + 1, run, { ImageLoaded: 'C:\\Windows\\System32\\ntdll.dll' }),
      sysmon(5, index + 2, run),
    ];
  });
  return new Blob([toJsonLines(records.flat().map((record) => ({ ...record, Hostname: host })))]);
}

export async function countProcesses(api: Client, query: string): Promise<number> {
  const params = await api.call(startProcessSearch, { body: { query } });
  for (;;) {
    const page = await api.call(getProcessResults, { params, query: { rows: 0 } });
    if (page.contacted > 0 && page.completed >= page.contacted) return page.num_found;
    await wait(POLL_MS);
  }
}

/** Each recording comes from a host of its own, and every one must give the same rows. */
export class Imports extends Jobs {
  static readonly PROCESSES = 200;

  protected async submit(api: Client, name: string): Promise<number> {
    const body = recordingOf(name, Imports.PROCESSES);
    return (await api.call(importRecording, { query: { name }, body })).job_id;
  }

  async check(api: Client): Promise<void> {
    const { PROCESSES } = Imports;
    for (const { id } of (await api.call(listImports, {})).results) await finishJob(api, id);
    const { results } = await api.call(listImports, {});
    for (const [id, name] of this.accepted)
      equal(results.find((stored) => stored.id === id)?.name, name);
    for (const { status, summary } of results) {
      deepEqual(
        [status, summary?.records, summary?.duplicates, summary?.processes, summary?.events],
        ['COMPLETED', 3 * PROCESSES, 0, PROCESSES + 1, 2 * PROCESSES],
      );
    }
    // A repeated step must not count an event twice.
    const whole = 'process_name:ping.exe modload_count:1 process_terminated:true';
    equal(await countProcesses(api, whole), results.length * PROCESSES);
    equal(await countProcesses(api, '*'), results.length * (PROCESSES + 1));
  }
}
