// Endpoint events as a data forwarder writes them.
import type { TypedActivity } from '../../telemetry/process-rows';
import { asObject, asText, listOf, readNumber, readTime, type JsonObject } from './json';
import {
  connection,
  readOs,
  SKIP_REASONS,
  type Mention,
  type Reading,
  type Statement,
} from './sighting';

const TYPE_PREFIX = 'endpoint.event.';

type Field = (name: string) => string | undefined;

const ACTIVITIES = new Map<string, (field: Field, record: JsonObject) => TypedActivity>([
  [
    'filemod',
    (field) => ({
      event_type: 'filemod',
      filemod_action: actionOf(field),
      filemod_name: pathOf(field('filemod_name')),
    }),
  ],
  [
    'regmod',
    (field) => ({
      event_type: 'regmod',
      regmod_action: actionOf(field),
      regmod_name: lower(field('regmod_name')),
    }),
  ],
  [
    'crossproc',
    (field) => ({
      event_type: 'crossproc',
      crossproc_action: field('crossproc_action') ?? actionOf(field),
      crossproc_name: pathOf(field('crossproc_name')),
    }),
  ],
  [
    'scriptload',
    (field) => ({
      event_type: 'scriptload',
      scriptload_name: pathOf(field('scriptload_name')),
      scriptload_content: field('scriptload_content'),
    }),
  ],
  [
    'fileless_scriptload',
    (field) => ({
      event_type: 'scriptload',
      fileless_scriptload_cmdline: field('fileless_scriptload_cmdline'),
    }),
  ],
  ['moduleload', readModuleLoad],
  ['netconn', readConnection],
]);

export function isForwarded({ type }: JsonObject): boolean {
  return typeof type === 'string' && type.startsWith(TYPE_PREFIX);
}

export function readForwarded(record: JsonObject): Reading {
  const field: Field = (name) => asText(record[name]);
  const eventId = field('type')?.slice(TYPE_PREFIX.length, 100) ?? '';
  // The name, since `device_id` can be at odds with the one inside the GUIDs.
  const host = field('device_name') ?? field('device_id');
  if (!host) return { leftOut: SKIP_REASONS.unknown };
  const statement = readStatement(eventId, field, record);
  return {
    host,
    os: readOs(field('device_os')),
    channel: 'Forwarder',
    eventId,
    time: readTime(record.device_timestamp),
    statement,
    leftOut: statement ? undefined : `Forwarder event ${eventId} is kept only as a record`,
  };
}

function readStatement(type: string, field: Field, record: JsonObject): Statement | undefined {
  const [process, parent] = [mentionIn(record, 'process'), mentionIn(record, 'parent')];
  if (type === 'procend') return { kind: 'ended', process, parent };
  if (type === 'procstart') {
    // The new process is the child. One that was merely discovered running has none.
    const child = mentionIn(record, 'childproc');
    if (child.guid === undefined) return { kind: 'seen', process, parent };
    const facts = { ...child.facts, process_cmdline: listOf(field('target_cmdline')) };
    return { kind: 'created', source: 'FORWARDER', process: { ...child, facts }, parent: process };
  }
  const activity = ACTIVITIES.get(type)?.(field, record);
  const sensor_action = /BLOCK|DENY|TERMINATE/.exec(field('sensor_action') ?? '')?.[0];
  return activity && { kind: 'acted', process, parent, activity: { ...activity, sensor_action } };
}

/** Alerts name their processes in the same way. */
export function mentionIn(record: JsonObject, role: 'process' | 'parent' | 'childproc'): Mention {
  const field: Field = (name) => asText(record[`${role}_${name}`]);
  const { md5, sha256 } = hashesIn(record, role);
  const signatures = [record[`${role}_publisher`]].flat();
  return {
    guid: lower(field('guid')),
    pid: readNumber(field('pid')),
    image: pathOf(field('path') ?? field('name')),
    facts: {
      process_cmdline: listOf(field('cmdline')),
      process_username: listOf(field('username')),
      process_hash: listOf(md5, sha256),
      process_sha256: sha256,
      process_effective_reputation:
        field('effective_reputation') ?? reputationOf(field('reputation')),
      process_publisher: listOf(...signatures.map((one) => asText(asObject(one)?.name ?? one))),
      process_publisher_state: listOf(
        ...signatures.flatMap((one) => flagsOf(asText(asObject(one)?.state))),
      ),
    },
  };
}

function readModuleLoad(field: Field, record: JsonObject): TypedActivity {
  const { md5, sha256 } = hashesIn(record, 'modload');
  return {
    event_type: 'modload',
    modload_name: pathOf(field('modload_name')),
    modload_md5: md5,
    modload_sha256: sha256,
  };
}

function readConnection(field: Field): TypedActivity {
  const local = { address: field('local_ip'), port: field('local_port') };
  const remote = { address: field('remote_ip'), port: field('remote_port') };
  return {
    ...connection(field('netconn_protocol'), field('netconn_inbound') === 'true', {
      local,
      remote,
    }),
    netconn_action: actionOf(field),
    netconn_domain: lower(field('netconn_domain')),
  };
}

function hashesIn(record: JsonObject, role: string): { md5?: string; sha256?: string } {
  const hashes = ['hash', 'md5', 'sha256']
    .flatMap((name) => record[`${role}_${name}`])
    .map((hash) => lower(asText(hash)));
  return {
    md5: hashes.find((hash) => /^[\da-f]{32}$/.test(hash ?? '')),
    sha256: hashes.find((hash) => /^[\da-f]{64}$/.test(hash ?? '')),
  };
}

function reputationOf(written: string | undefined): string | undefined {
  return written === 'REP_WHITE' ? 'TRUSTED_WHITE_LIST' : written?.replace(/^REP_/, '');
}

/** Of several actions, the first is the one that the event is named for. */
function actionOf(field: Field): string | undefined {
  return flagsOf(field('action'))[0];
}

function flagsOf(text: string | undefined): string[] {
  return text?.split('|').map((flag) => flag.trim()) ?? [];
}

function lower(text: string | undefined): string | undefined {
  return text?.toLowerCase();
}

/** Only Windows ignores case. */
function pathOf(text: string | undefined): string | undefined {
  return text?.startsWith('/') ? text : lower(text);
}
