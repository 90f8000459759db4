import { describe, expect, test } from 'vitest';
import { exportAlerts, getAlert, searchAlerts } from '../../api/alerts/alerts';
import {
  addAlertNote,
  deleteAlertNote,
  getAlertHistory,
  listAlertNotes,
  markAlertNotesRead,
} from '../../api/alerts/notes';
import { searchAuditLog } from '../../api/audit/logs';
import { actOnDevices } from '../../api/inventory/device-actions';
import { getDevice, searchDevices } from '../../api/inventory/devices';
import { lookUpFiles, searchCustomerInbox } from '../../api/mdr/context';
import { facetCustomers, searchCustomers, setCustomerNote } from '../../api/mdr/customers';
import {
  addManagedNote,
  changeManagedNote,
  deleteManagedNote,
  getManagedHistory,
  markManagedNotesRead,
} from '../../api/mdr/notes';
import { facetQueue, searchQueue } from '../../api/mdr/queue';
import {
  getWorkflowStatus,
  requestWorkflow,
  SUB_DETERMINATION_REQUIRED,
} from '../../api/mdr/workflow';
import { sharedBackend, SMALL_SAMPLE } from '../app/test-backend';
import { arrive } from '../watchlists/test-arrivals';
import { TestProvider } from './test-provider';

const server = sharedBackend({ sample: SMALL_SAMPLE });
const provider = new TestProvider(server);
const keyOf = (persona) => server.account(persona).org_key;

/** New alerts of the main customer. */
async function newAlerts(count) {
  const process = { process_name: 'c:\\tools\\psexec.exe' };
  const guids = await arrive(server, ...Array.from({ length: count }, () => process));
  const { results } = await server
    .as()
    .call(searchAlerts, { body: { criteria: { process_guid: guids }, rows: count } });
  return results.map(({ id }) => id);
}

const seenByCustomer = (alert_id) => server.as().call(getAlert, { params: { alert_id } });
const customerLog = async () =>
  (await server.as().call(searchAuditLog, { body: { rows: 1000 } })).results.map(
    ({ description }) => description,
  );

describe('the queue', () => {
  const customersInQueue = async () => {
    const { results } = await provider.api.call(facetQueue, {
      body: { terms: { fields: ['account_name'] } },
    });
    return results[0].values.map(({ id }) => id).toSorted();
  };

  test('holds the alerts of delegated and entitled customers, and only theirs', async () => {
    expect(await customersInQueue()).toEqual([
      'Example Clinic',
      'Example Freight',
      'Example Works',
    ]);
    await provider.whileChanged(keyOf('admin'), { entitlements: [] }, async () => {
      expect(await customersInQueue()).toEqual(['Example Clinic', 'Example Freight']);
    });
    const delegated = { providerKeys: [keyOf('mdr')], entitlements: ['managed-detection'] };
    await provider.whileChanged(keyOf('outsider'), delegated, async () => {
      const theirs = await provider.find(`org_key:${keyOf('outsider')}`);
      expect(new Set(theirs.map((alert) => alert.mdr_workflow_status))).toEqual(
        new Set(['UNCLAIMED']),
      );
    });
  });

  test('needs the provider to be entitled', () =>
    provider.whileChanged(keyOf('mdr'), { entitlements: [] }, async () => {
      await expect(provider.api.call(searchQueue, { body: {} })).rejects.toMatchObject({
        code: 'NOT_ENTITLED',
      });
    }));
});

describe('workflow requests', () => {
  test('take an alert from claimed to closed and back, apart from the customer’s own status', async () => {
    const [id] = await newAlerts(1);
    const after = async (body) => {
      expect(await provider.work([id], body)).toEqual({
        status: 'COMPLETED',
        num_hits: 1,
        num_success: 1,
        refusals: [],
      });
      const { mdr_workflow, mdr_determination, workflow } = await seenByCustomer(id);
      expect(workflow.status).toBe('OPEN');
      return [mdr_workflow.status, mdr_workflow.is_assigned, mdr_determination?.value];
    };
    expect(await after({ type: 'CLAIM' })).toEqual(['IN_PROGRESS', true, undefined]);
    expect(await after({ status: 'UNCLAIMED' })).toEqual(['UNCLAIMED', false, undefined]);
    expect(await after({ type: 'DETERMINE', determination: 'NOT_ENOUGH_INFO' })).toEqual([
      'UNCLAIMED',
      false,
      'NOT_ENOUGH_INFO',
    ]);
    expect(await after({ type: 'CLOSE' })).toEqual(['TRIAGE_COMPLETE', true, 'NOT_ENOUGH_INFO']);
    expect(await after({ type: 'REOPEN' })).toEqual(['IN_PROGRESS', true, 'NONE']);
    const likely = { determination: 'LIKELY_THREAT', sub_determination: 'MALWARE' };
    expect(await after({ type: 'DETERMINE_AND_CLOSE', ...likely })).toEqual([
      'TRIAGE_COMPLETE',
      true,
      'LIKELY_THREAT',
    ]);
    expect(await customerLog()).toContain(
      'Requested managed work on alerts: 1 (DETERMINE_AND_CLOSE)',
    );
  });

  test('of two claims on one alert the first wins, and the second is told who holds it', async () => {
    const [contested, free] = await newAlerts(2);
    const colleague = await provider.colleague();
    const claim = (api, ids) =>
      api.call(requestWorkflow, { body: { type: 'CLAIM', criteria: { id: ids } } });
    const requests = [
      await claim(colleague, [contested]),
      await claim(provider.api, [contested]),
      await claim(provider.api, [contested, free]),
    ];
    const statuses = () =>
      Promise.all(requests.map((params) => provider.api.call(getWorkflowStatus, { params })));
    expect((await statuses()).map(({ status }) => status)).toEqual(['QUEUED', 'QUEUED', 'QUEUED']);

    await server.restart();
    await server.pass(1000);
    const refusals = [
      { reason: 'CLAIMED_BY_ANOTHER', assigned_to: server.account('mdr').username, count: 1 },
    ];
    expect(await statuses()).toMatchObject([
      { num_hits: 1, num_success: 1, refusals: [] },
      { num_hits: 1, num_success: 0, refusals },
      { num_hits: 2, num_success: 1, refusals },
    ]);
    expect(await provider.work([contested], { type: 'CLOSE' })).toMatchObject({ refusals });
  });

  test('refuse what is incomplete, and change nothing', async () => {
    const criteria = { id: await newAlerts(1) };
    for (const [body, code] of [
      [{ criteria, type: 'DETERMINE', determination: 'LIKELY_THREAT' }, SUB_DETERMINATION_REQUIRED],
      [{ criteria, type: 'DETERMINE_AND_CLOSE' }, 'INVALID_REQUEST'],
      [{ criteria, type: 'CLAIM', assigned_to: 'someone@provider.example' }, 'INVALID_REQUEST'],
      [{ criteria: { id: [] }, type: 'CLOSE' }, 'INVALID_REQUEST'],
      [{ criteria, type: 'CLOSE', expected_count: 2 }, 'COUNT_CHANGED'],
    ]) {
      await expect(provider.api.call(requestWorkflow, { body })).rejects.toMatchObject({ code });
    }
    await server.pass(1000);
    expect((await seenByCustomer(criteria.id[0])).mdr_workflow).toBeUndefined();
  });

  test('reach every alert of a request that is larger than a batch', async () => {
    const ids = await newAlerts(1001);
    expect(await provider.work(ids, { type: 'CLOSE' })).toMatchObject({
      status: 'COMPLETED',
      num_success: 1001,
    });
  });
});

describe('notes', () => {
  const SECRET = 'Not for the customer';
  const on = (alert_id, note_id) => ({ org: keyOf('admin'), params: { alert_id, note_id } });
  const add = (id, body) => provider.api.call(addManagedNote, { ...on(id), body });
  const change = (id, noteId, body) =>
    provider.api.call(changeManagedNote, { ...on(id, noteId), body });
  const reply = (id, parent_id) =>
    server.as().call(addAlertNote, { ...on(id), body: { note: 'It was us.', parent_id } });

  test('an internal one reaches the customer through no route or export', async () => {
    const [id] = await newAlerts(1);
    await provider.work([id], { type: 'CLOSE', internal_note: SECRET });
    const hidden = await add(id, { note: SECRET });
    expect(await seenByCustomer(id)).toMatchObject({
      alert_notes_present: false,
      mdr_alert_notes_present: false,
    });
    const visible = await add(id, { note: 'Please confirm.', internal: false });
    await add(id, { note: SECRET, parent_id: visible.id });

    const customer = server.as();
    const seen = [
      await seenByCustomer(id),
      await customer.call(getAlertHistory, on(id)),
      await customer.call(listAlertNotes, on(id)),
      await customerLog(),
    ];
    for (const format of ['CSV', 'JSON']) {
      const { job_id } = await customer.call(exportAlerts, {
        body: { criteria: { id: [id] }, format },
      });
      const file = await (
        await server.send('GET', `/jobs/v1/orgs/{org}/jobs/${job_id}/download`)
      ).text();
      expect(file).toContain(id);
      seen.push(file);
    }
    expect(JSON.stringify(seen)).toContain('Please confirm.');
    expect(JSON.stringify(seen)).not.toContain(SECRET);
    for (const attempt of [
      () => reply(id, hidden.id),
      () => customer.call(deleteAlertNote, on(id, hidden.id)),
      () => customer.call(markAlertNotesRead, { ...on(id), body: { note_ids: [hidden.id] } }),
    ]) {
      await expect(attempt()).rejects.toMatchObject({ status: 404 });
    }
    await expect(customer.call(getManagedHistory, on(id))).rejects.toMatchObject({ status: 403 });
    expect(
      JSON.stringify(await provider.api.call(getManagedHistory, on(id))).split(SECRET),
    ).toHaveLength(4);
  });

  test('a customer’s reply waits for the provider, until its thread is locked', async () => {
    const [id] = await newAlerts(1);
    const status = async () => (await seenByCustomer(id)).mdr_workflow.status;
    await provider.work([id], { type: 'CLOSE' });
    const question = await add(id, { note: 'Was this you?' });
    await change(id, question.id, { internal: false });
    const answer = await reply(id, question.id);
    expect(await status()).toBe('PENDING_RESPONSE');
    await expect(change(id, question.id, { internal: true })).rejects.toMatchObject({
      code: 'HIDDEN_THREAD',
    });

    await provider.api.call(markManagedNotesRead, { ...on(id), body: { note_ids: [answer.id] } });
    const { history } = await provider.api.call(getManagedHistory, on(id));
    expect(history.filter(({ note }) => note?.is_unread)).toEqual([]);
    await add(id, { note: 'Thank you.', internal: false, parent_id: answer.id });
    expect(await status()).toBe('IN_PROGRESS');

    await change(id, question.id, { thread_lock: true });
    await expect(reply(id, answer.id)).rejects.toMatchObject({ code: 'THREAD_LOCKED' });
  });

  test('each side deletes only what it wrote', async () => {
    const [id] = await newAlerts(1);
    const question = await add(id, { note: 'Was this you?', internal: false });
    const answer = await reply(id, question.id);
    await expect(server.as().call(deleteAlertNote, on(id, question.id))).rejects.toMatchObject({
      status: 403,
    });
    await expect(provider.api.call(deleteManagedNote, on(id, answer.id))).rejects.toMatchObject({
      status: 403,
    });
    await provider.api.call(deleteManagedNote, on(id, question.id));
    expect((await server.as().call(listAlertNotes, on(id))).results).toMatchObject([
      { id: answer.id },
    ]);
  });
});

describe('context and containment', () => {
  const deviceIn = async (policy) =>
    (await server.as().call(searchDevices, { body: { rows: 100 } })).results.find(
      ({ policy_name, quarantined, id }) => policy_name === policy && !quarantined && id <= 11,
    ).id;
  const act = (api, id, body) =>
    api.call(actOnDevices, { org: keyOf('admin'), body: { ...body, device_id: [id] } });
  const quarantine = { action_type: 'QUARANTINE', options: { toggle: 'ON' } };
  const move = { action_type: 'UPDATE_POLICY', options: { policy_id: 1 } };

  test('a provider contains a device only as its policy permits', async () => {
    const [guarded, open] = [await deviceIn('Servers'), await deviceIn('Privileged access')];
    for (const body of [quarantine, move]) {
      await expect(act(provider.api, guarded, body)).rejects.toMatchObject({
        status: 403,
        code: 'NOT_PERMITTED_BY_POLICY',
      });
      await act(provider.api, open, body);
    }
    await act(server.as(), guarded, quarantine);
    await server.pass(3000);
    expect(await server.as().call(getDevice, { params: { device_id: open } })).toMatchObject({
      quarantined: true,
      policy_id: 1,
    });

    const inbox = (headers) =>
      provider.api.call(searchCustomerInbox, {
        org: keyOf('admin'),
        headers,
        body: { deviceId: open, maxRows: 2 },
      });
    expect((await inbox({ 'X-Environment': 'local' })).entries.map(({ action }) => action)).toEqual(
      ['UPDATE_POLICY', 'QUARANTINE'],
    );
    await expect(inbox({})).rejects.toMatchObject({ code: 'MISSING_ENVIRONMENT' });
    await expect(inbox({ 'X-Environment': 'elsewhere' })).rejects.toMatchObject({ status: 404 });
  });

  test('reputation follows what a simulated file did, and is never given to an imported one', async () => {
    const hashOf = async (name) => (await provider.find(`process_name:${name}`))[0].process_sha256;
    const imported = 'ab'.repeat(32);
    await arrive(server, {
      process_hash: [imported],
      process_sha256: imported,
      data_origin: 'IMPORTED',
    });
    const ids = [await hashOf('upd.exe'), await hashOf('powershell.exe'), imported];
    const { results } = await provider.api.call(lookUpFiles, { body: { ids } });
    expect(results.map(({ verdict }) => verdict)).toEqual(['MALICIOUS', 'BENIGN', 'UNKNOWN']);
    await expect(provider.api.call(lookUpFiles, { body: { ids: ['x'] } })).rejects.toMatchObject({
      code: 'INVALID_PARAMETER',
    });
  });
});

test('customers are listed from 0, with a note that their own log does not mention', async () => {
  const org = keyOf('admin');
  await provider.api.call(setCustomerNote, { org, body: { note: ' Renewal in March ' } });
  const { results } = await provider.api.call(searchCustomers, {
    body: { query: 'renewal', start: 0 },
  });
  const open = await provider.find(`org_key:${org} NOT mdr_workflow_status:TRIAGE_COMPLETE`);
  expect(results).toMatchObject([
    {
      org_key: org,
      note: 'Renewal in March',
      device_count: SMALL_SAMPLE.devices,
      open_alert_count: open.length,
    },
  ]);
  const facets = await provider.api.call(facetCustomers, {
    body: { terms: { fields: ['entitlement'] } },
  });
  expect(facets.results[0].values).toContainEqual({
    id: 'managed-detection',
    name: 'managed-detection',
    total: 3,
  });
  expect((await customerLog()).join()).not.toContain('note on a customer');
  await expect(
    provider.api.call(setCustomerNote, { org: keyOf('outsider'), body: { note: 'x' } }),
  ).rejects.toMatchObject({ status: 403 });
});
