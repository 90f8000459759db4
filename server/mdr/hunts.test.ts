import { expect, test, vi } from 'vitest';
import {
  cancelPreview,
  getPreviewStats,
  isPreviewRunning,
  MAX_HUNT_ALERTS,
  startPreview,
} from '../../api/mdr/hunt-previews';
import {
  addHuntNote,
  cancelHunt,
  completeHunt,
  createHunt,
  deleteHuntNote,
  getCustomerHunt,
  getHunt,
  searchHunts,
} from '../../api/mdr/hunts';
import { createRule } from '../../api/mdr/suppressions';
import { SUB_DETERMINATION_REQUIRED } from '../../api/mdr/workflow';
import { getFeed } from '../../api/watchlists/feeds';
import { sharedBackend, SMALL_SAMPLE } from '../app/test-backend';
import { arrive } from '../watchlists/test-arrivals';
import { PREVIEW_LIFE_MS } from './hunt-previews';
import { TestProvider } from './test-provider';

const server = sharedBackend({ sample: SMALL_SAMPLE });
const provider = new TestProvider(server);
const main = () => server.account().org_key;

async function preview(body) {
  const params = await provider.api.call(startPreview, { body });
  return vi.waitUntil(async () => {
    const stats = await provider.api.call(getPreviewStats, { params });
    return !isPreviewRunning(stats) && stats;
  }, 10_000);
}

async function hunt(body) {
  const { id } = await provider.api.call(createHunt, {
    body: { name: 'A hunt', orgs: [main()], ...body },
  });
  await server.backend.scheduler.settle();
  const params = { hunt_id: id };
  return {
    params,
    detail: await provider.api.call(getHunt, { params }),
    alerts: () => provider.find(`threat_hunt_id:${id}`),
  };
}

/** Runs a program of that name on the main customer, and gives the IOC that finds it. */
async function plant(name, count, rest = {}) {
  await arrive(
    server,
    ...Array.from({ length: count }, (_, index) => ({
      process_name: `c:\\${name}`,
      device_name: `pc-${index}`,
      ...rest,
    })),
  );
  return `process_name:${name}`;
}

test('a preview counts each customer’s own processes, and the hunt raises as many alerts', async () => {
  const scope = { ioc: 'process_name:whoami.exe', all_orgs: true, time_range: { range: 'all' } };
  const { job_status, org_status } = await preview(scope);
  expect(job_status).toBe('COMPLETED');
  expect(org_status.map(({ org_name }) => org_name)).toEqual([
    'Example Clinic',
    'Example Freight',
    'Example Works',
  ]);
  const { num_found } = await server.findProcesses(scope.ioc);
  expect(num_found).toBeGreaterThan(0);
  expect(org_status[2]).toMatchObject({ status: 'COMPLETED', results_count: num_found });

  const { detail, alerts } = await hunt(scope);
  const raised = await alerts();
  for (const [index, { org_key, results_count }] of org_status.entries()) {
    expect(detail.orgs[index].alert_count).toBe(results_count);
    expect(raised.filter((alert) => alert.org_key === org_key)).toHaveLength(results_count);
  }
  expect(raised[0]).toMatchObject({
    type: 'WATCHLIST',
    alert_origin: 'MDR_THREAT_HUNT',
    mdr_workflow_status: 'UNCLAIMED',
  });
});

test('a preview keeps to its time range, and belongs to its caller until it expires', async () => {
  const ioc = await plant('old.exe', 1, { device_timestamp: '2029-12-01T00:00:00.000Z' });
  const countIn = async (time_range) =>
    (await preview({ ioc, orgs: [main()], time_range })).org_status[0].results_count;
  expect([await countIn(undefined), await countIn({ range: '-2M' })]).toEqual([0, 1]);

  const params = await provider.api.call(startPreview, { body: { ioc, all_orgs: true } });
  await provider.api.call(cancelPreview, { params });
  expect((await provider.api.call(getPreviewStats, { params })).job_status).toBe('CANCELLED');
  await expect(
    (await provider.colleague()).call(getPreviewStats, { params }),
  ).rejects.toMatchObject({ status: 404 });
  server.clock.advance(PREVIEW_LIFE_MS);
  await expect(provider.api.call(getPreviewStats, { params })).rejects.toMatchObject({
    status: 404,
  });
});

test('what cannot be hunted is refused', async () => {
  for (const [body, code] of [
    [{ all_orgs: true }, 'INVALID_REQUEST'],
    [{ all_orgs: true, ioc: 'a AND' }, 'INVALID_QUERY'],
    [{ all_orgs: true, feed_id: 'ParapetEvasion', report_id: 'none' }, 'NOT_FOUND'],
    [{ ioc: 'a', orgs: [] }, 'NO_ORGANISATIONS'],
    [{ ioc: 'a', orgs: [server.account('outsider').org_key] }, 'FORBIDDEN'],
  ]) {
    await expect(provider.api.call(startPreview, { body })).rejects.toMatchObject({ code });
    await expect(
      provider.api.call(createHunt, { body: { ...body, name: 'x' } }),
    ).rejects.toMatchObject({ code });
  }
});

test('a hunt for a feed’s report takes its severity, and is unavailable until it has run', async () => {
  const feed_id = 'ParapetCredentials';
  const { reports } = await provider.api.call(getFeed, { params: { feed_id } });
  const [{ report_name }] = await provider.find('watchlists_name:"Credential theft"');
  const report = reports.find(({ title }) => title === report_name);
  const { id } = await provider.api.call(createHunt, {
    body: { name: 'Dumps', feed_id, report_id: report.id, all_orgs: true },
  });
  const read = () => provider.api.call(getHunt, { params: { hunt_id: id } });
  await expect(read()).rejects.toMatchObject({ status: 404, code: 'HUNT_NOT_READY' });

  await server.restart();
  await server.backend.scheduler.settle();
  expect(await read()).toMatchObject({ report_name, severity: report.severity });
  expect((await provider.find(`threat_hunt_id:${id}`))[0]).toMatchObject({
    report_name,
    severity: report.severity,
  });
  const { results } = await provider.api.call(searchHunts, {
    body: { criteria: { org: [main()], report_name: [report_name] } },
  });
  expect(results).toMatchObject([{ id }]);
});

test('suppression rules apply to a hunt’s alerts only if it asks', async () => {
  const ioc = await plant('noisy.exe', 2);
  const criteria = { process_name: ['noisy.exe'], device_name: ['pc-0'] };
  await provider.api.call(createRule, {
    body: { name: 'Noise', criteria, duration_category: '7_DAYS' },
  });
  for (const [apply_suppression_rules, closed] of [
    [false, 0],
    [true, 1],
  ]) {
    const { detail, alerts } = await hunt({ ioc, apply_suppression_rules });
    expect(detail.orgs).toMatchObject([{ alert_count: 2, suppressed_count: closed }]);
    expect(
      (await alerts()).filter((alert) => alert.mdr_workflow_status === 'TRIAGE_COMPLETE'),
    ).toHaveLength(closed);
  }
});

test('completing determines and closes its alerts, and the customer reads all but what is internal', async () => {
  const { params, alerts } = await hunt({
    ioc: await plant('implant.exe', 2),
    all_orgs: true,
    internal_note: { note: 'Secret one' },
  });
  const [own] = await alerts();
  await provider.work([own.id], { type: 'DETERMINE', determination: 'UNLIKELY_THREAT' });
  const note = await provider.api.call(addHuntNote, { params, body: { note: 'Secret two' } });
  await provider.api.call(deleteHuntNote, { params: { ...params, note_id: note.id } });

  const body = {
    alerts_determination_on_complete: 'LIKELY_THREAT',
    completion_customer_note: 'Rebuild it.',
    internal_note: { note: 'Secret three' },
  };
  await expect(provider.api.call(completeHunt, { params, body })).rejects.toMatchObject({
    code: SUB_DETERMINATION_REQUIRED,
  });
  const completed = await provider.api.call(completeHunt, {
    params,
    body: { ...body, alerts_sub_determination_on_complete: 'MALWARE' },
  });
  expect(completed.notes.internal_notes.map((kept) => kept.note)).toEqual([
    'Secret one',
    'Secret three',
  ]);
  expect(await alerts()).toMatchObject([
    { mdr_workflow_status: 'TRIAGE_COMPLETE', mdr_determination: { value: 'UNLIKELY_THREAT' } },
    {
      mdr_workflow_status: 'TRIAGE_COMPLETE',
      mdr_determination: { value: 'LIKELY_THREAT', sub_determination: 'MALWARE' },
    },
  ]);
  await expect(provider.api.call(cancelHunt, { params, body: {} })).rejects.toMatchObject({
    code: 'HUNT_ENDED',
  });

  const view = await server.as().call(getCustomerHunt, { params });
  expect(view).toMatchObject({
    threat_hunt_status: 'COMPLETED',
    alert_count: 2,
    notes: { completion_customer_note: 'Rebuild it.' },
  });
  expect(JSON.stringify(view)).not.toMatch(/Secret|Clinic/);
  await expect(server.as('outsider').call(getCustomerHunt, { params })).rejects.toMatchObject({
    status: 404,
  });
});

test('cancelling closes its alerts as not reviewed, and a hunt raises only so many', async () => {
  const { params, detail, alerts } = await hunt({
    ioc: await plant('common.exe', MAX_HUNT_ALERTS + 1),
  });
  expect(detail.orgs).toMatchObject([
    { results_count: MAX_HUNT_ALERTS + 1, alert_count: MAX_HUNT_ALERTS },
  ]);
  const other = { alerts_determination_on_cancel: 'UNLIKELY_THREAT' };
  await expect(provider.api.call(cancelHunt, { params, body: other })).rejects.toMatchObject({
    status: 400,
  });
  await provider.api.call(cancelHunt, { params, body: {} });
  const outcomes = (await alerts()).map(
    (alert) => `${alert.mdr_workflow_status} ${alert.mdr_determination_value}`,
  );
  expect(new Set(outcomes)).toEqual(new Set(['TRIAGE_COMPLETE NOT_REVIEWED']));
});
