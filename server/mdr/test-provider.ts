import type { Client, RequestOf } from '../../api/kit/client';
import { searchQueue, type ManagedAlert } from '../../api/mdr/queue';
import { getWorkflowStatus, requestWorkflow, type RequestStatus } from '../../api/mdr/workflow';
import { signIn } from '../../api/session/sessions';
import { organisations, type Organisation } from '../access/organisations';
import type { TestBackend } from '../app/test-backend';
import { QUEUED_MS } from './workflow-requests';

type WorkBody = RequestOf<typeof requestWorkflow>['body'];

/** The sample's provider, as the area's tests drive it. */
export class TestProvider {
  constructor(private readonly server: TestBackend) {}

  get api(): Client {
    return this.server.as('mdr');
  }

  /** The operator's session goes by another name than the key, so it serves as a colleague. */
  async colleague(): Promise<Client> {
    const api = this.server.browser();
    const { username, password } = this.server.account('mdr');
    await api.call(signIn, { body: { username, password } });
    return api;
  }

  async find(query: string): Promise<ManagedAlert[]> {
    const body = { query, rows: 10_000, time_range: { range: 'all' } };
    return (await this.api.call(searchQueue, { body })).results;
  }

  async work(ids: string[], body: WorkBody, api = this.api): Promise<RequestStatus> {
    const params = await api.call(requestWorkflow, { body: { criteria: { id: ids }, ...body } });
    await this.server.pass(QUEUED_MS);
    return api.call(getWorkflowStatus, { params });
  }

  async whileChanged(
    orgKey: string,
    change: Partial<Organisation>,
    work: () => Promise<void>,
  ): Promise<void> {
    const { store } = this.server.backend.world;
    const original = store.records.get(organisations, orgKey);
    if (!original) throw new Error(`There is no organisation ${orgKey}.`);
    await store.transact((records) => records.put(organisations, { ...original, ...change }));
    await work();
    await store.transact((records) => records.put(organisations, original));
  }
}
