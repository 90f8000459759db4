import { equal } from 'node:assert/strict';
import { afterEach, beforeEach } from 'vitest';
import { importRecording } from '../../api/imports/imports';
import type { ImportSummary } from '../../api/jobs/payloads';
import { processCatalogue, type ProcessRow } from '../../api/query/telemetry-fields';
import { TestBackend } from '../app/test-backend';
import { queryCondition } from '../kit/search/query';
import type { OrgTelemetry } from '../kit/telemetry';
import { toJsonLines } from './test-recording';

type Content = object[] | BlobPart | FormData;

/** An empty server for each test, and short ways to import into it and look at the result. */
export class TestImporter {
  server!: TestBackend;

  constructor() {
    beforeEach(() => (this.server = new TestBackend()).start());
    afterEach(() => this.server.stop());
  }

  get telemetry(): OrgTelemetry {
    return this.server.backend.world.telemetry.org(this.server.account().org_key);
  }

  upload = (content: Content, query = {}): Promise<{ job_id: number }> => {
    const sent = Array.isArray(content) ? toJsonLines(content) : content;
    const body = sent instanceof FormData ? sent : new Blob([sent]);
    return this.server.as().call(importRecording, { query: { name: 'lab.jsonl', ...query }, body });
  };

  importing = async (content: Content, query = {}): Promise<ImportSummary & { id: number }> => {
    const job = await this.server.finishJob((await this.upload(content, query)).job_id);
    equal(job.status, 'COMPLETED');
    return { ...(job.result as ImportSummary), id: job.id };
  };

  find = (query: string): Promise<ProcessRow[]> =>
    this.telemetry.processes.select({ condition: queryCondition(query, processCatalogue) });

  count = async (query: string): Promise<number> => (await this.find(query)).length;

  only = async (query: string): Promise<ProcessRow | undefined> => {
    const found = await this.find(query);
    equal(found.length, 1);
    return found[0];
  };
}
