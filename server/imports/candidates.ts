// Finds the few stored processes that a batch of records could be about.
import type { Device } from '../../api/inventory/devices';
import { allOf, match, type Condition } from '../../api/query/condition';
import { processCatalogue, type ProcessRow } from '../../api/query/telemetry-fields';
import { groupBy } from '../kit/lists';
import { keywordIn, numberIn, requireField } from '../kit/search/request';
import type { OrgTelemetry } from '../kit/telemetry';
import { joinSpans, NO_SPAN } from './host-log';
import { identityOf, MAX_CLOCK_ERROR_MS, NEARNESS_MS } from './ledger';
import type { Mention, Sighting } from './records/sighting';
import type { Story } from './story';

/** For each way of looking, the newest are taken. */
const MAX_CANDIDATES = 30_000;

const IDENTITY_FIELDS = [
  'device_id',
  'process_pid',
  'process_name',
  'process_start_time',
  'process_end_time',
  'source_guid',
  'source_creation',
] satisfies (keyof ProcessRow)[];

const TIME = requireField(processCatalogue, 'device_timestamp');

/** By device id, with only the fields that tell processes apart. */
export async function findCandidates(
  { processes }: OrgTelemetry,
  byDevice: ReadonlyMap<Device, Sighting[]>,
): Promise<Map<number | undefined, ProcessRow[]>> {
  if (byDevice.size === 0) return new Map();
  const [guids, identities] = [new Set<string | undefined>(), new Set<string | undefined>()];
  let span = NO_SPAN;
  for (const [device, sightings] of byDevice) {
    for (const sighting of sightings) {
      span = joinSpans(span, { start: sighting.time, end: sighting.time });
      for (const mention of mentionsIn(sighting)) {
        guids.add(mention.guid);
        identities.add(identityOf(device.id, mention));
      }
    }
  }

  const holding = (field: string, values: Set<string | undefined>): Condition =>
    keywordIn(
      processCatalogue,
      field,
      [...values].filter((value) => value !== undefined),
    );
  const ways = [
    holding('source_guid', guids),
    allOf([
      holding('source_identity', identities),
      match(TIME, { kind: 'between', max: span.end + MAX_CLOCK_ERROR_MS }),
    ]),
    match(TIME, { kind: 'between', min: span.start - NEARNESS_MS, max: span.end + NEARNESS_MS }),
  ];
  const onDevices = numberIn(
    processCatalogue,
    'device_id',
    [...byDevice.keys()].map(({ id }) => id),
  );
  const found = new Map<string, ProcessRow>();
  for (const way of ways) {
    const rows = await processes.select({
      condition: allOf([onDevices, way]),
      sort: [{ field: TIME, descending: true }],
      rows: MAX_CANDIDATES,
      fields: IDENTITY_FIELDS,
    });
    for (const row of rows) found.set(row.process_guid, row);
  }
  const oldestFirst = [...found.values()].toSorted(
    (a, b) => Date.parse(a.device_timestamp) - Date.parse(b.device_timestamp),
  );
  return groupBy(oldestFirst, ({ device_id }) => device_id);
}

/** The whole rows of the stored processes that the stories mention, by GUID. */
export async function loadWhole(
  { processes }: OrgTelemetry,
  stories: readonly Story[],
): Promise<Map<string, ProcessRow>> {
  const guids = stories.flatMap(({ mentioned }) =>
    [...mentioned.keys()].flatMap(({ storedGuid }) => storedGuid ?? []),
  );
  if (guids.length === 0) return new Map();
  const rows = await processes.select({
    condition: keywordIn(processCatalogue, 'process_guid', guids),
  });
  return new Map(rows.map((row) => [row.process_guid, row]));
}

function mentionsIn(sighting: Sighting): Mention[] {
  const target = sighting.kind === 'acted' ? sighting.target : undefined;
  return [sighting.process, sighting.parent, target].filter((mention) => mention !== undefined);
}
