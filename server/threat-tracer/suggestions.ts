// Finds things to add to a graph, by part of their name.
import { RE2JS } from 're2js';
import { allOf, anyOf, match, type Condition } from '../../api/query/condition';
import type { Catalogue } from '../../api/query/fields';
import { eventCatalogue, processCatalogue } from '../../api/query/telemetry-fields';
import {
  isWellFormed,
  nodeHashOf,
  type NamedEntity,
  type NodeType,
} from '../../api/threat-tracer/content';
import { alerts } from '../alerts/alerts';
import { devices } from '../inventory/devices';
import { requireField } from '../kit/search/request';
import type { TelemetryTable } from '../kit/telemetry';
import {
  addressEntity,
  alertEntity,
  binaryEntity,
  deviceEntity,
  domainEntity,
  processEntity,
  userEntity,
} from './entities';
import { nameAsTyped } from './evidence';
import { allows, NEEDED_FOR, processesWhere, type Sources } from './sources';

const MAX_SUGGESTIONS = 8;

type Found = (NamedEntity | undefined)[];
type Finder = (sources: Sources, text: string) => Found | Promise<Found>;

function holding(catalogue: Catalogue, field: string, text: string): Condition {
  const pattern = `.*${RE2JS.quote(text)}.*`;
  return match(requireField(catalogue, field), { kind: 'valueMatches', pattern });
}

function commonest(
  tableOf: (sources: Sources) => [TelemetryTable<unknown>, Catalogue],
  name: string,
  toEntity: (value: string) => NamedEntity | undefined,
): Finder {
  return async (sources, text) => {
    const [table, catalogue] = tableOf(sources);
    const [condition, field] = [holding(catalogue, name, text), requireField(catalogue, name)];
    const counts = await table.countValues(condition, field, MAX_SUGGESTIONS, sources.signal);
    return counts.map(({ value }) => toEntity(value));
  };
}

const inEvents: Parameters<typeof commonest>[0] = ({ telemetry }) => [
  telemetry.events,
  eventCatalogue,
];

const FINDERS: Record<NodeType, Finder> = {
  DEVICE: ({ records }, text) =>
    records
      .all(devices)
      .filter(({ id, name }) => name.toLowerCase().includes(text) || String(id) === text)
      .slice(0, MAX_SUGGESTIONS)
      .map(({ id, name }) => deviceEntity({ device_id: id, device_name: name })),

  ALERT: ({ records }, text) =>
    records
      .all(alerts)
      .filter(({ id, reason, report_name, device_name }) =>
        [id, reason, report_name, device_name].some((each) => each?.toLowerCase().includes(text)),
      )
      .toSorted((a, b) => b.severity - a.severity)
      .slice(0, MAX_SUGGESTIONS)
      .map(alertEntity),

  async PROCESS({ telemetry, signal }, text) {
    const condition = anyOf([
      holding(processCatalogue, 'process_name', text),
      processesWhere('process_guid', text),
    ]);
    const sort = [{ field: requireField(processCatalogue, 'device_timestamp'), descending: true }];
    const fields = ['process_name', 'device_name'];
    const selection = { condition, sort, fields, rows: MAX_SUGGESTIONS };
    return (await telemetry.processes.select(selection, signal)).map(processEntity);
  },

  async FILE({ telemetry, signal }, text) {
    const names = ['process_sha256', 'process_name'];
    const condition = allOf([
      holding(processCatalogue, 'process_sha256', ''),
      anyOf(names.map((name) => holding(processCatalogue, name, text))),
    ]);
    const by = names.map((name) => requireField(processCatalogue, name));
    const grouping = { condition, by, rows: MAX_SUGGESTIONS };
    const { groups } = await telemetry.processes.group(grouping, signal);
    return groups.map(({ values: [sha256, path] }) => binaryEntity(sha256, path));
  },

  USER: commonest(
    ({ telemetry }) => [telemetry.processes, processCatalogue],
    'process_username',
    userEntity,
  ),
  ADDRESS: commonest(inEvents, 'netconn_remote_ipv4', addressEntity),
  DOMAIN: commonest(inEvents, 'netconn_domain', domainEntity),
};

/** What is on record, and then the text itself if it can name a thing of this type. */
export async function suggest(
  sources: Sources,
  type: NodeType,
  text: string,
): Promise<NamedEntity[]> {
  const recorded = allows(sources, NEEDED_FOR[type])
    ? await FINDERS[type](sources, text.toLowerCase())
    : [];
  const unique = new Map<string, NamedEntity>();
  for (const entity of [...recorded, nameAsTyped({ type, entity_id: text })]) {
    if (entity && isWellFormed(entity) && !unique.has(nodeHashOf(entity)))
      unique.set(nodeHashOf(entity), entity);
  }
  return [...unique.values()];
}
