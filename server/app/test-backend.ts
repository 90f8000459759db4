import { deepEqual } from 'node:assert/strict';
import { afterAll, beforeAll, inject } from 'vitest';
import {
  getProcessResults,
  startProcessSearch,
  type ProcessResults,
} from '../../api/investigate/processes';
import { getJob, type Job } from '../../api/jobs/jobs';
import { createClient, type Client, type ClientOptions } from '../../api/kit/client';
import type { Persona } from '../../api/session/sessions';
import type { Account } from '../access/accounts';
import { issueApiKey } from '../access/api-keys';
import type { RoleId } from '../access/roles';
import { ManualClock } from '../kit/manual-clock';
import type { SampleSize } from '../kit/sample';
import { createTestFolder } from '../kit/test-folder';
import { Backend } from './backend';
import type { BackendOptions } from './options';

export const TEST_NOW = Date.UTC(2030, 0, 15, 12);
export const SMALL_SAMPLE: SampleSize = { devices: 30, processes: 1500 };

/** The whole server in this process, on a clock that stands still. */
export class TestBackend {
  readonly clock = new ManualClock(TEST_NOW);
  readonly folder = createTestFolder();
  /** What the server could not tell any caller. A test that expects some takes them out. */
  readonly reported: unknown[] = [];
  isReadOnly = false;
  backend!: Backend;
  private accounts: Account[] = [];

  constructor(private readonly options: Partial<BackendOptions> = {}) {}

  async start(): Promise<void> {
    this.backend = await Backend.open({
      folder: this.folder.path,
      sample: undefined,
      seed: 1,
      host: '127.0.0.1',
      hasLab: false,
      openSearch: inject('openSearch'),
      clock: this.clock,
      isReadOnly: () => this.isReadOnly,
      report: (error) => this.reported.push(error),
      ...this.options,
    });
    this.accounts = this.backend.credentials?.accounts ?? this.accounts;
  }

  async restart(): Promise<void> {
    await this.backend.close();
    await this.start();
  }

  async stop(): Promise<void> {
    await this.backend.close();
    this.folder.remove();
    deepEqual(this.reported, []);
  }

  account(persona: Persona = 'admin'): Account {
    const account = this.accounts.find((candidate) => candidate.persona === persona);
    if (!account) throw new Error(`This sample has no ${persona}.`);
    return account;
  }

  /** A request as it is written, with the administrator's key unless the headers say otherwise. */
  async send(method: string, path: string, init: RequestInit = {}): Promise<Response> {
    const { api_token, org_key } = this.account();
    const url = `http://127.0.0.1${path.replace('{org}', org_key)}`;
    return this.backend.fetch(
      new Request(url, { method, headers: { 'X-Auth-Token': api_token }, ...init }),
    );
  }

  /** A persona's API key. */
  as(persona: Persona = 'admin'): Client {
    const { api_token: token, org_key: org } = this.account(persona);
    return this.client({ token, org });
  }

  /** A new key in the main organisation, for a role that no persona has. */
  async withRole(role: RoleId): Promise<Client> {
    const { org_key: org } = this.account();
    const token = await this.backend.world.store.transact((records) =>
      issueApiKey(records, { orgKey: org, name: role, role, now: this.clock.now() }),
    );
    return this.client({ token, org });
  }

  /** A client that keeps its cookie, as a browser does. */
  browser(): Client {
    let cookie = '';
    return this.client({
      org: this.account().org_key,
      fetch: async (url, init) => {
        const request = new Request(url, init);
        request.headers.set('Cookie', cookie);
        const response = await this.backend.fetch(request);
        cookie = response.headers.get('Set-Cookie')?.split(';')[0] ?? cookie;
        return response;
      },
    });
  }

  async finishJob(job_id: string | number, api = this.as()): Promise<Job> {
    await this.backend.jobs.settle();
    return api.call(getJob, { params: { job_id } });
  }

  /** Moves the clock on in steps, and lets whatever falls due at each one finish. */
  async pass(ms: number, stepMs = 1000): Promise<void> {
    for (let left = ms; left > 0; left -= stepMs) {
      this.clock.advance(Math.min(left, stepMs));
      await this.backend.scheduler.settle();
    }
  }

  async findProcesses(query: string, api = this.as()): Promise<ProcessResults> {
    const params = await api.call(startProcessSearch, { body: { query } });
    return api.call(getProcessResults, { params, query: {} });
  }

  /** Every answer must be exactly what its route's schema describes, with nothing more. */
  private client(options: Partial<ClientOptions>): Client {
    const client = createClient({
      baseUrl: 'http://127.0.0.1',
      fetch: (url, init) => this.backend.fetch(new Request(url, init)),
      ...options,
    });
    return {
      async call(route, request) {
        const answer = await client.call(route, request);
        if (!route.download) deepEqual(route.response?.parse(answer), answer);
        return answer;
      },
    };
  }
}

/** One backend for the tests of a file, or of a `describe`. */
export function sharedBackend(options?: Partial<BackendOptions>): TestBackend {
  const server = new TestBackend(options);
  beforeAll(() => server.start());
  afterAll(() => server.stop());
  return server;
}
