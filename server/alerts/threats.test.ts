import { describe, expect, test } from 'vitest';
import { ALERT_TYPES, exportAlerts, getAlert, searchAlerts } from '../../api/alerts/alerts';
import {
  facetAlertGroups,
  getAlertGroupHistogram,
  searchAlertGroups,
} from '../../api/alerts/groups';
import {
  addAlertNote,
  addThreatNote,
  deleteAlertNote,
  getAlertHistory,
  getThreatHistory,
  listAlertNotes,
  markAlertNotesRead,
} from '../../api/alerts/notes';
import { summariseFirewallHits } from '../../api/alerts/firewall-hits';
import { getCorePreventionConfigs, getFirewallConfigs } from '../../api/policies/rule-configs';
import {
  addThreatTags,
  listAutocloseRules,
  listThreatTags,
  removeThreatTag,
  setAutoclose,
} from '../../api/alerts/threats';
import { changeAlertWorkflow, undoAlertWorkflow } from '../../api/alerts/workflow';
import { downloadJobFile } from '../../api/jobs/jobs';
import { DAY, toIso } from '../../api/kit/time-range';
import { sharedBackend, SMALL_SAMPLE } from '../app/test-backend';
import { orgWorld } from '../kit/world';
import { alerts, bySystem, raiseAlert } from './alerts';
import { addToHistory } from './history';
import { addNote } from './notes';

const server = sharedBackend({ sample: SMALL_SAMPLE });

const call = (route, request, persona) => server.as(persona).call(route, request);
const find = async (criteria) =>
  (await call(searchAlerts, { body: { criteria, rows: 10_000 } })).results;
const read = (alert_id) => call(getAlert, { params: { alert_id } });
const transact = (work) => orgWorld(server.backend.world, server.account().org_key).transact(work);

/** Another alert of the same threat arrives. */
async function recur({ id }, newId) {
  await transact((records) =>
    raiseAlert(records, { ...records.get(alerts, id), id: newId }, toIso(server.clock.now())),
  );
  return read(newId);
}

test('the sample has all six types, with the names of their techniques', async () => {
  const all = await find({});
  expect(new Set(all.map(({ type }) => type))).toEqual(new Set(ALERT_TYPES));
  expect(all.filter((alert) => alert.attack_technique && !alert.attack_technique_name)).toEqual([]);
  const { results } = await call(searchAlerts, { body: { query: 'attack_technique_name:lsass' } });
  expect(results[0]).toMatchObject({
    attack_technique: 'T1003.001',
    attack_technique_name: 'OS Credential Dumping: LSASS Memory',
  });
});

describe('groups', () => {
  const body = { criteria: { workflow_status: ['OPEN'] }, group_by: { field: 'THREAT_ID' } };

  test('each sums up exactly the matching alerts of its threat', async () => {
    const open = await find(body.criteria);
    const page = await call(searchAlertGroups, {
      body: { ...body, sort: [{ field: 'count', order: 'DESC' }] },
    });
    expect(page).toMatchObject({
      group_by_total_count: open.length,
      num_found: new Set(open.map((alert) => alert.threat_id)).size,
    });
    const [largest] = page.results;
    const members = open.filter(
      ({ threat_id }) => threat_id === largest.most_recent_alert.threat_id,
    );
    expect(members.length).toBeGreaterThan(1);
    expect(largest).toMatchObject({
      count: members.length,
      device_count: new Set(members.map(({ device_id }) => device_id)).size,
      workflow_states: { OPEN: members.length },
      most_recent_alert: members[0],
      first_alert_timestamp: members.at(-1).backend_timestamp,
    });
  });

  test('facets and the histogram count threats', async () => {
    const { num_found } = await call(searchAlertGroups, { body });
    const facets = await call(facetAlertGroups, {
      body: { ...body, terms: { fields: ['WORKFLOW_STATUS'] } },
    });
    expect(facets.results).toEqual([
      { field: 'workflow_status', values: [{ id: 'OPEN', name: 'OPEN', total: num_found }] },
    ]);
    const { results } = await call(getAlertGroupHistogram, {
      body: { ...body, bucket_size: '+9000DAYS' },
    });
    expect(results.map(({ total }) => total)).toEqual([num_found]);
  });
});

describe('tags', () => {
  test('belong to the threat, and reach its later alerts', async () => {
    const [alert] = await find({ report_name: ['Recovery disabled'] });
    const params = { threat_id: alert.threat_id.toUpperCase() };
    expect(
      await call(addThreatTags, { params, body: { tags: [' case/7 ', 'Urgent', 'urgent'] } }),
    ).toEqual({ tags: ['case/7', 'Urgent'] });
    expect((await recur(alert, 'tagged')).tags).toEqual(['case/7', 'Urgent']);
    expect(await find({ tags: ['urgent'] })).toHaveLength(2);

    await call(removeThreatTag, { params: { ...params, tag: 'case/7' } });
    expect(await call(listThreatTags, { params })).toEqual({ list: ['Urgent'] });
    expect((await call(getThreatHistory, { params })).history.map(({ type }) => type)).toEqual([
      'TAGS_ADDED',
      'TAGS_REMOVED',
    ]);
    await expect(call(listThreatTags, { params: { threat_id: 'none' } })).rejects.toMatchObject({
      status: 404,
    });
  });
});

describe('notes', () => {
  test('are threaded, unread until each reader marks them, and deleted with their replies', async () => {
    const [{ id }] = await find({ type: ['DEVICE_CONTROL'] });
    const params = { alert_id: id };
    const first = await call(addAlertNote, { params, body: { note: 'Whose drive?' } });
    const reply = await call(
      addAlertNote,
      { params, body: { note: 'Mine', parent_id: first.id } },
      'analyst',
    );
    await call(addAlertNote, { params, body: { note: 'Thanks', parent_id: reply.id } });
    const unreadFor = async (persona) => {
      const [thread, ...others] = (await call(listAlertNotes, { params }, persona)).results;
      expect(others).toEqual([]);
      return [thread, ...thread.thread]
        .filter(({ is_unread }) => is_unread)
        .map(({ note }) => note);
    };
    expect(await unreadFor('admin')).toEqual(['Mine']);
    await call(markAlertNotesRead, { params, body: { note_ids: [reply.id] } });
    expect([await unreadFor('admin'), await unreadFor('analyst')]).toEqual([
      [],
      ['Whose drive?', 'Thanks'],
    ]);
    expect((await read(id)).alert_notes_present).toBe(true);

    await call(deleteAlertNote, { params: { ...params, note_id: first.id } });
    const { history } = await call(getAlertHistory, { params });
    expect(history.filter((entry) => entry.note)).toEqual([]);
    expect(history.at(-1).type).toBe('NOTE_DELETED');
    expect((await read(id)).alert_notes_present).toBe(false);
  });

  test('on a threat show on each of its alerts', async () => {
    const [alert] = await find({ type: ['CONTAINER_RUNTIME'] });
    await call(addThreatNote, { params: { threat_id: alert.threat_id }, body: { note: 'Known' } });
    expect([await read(alert.id), await recur(alert, 'noted')]).toMatchObject([
      { threat_notes_present: true },
      { threat_notes_present: true },
    ]);
  });

  test('that are internal cannot be seen, answered or deleted', async () => {
    const [{ id }] = await find({ type: ['CB_ANALYTICS'] });
    const by = bySystem('provider', toIso(server.clock.now()));
    const hidden = await transact((records) =>
      addNote(records, { kind: 'alert', id }, { note: 'Secret', internal: true }, by),
    );
    const params = { alert_id: id };
    const seen = [await call(listAlertNotes, { params }), await call(getAlertHistory, { params })];
    expect(JSON.stringify(seen)).not.toContain('Secret');
    expect((await read(id)).alert_notes_present).toBe(false);
    await expect(
      call(deleteAlertNote, { params: { ...params, note_id: hidden.id } }),
    ).rejects.toMatchObject({ status: 404 });
    await expect(
      call(addAlertNote, { params, body: { note: 'x', parent_id: hidden.id } }),
    ).rejects.toMatchObject({ status: 404 });
  });

  test('can be kept on any id whose history has been started', async () => {
    const request = { params: { alert_id: 'graph-1' }, body: { note: 'Scope' } };
    await expect(call(addAlertNote, request)).rejects.toMatchObject({ status: 404 });
    await transact((records) =>
      addToHistory(records, { kind: 'alert', id: 'graph-1' }, [], toIso(server.clock.now())),
    );
    expect(await call(addAlertNote, request)).toMatchObject({ note: 'Scope' });
  });
});

describe('autoclose', () => {
  test.each([
    ['known_good', 'RESOLVED_BENIGN_KNOWN_GOOD'],
    ['cleanup_or_duplicate', 'DUPLICATE_CLEANUP'],
    [undefined, 'NO_REASON'],
  ])(
    'with %s closes later alerts as %s, until it is removed',
    async (remediation_state, closure_reason) => {
      const [alert] = await find({ report_name: ['Event log cleared'], workflow_status: ['OPEN'] });
      const threat_id = [alert.threat_id];
      const { request_id } = await call(setAutoclose, {
        body: { threat_id, state: 'DISMISSED', remediation_state },
      });
      expect((await server.finishJob(request_id)).status).toBe('COMPLETED');

      const { workflow } = await recur(alert, `closed-${closure_reason}`);
      const { results } = await call(listAutocloseRules, { query: { threat_id: alert.threat_id } });
      expect(results).toMatchObject([{ closed_count: 1, reason: alert.reason }]);
      expect(workflow).toMatchObject({
        status: 'CLOSED',
        closure_reason,
        changed_by: 'AUTO_DISMISSAL',
        changed_by_autoclose_rule_id: results[0].id,
      });
      expect((await read(alert.id)).workflow.status).toBe('OPEN');

      await call(setAutoclose, { body: { threat_id, state: 'OPEN' } });
      expect((await recur(alert, `open-${closure_reason}`)).workflow.status).toBe('OPEN');
    },
  );

  test('without a threat is refused, not read as every threat', async () => {
    await expect(call(setAutoclose, { body: { state: 'DISMISSED' } })).rejects.toMatchObject({
      status: 400,
    });
  });
});

describe('the rule lookups', () => {
  test("find each sensor alert's rule in its policy, and count the firewall's hits", async () => {
    const [analytics] = await find({ type: ['CB_ANALYTICS'] });
    const { results: configs } = await call(getCorePreventionConfigs, {
      params: { policy_id: analytics.device_policy_id },
    });
    expect(configs.find(({ id }) => id === analytics.rule_config_id).name).toBe(
      analytics.rule_config_name,
    );

    const [{ rule_id, device_policy_id: policy_id, netconn_remote_port }] = await find({
      type: ['HOST_BASED_FIREWALL'],
    });
    const [{ parameters }] = (await call(getFirewallConfigs, { params: { policy_id } })).results;
    expect(parameters.rule_groups[0].rules).toContainEqual(
      expect.objectContaining({
        rule_access_check_guid: rule_id,
        remote_port_ranges: String(netconn_remote_port),
      }),
    );
    const { results } = await call(summariseFirewallHits, { body: { rule_ids: [rule_id] } });
    expect(results).toMatchObject([
      { rule_id, hit_count: (await find({ rule_id: [rule_id] })).length },
    ]);
    await expect(call(getFirewallConfigs, { params: { policy_id: 999 } })).rejects.toMatchObject({
      status: 404,
    });
  });
});

test('an export holds the matching alerts, in the columns asked for', async () => {
  const criteria = { severity: [10] };
  const { job_id } = await call(exportAlerts, {
    body: { criteria, format: 'CSV', fields: ['id', 'workflow_status'] },
  });
  const file = await call(downloadJobFile, { params: { job_id } });
  const lines = (await find(criteria)).map(({ id, workflow }) => `${id},${workflow.status}`);
  expect((await file.text()).trim().split('\r\n')).toEqual(['id,workflow_status', ...lines]);
  await expect(call(exportAlerts, { body: { fields: ['colour'] } })).rejects.toMatchObject({
    details: { field: 'fields[0]' },
  });
});

describe('undo', () => {
  const change = async (body, persona) =>
    (await call(changeAlertWorkflow, { body }, persona)).request_id;
  const undo = async (job_id) =>
    server.finishJob((await call(undoAlertWorkflow, { params: { job_id } })).request_id);
  const states = async () =>
    (await find({})).map(({ id, workflow, determination }) => [
      id,
      workflow.status,
      workflow.closure_reason,
      determination.value,
    ]);
  const closingAll = {
    query: '*:*',
    status: 'CLOSED',
    closure_reason: 'OTHER',
    determination: 'TRUE_POSITIVE',
  };

  test('returns each alert to its own earlier state, once, and only for its author', async () => {
    const before = await states();
    expect(new Set(before.map(([, ...state]) => state.join())).size).toBeGreaterThan(3);
    const { id } = await server.finishJob(await change(closingAll));
    await expect(
      call(undoAlertWorkflow, { params: { job_id: id } }, 'analyst'),
    ).rejects.toMatchObject({ status: 404 });
    expect((await undo(id)).progress.num_completed).toBe(before.length);
    expect(await states()).toEqual(before);
    await expect(undo(id)).rejects.toMatchObject({ code: 'NOTHING_TO_UNDO' });
  });

  test('leaves alone an alert that somebody has changed since, and lasts a day', async () => {
    const { id, progress } = await server.finishJob(await change(closingAll));
    const [taken] = await find({});
    await change({ criteria: { id: [taken.id] }, status: 'IN_PROGRESS' }, 'analyst');
    await server.backend.jobs.settle();
    server.clock.advance(DAY);
    expect((await undo(id)).progress.num_completed).toBe(progress.num_total - 1);
    expect((await read(taken.id)).workflow.status).toBe('IN_PROGRESS');

    const late = await server.finishJob(await change(closingAll));
    server.clock.advance(DAY + 1);
    await expect(undo(late.id)).rejects.toMatchObject({ code: 'NOTHING_TO_UNDO' });
  });
});
