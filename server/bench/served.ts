import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as wait } from 'node:timers/promises';
import { getJob, isFinished, type Job } from '../../api/jobs/jobs';
import { createClient, type Client } from '../../api/kit/client';
import type { Credentials } from '../app/first-start';

const COMMAND = new URL('../../dist/server/parapet.js', import.meta.url);
const PROBE = new URL('probe.js', import.meta.url);

export interface Reading {
  stallMs: number;
  megabytes: number;
  peakMegabytes: number;
}

/** The built server, in a process of its own. */
export class Served {
  readonly api: Client;

  private constructor(
    private readonly child: ChildProcess,
    readonly url: string,
    readonly credentials: Credentials,
  ) {
    const { org_key: org, api_token: token } = credentials;
    this.api = createClient({ fetch, baseUrl: url, org, token });
  }

  static async start(folder: string, sample = 'none'): Promise<Served> {
    const args = ['serve', '--port', '0', '--data', folder, '--sample', sample];
    const child = fork(COMMAND, [...args, '--no-background', '--no-lab'], {
      execArgv: ['--import', PROBE.href],
      stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
    });
    const url = await new Promise<string>((resolve, reject) => {
      child.stdout?.once('data', (text) => resolve(/http\S+/.exec(String(text))?.[0] ?? ''));
      child.once('exit', (code) => reject(new Error(`The server exited with ${code}.`)));
    });
    const saved = await readFile(join(folder, 'credentials.json'), 'utf8');
    return new Served(child, url, JSON.parse(saved) as Credentials);
  }

  async read(): Promise<Reading> {
    this.child.send('read');
    const [reading] = (await once(this.child, 'message')) as [Reading];
    return reading;
  }

  async finish(job_id: string | number): Promise<Job> {
    for (let pauseMs = 1; ; pauseMs = Math.min(pauseMs * 2, 50)) {
      const job = await this.api.call(getJob, { params: { job_id } });
      if (job.errors) throw new Error(job.errors);
      if (isFinished(job)) return job;
      await wait(pauseMs);
    }
  }

  async during<Result>(work: (server: Served) => Promise<Result>): Promise<Result> {
    try {
      return await work(this);
    } finally {
      if (this.child.kill('SIGTERM')) await once(this.child, 'exit');
    }
  }
}
