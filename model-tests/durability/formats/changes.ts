// What users add to the sample, to reach the collections that it leaves empty.
import { binaryAt } from '../../../server/fleet/binaries';
import { shortSession, toJsonLines } from '../../../server/imports/test-recording';
import { formWith, type Fields, type Maker } from './maker';

const HASH = 'b'.repeat(64);
const TEXT = 'Zoë wrote “this” in 東京\nover two lines';

export async function investigate(admin: Maker): Promise<void> {
  await admin.send('POST /parapet/v1/~/imports?name=first.jsonl', toJsonLines(shortSession()));
  const search = { query: 'process_name:timeout.exe', time_range: { window: '-3650d' } };
  admin.read('/api/investigate/v2/~/processes/search_jobs', search);
  admin.read('/parapet/v1/~/source_records/_search', { time_range: search.time_range, rows: 5 });
  const saved = {
    name: 'Delays',
    result_type: 'processes',
    criteria: {},
    exclusions: {},
    group_by: [],
  };
  await admin.send('POST /parapet/v1/~/saved_searches', { ...saved, ...search });
  admin.read('/parapet/v1/~/saved_searches');

  const { process_guid } = await admin.send('POST /parapet/v1/lab/processes', {
    device_id: 1,
    process_name: 'c:\\tools\\sync.exe',
    process_sha256: HASH,
    netconn_ipv4: '192.0.2.7',
    filemod_name: 'c:\\tools\\sync.log',
  });
  admin.read(`/api/investigate/v2/~/events/${process_guid}/_search`, {});
  await admin.send('POST /ubs/v1/~/sandbox_executions', { sha256: HASH });
  admin.read('/ubs/v1/~/sandbox_executions');

  const seed = { type: 'DEVICE', entity_id: '1' };
  const { id } = await admin.send('POST /threat-tracer/v1beta/~/graphs', { name: 'Trace', seed });
  await admin.send(`POST /threat-tracer/v1beta/~/graphs/${id}/comments`, { comment: TEXT });
  admin.read(`/threat-tracer/v1beta/~/graphs/${id}/summary`);
  admin.read(`/threat-tracer/v1beta/~/graphs/${id}/nodes/_search`, {});
  admin.read(`/threat-tracer/v1beta/~/graphs/${id}/activitylogs/_search`, {});

  const report = await admin.send('POST /threathunter/watchlistmgr/v3/~/reports', {
    title: 'Delays',
    severity: 4,
    iocs_v2: [{ id: 'one', match_type: 'query', values: [search.query] }],
  });
  const tuned = `/threathunter/watchlistmgr/v3/~/reports/${report.id}`;
  await admin.send(`PUT ${tuned}/severity`, { severity: 6 });
  admin.read(tuned);
  admin.read(`${tuned}/severity`);
}

export async function triage(admin: Maker, provider: Maker): Promise<void> {
  await admin.send('POST /parapet/v1/lab/alerts', { id: 'triaged', threat_id: 'known' });
  const criteria = { id: ['triaged'] };
  await admin.send('POST /api/alerts/v7/~/alerts/workflow', { criteria, status: 'IN_PROGRESS' });
  await admin.send('POST /api/alerts/v7/~/alerts/triaged/notes', { note: TEXT });
  await admin.send('POST /api/alerts/v7/~/threats/known/tags', { tags: ['kept'] });
  admin.read('/api/alerts/v7/~/alerts/triaged/history');
  admin.read('/api/alerts/v7/~/threats/known/tags');

  const managed = '/api/alerts/v7/private/mdr/alerts';
  const { results } = await provider.send<{ results: { id: string }[] }>(
    `POST ${managed}/_search`,
    { rows: 1 },
  );
  const { request_id } = await provider.send(`POST ${managed}/workflow`, {
    criteria: { id: results.map(({ id }) => id) },
    type: 'CLAIM',
    internal_note: TEXT,
  });
  provider.read(`${managed}/workflow/status/${request_id}`);

  const exported = await admin.send<object>('GET /api/alerts/v7/~/alerts/triaged');
  await admin.send(
    'POST /parapet/v1/~/imports?name=alerts.jsonl',
    toJsonLines([{ ...exported, id: 'imported' }]),
  );

  const { job_id } = await admin.send('POST /api/alerts/v7/~/alerts/_export', { criteria });
  admin.read(`/jobs/v1/~/jobs/${job_id}/download`);
}

export async function respond(admin: Maker): Promise<void> {
  const sessions = '/appservices/v6/~/liveresponse/sessions';
  const session = `${sessions}/${(await admin.send(`POST ${sessions}`, { device_id: 1 })).id}`;
  const file = await admin.send(`POST ${session}/files`, formWith('tool.txt', TEXT));
  const path = 'C:\\Windows\\Temp\\tool.txt';
  await admin.send(`POST ${session}/commands`, { name: 'put file', path, file_id: file.id });
  for (const list of [sessions, `${session}/commands`, `${session}/files`]) admin.read(list);
  admin.read(`${session}/files/${file.id}/content`);

  const query = { sql: 'SELECT name FROM os_version', device_filter: { device_id: [1, 2] } };
  const run = await admin.send('POST /livequery/v1/~/runs', query);
  const schedule = { rrule: 'FREQ=DAILY;BYHOUR=3;BYMINUTE=0', timezone: 'UTC' };
  await admin.send('POST /livequery/v1/~/templates', { ...query, name: 'Nightly', schedule });
  admin.read(`/livequery/v1/~/runs/${run.id}`);
  admin.read(`/livequery/v1/~/runs/${run.id}/results/device_summaries/_search`, {});
  admin.read('/livequery/v1/~/templates/_search', {});

  const { sha256 } = binaryAt('c:\\windows\\system32\\cmd.exe');
  await admin.send(`POST /appservices/v5/~/devices/actions/hashes/${sha256}/upload`, {
    deviceIds: [1],
  });
  await admin.set('PUT /adminServices/v5/~/device/1/logs');
  admin.read('/appservices/v5/~/uploads/apc', {});
  await admin.send('POST /sensor_update_service/v3/~/jobs', {
    device_id: [6],
    options: { sensor_version: { WINDOWS: '4.1.2' } },
  });
  admin.read('/sensor_update_service/v3/~/jobs/_search', {});
}

export async function configure(admin: Maker, provider: Maker): Promise<void> {
  await admin.set('PUT /appservices/v5/~/reputations/blacklisting', { blackListThreatScore: 9 });
  await admin.set('POST /adminServices/v5/orgs/settings/cert-overrides', {
    signedBy: 'Example Tools',
    reputation: 'COMPANY_WHITE_LIST',
  });
  await admin.set('POST /adminServices/v5/orgs/settings/policy-overrides', {
    policyId: 1,
    sha256Hash: HASH,
    reputation: 'COMPANY_BLACK_LIST',
  });
  await admin.set('POST /data_forwarder/v2/~/configs', {
    name: 'Alerts',
    type: 'alert',
    s3_bucket_name: 'kept',
    s3_prefix: 'alerts',
  });
  await admin.send('POST /appservices/v5/~/settings/general/policy/sensorsettings', {
    name: 'ALLOW_UNINSTALL',
    value: false,
  });
  admin.read('/policyservice/v1/~/sensor_settings');

  const advice = '/recommendation-service/v1/~/recommendation';
  const { results } = await admin.send<{ results: Fields[] }>(`POST ${advice}/_search`, {});
  await admin.send(`PUT ${advice}/${results[0]?.recommendation_id}/workflow`, {
    action: 'REJECT',
    comment: TEXT,
  });
  admin.read(`${advice}/_search`, { criteria: { status: ['REJECTED'] } });

  await admin.set('POST /appservices/v5/~/threatsight/configuration', {
    announcementsEnabled: false,
  });
  await admin.send('POST /mdr/reporting/v1/~/recipients', { email_address: 'soc@example.com' });
  admin.read('/mdr/reporting/v1/~/recipients/_search', {});
  await provider.send(
    'POST /mdr/reporting/v1/private/monthly_template_upload',
    `<html><body><p>{{alerts}} ${TEXT}</p></body></html>`,
  );
  provider.read('/mdr/reporting/v1/private/monthly_template');

  await admin.send('POST /parapet/v1/lab/scenarios/web-shell/_play', {});
  admin.read('/parapet/v1/lab/runs');
  await admin.send('PUT /parapet/v1/lab/clock', { is_paused: true });
  await admin.send('GET /audit_log/v1/~/logs/_queue');
}

export async function administer(support: Maker): Promise<void> {
  const flags = { uifeatureData: [{ name: 'access-profiles', enabled: false }] };
  await support.set('PUT /adminServices/v5/ui-feature-flags', flags);
  const switches = { version: 0, telemetry: true, live_response: true, live_query: true };
  await support.set('PUT /adminServices/v5/~/internal-sensor-settings', switches);
  await support.set('POST /adminServices/v5/~/ransomware-config', formWith('budget.docx', TEXT));
  await support.set('PUT /adminServices/v5/~/retention-classes', { id: 'long' });
  await support.set('POST /api/xdre/v1beta/~/replays', { hours: 1 });
  support.read('/adminServices/v5/orgs/_search', {});
}

/** Jobs that the folder is left with, unfinished. */
export async function leaveWaiting(admin: Maker): Promise<void> {
  const recording = toJsonLines(shortSession('WAITING-PC'));
  await admin.send('POST /parapet/v1/~/imports?name=waiting.jsonl', recording);
  const closing = { criteria: { id: ['triaged'] }, status: 'CLOSED' };
  await admin.send('POST /api/alerts/v7/~/alerts/workflow', closing);
}
