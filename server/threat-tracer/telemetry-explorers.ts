// The explorations that telemetry answers.
import { authEventCatalogue } from '../../api/query/auth-fields';
import { allOf, match, type Condition } from '../../api/query/condition';
import type { Catalogue } from '../../api/query/fields';
import {
  eventCatalogue,
  processCatalogue,
  type ProcessRow,
} from '../../api/query/telemetry-fields';
import { SHA256, type NamedEntity } from '../../api/threat-tracer/content';
import { devices } from '../inventory/devices';
import { keywordIn, numberIn, requireField } from '../kit/search/request';
import type { TelemetryTable } from '../kit/telemetry';
import {
  addressEntity,
  binaryEntity,
  deviceEntity,
  domainEntity,
  pathEntity,
  processEntity,
  splitAccount,
  userEntity,
} from './entities';
import { findingsOf, ROWS_TO_READ, type Findings, type Link } from './findings';
import { findProcess, inFrame, processesWhere, touching, type FramedSources } from './sources';

export type Explorer = (
  sources: FramedSources,
  origin: NamedEntity,
) => Findings | Promise<Findings>;

type Values = (string | undefined)[];

const NEWEST_FIRST = [
  { field: requireField(processCatalogue, 'device_timestamp'), descending: true },
];

const LOGON_LABELS: Record<string, string> = {
  logon_success: 'logged on to',
  logon_failed: 'failed to log on to',
};

function newestProcesses(sources: FramedSources, condition: Condition): Promise<ProcessRow[]> {
  const fields = ['process_name', 'process_sha256', 'device_id', 'device_name'];
  const selection = { condition, sort: NEWEST_FIRST, rows: ROWS_TO_READ, fields };
  return sources.telemetry.processes.select(selection, sources.signal);
}

/** The different combinations of some fields' values, commonest first. */
async function combinations(
  { signal }: FramedSources,
  [table, catalogue]: [TelemetryTable<unknown>, Catalogue],
  condition: Condition,
  fields: string[],
): Promise<Values[]> {
  const by = fields.map((name) => requireField(catalogue, name));
  const { groups } = await table.group({ condition, by, rows: ROWS_TO_READ }, signal);
  return groups.map(({ values }) => values);
}

function eventsOf(
  sources: FramedSources,
  guid: string,
  kind: Condition,
  fields: string[],
): Promise<Values[]> {
  const own = allOf([keywordIn(eventCatalogue, 'process_guid', [guid]), kind]);
  const condition = inFrame(sources, eventCatalogue, 'event_timestamp', own);
  return combinations(sources, [sources.telemetry.events, eventCatalogue], condition, fields);
}

async function ownRow(sources: FramedSources, guid: string): Promise<ProcessRow[]> {
  const process = await findProcess(sources, guid);
  return process ? [process] : [];
}

export const processContext: Explorer = async (sources, origin) =>
  findingsOf(await ownRow(sources, origin.entity_id), (process) => [
    [origin, 'ran on', deviceEntity(process)],
    [origin, 'ran as', userEntity(process.process_username?.[0])],
  ]);

export const parent: Explorer = async (sources, origin) => {
  const guid = (await findProcess(sources, origin.entity_id))?.parent_guid;
  return findingsOf(guid ? await ownRow(sources, guid) : [], (process) => [
    [processEntity(process), 'started', origin],
  ]);
};

export const children: Explorer = async (sources, origin) => {
  const own = processesWhere('parent_guid', origin.entity_id);
  const condition = inFrame(sources, processCatalogue, 'device_timestamp', own);
  return findingsOf(await newestProcesses(sources, condition), (child) => [
    [origin, 'started', processEntity(child)],
  ]);
};

export const connections: Explorer = async (sources, origin) => {
  const kind = keywordIn(eventCatalogue, 'event_type', ['netconn']);
  const fields = ['netconn_remote_ipv4', 'netconn_remote_ipv6', 'netconn_domain'];
  const peers = await eventsOf(sources, origin.entity_id, kind, fields);
  return findingsOf(peers, ([ipv4, ipv6, name]): Link[] => {
    const [address, domain] = [addressEntity(ipv4 ?? ipv6), domainEntity(name)];
    if (!address) return [[origin, 'contacted', domain]];
    return [
      [origin, 'connected to', address],
      [domain, 'resolved to', address],
    ];
  });
};

export const files: Explorer = async (sources, origin) => {
  const process = await findProcess(sources, origin.entity_id);
  const kind = match(requireField(eventCatalogue, 'filemod_name'), { kind: 'exists' });
  const paths = await eventsOf(sources, origin.entity_id, kind, ['filemod_name']);
  const written = findingsOf(paths, ([path]) => [[origin, 'modified', pathEntity(path)]]);
  const program = binaryEntity(process?.process_sha256, process?.process_name);
  return { ...written, links: [[origin, 'ran from', program], ...written.links] };
};

function verbFor({ type, entity_id }: NamedEntity, process: ProcessRow): string {
  if (type === 'ADDRESS') return 'connected to';
  if (type === 'DOMAIN') return 'contacted';
  const own = [process.process_sha256, process.process_name];
  if (own.some((each) => each?.toLowerCase() === entity_id.toLowerCase())) return 'ran from';
  return SHA256.test(entity_id) ? 'loaded' : 'modified';
}

/** With their devices, which is how an intrusion is seen to have spread. */
export const processesTouching: Explorer = async (sources, origin) =>
  findingsOf(await newestProcesses(sources, touching(sources, origin)), (process) => [
    [processEntity(process), verbFor(origin, process), origin],
    [processEntity(process), 'ran on', deviceEntity(process)],
  ]);

export const devicesTouching: Explorer = async (sources, origin) => {
  const seenOn = await combinations(
    sources,
    [sources.telemetry.processes, processCatalogue],
    touching(sources, origin),
    ['device_id', 'device_name'],
  );
  return findingsOf(seenOn, ([device_id, device_name]) => [
    [origin, 'seen on', deviceEntity({ device_id, device_name })],
  ]);
};

function logonsOf({ type, entity_id }: NamedEntity): Condition {
  if (type === 'DEVICE') return numberIn(authEventCatalogue, 'device_id', [Number(entity_id)]);
  const { domain, name } = splitAccount(entity_id);
  return allOf([
    keywordIn(authEventCatalogue, 'auth_username', [name]),
    ...(domain ? [keywordIn(authEventCatalogue, 'auth_domain_name', [domain])] : []),
  ]);
}

/** Of a device or a user: who logged on where, and from which other device. */
export const logons: Explorer = async (sources, origin) => {
  const attempts = keywordIn(authEventCatalogue, 'auth_event_action', Object.keys(LOGON_LABELS));
  const rows = await combinations(
    sources,
    [sources.telemetry.authEvents, authEventCatalogue],
    inFrame(sources, authEventCatalogue, 'device_timestamp', allOf([attempts, logonsOf(origin)])),
    [
      'auth_event_action',
      'auth_domain_name',
      'auth_username',
      'auth_remote_device',
      'device_id',
      'device_name',
    ],
  );
  const deviceNamed = (name: string | undefined, likeId: string): NamedEntity | undefined => {
    // A recording's host and a simulated device may share a name, and are not the same.
    const originOfData = sources.records.get(devices, likeId)?.data_origin;
    const device = sources.records
      .all(devices)
      .find(
        (each) =>
          each.name.toLowerCase() === name?.toLowerCase() && each.data_origin === originOfData,
      );
    return device && deviceEntity({ device_id: device.id, device_name: device.name });
  };
  return findingsOf(rows, ([action = '', domain, name, remote, device_id = '', device_name]) => {
    const device = deviceEntity({ device_id, device_name });
    const account = name && (domain ? `${domain}\\${name}` : name);
    const user = origin.type === 'USER' ? origin : userEntity(account);
    const label = LOGON_LABELS[action.toLowerCase()] ?? action;
    return [
      [user, label, device],
      [user, 'came from', deviceNamed(remote, device_id)],
    ];
  });
};
