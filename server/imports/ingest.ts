// The first half of an import: files become stored source records, a batch at a time.
import type { ImportSummary } from '../../api/jobs/payloads';
import { badRequest } from '../../api/kit/errors';
import { toIso } from '../../api/kit/time-range';
import { sourceCatalogue, type SourceRecord } from '../../api/query/source-fields';
import { paced } from '../kit/pacing';
import { keywordIn } from '../kit/search/request';
import type { OrgTelemetry } from '../kit/telemetry';
import { wellFormed } from '../kit/text';
import { readContents, type Upload } from './files/contents';
import type { Frame } from './files/frame';
import { readFrames } from './files/frames';
import { HostLog } from './host-log';
import { readRecord, type ReadRecord } from './records/record';
import type { Reading } from './records/sighting';

export const BATCH = { records: 10_000, characters: 16 * 1024 * 1024 };

const MAX_HOSTS = 20_000;
const MAX_SKIP_REASONS = 100;
const BROKEN_TEXT_KEPT = 2000;

/** What the files held. */
export interface Intake extends Pick<
  ImportSummary,
  'records' | 'duplicates' | 'files' | 'skipped'
> {
  /** The hosts of the new usable records, by their names in lower case. */
  hosts: Map<string, HostLog>;
  /** The earlier imports that already had some of the usable records. */
  overlaps: Set<number>;
}

interface IngestRequest {
  importId: number;
  uploads: readonly Upload[];
  /** The places of the files to leave out. */
  skippedFiles: ReadonlySet<number>;
  /** Told how many bytes have been read and stored. */
  report: (bytes: number) => Promise<void>;
}

interface Entry {
  source: SourceRecord;
  reading: Omit<Reading, 'statement'>;
}

export async function ingest(telemetry: OrgTelemetry, request: IngestRequest): Promise<Intake> {
  const { importId, uploads, skippedFiles, report } = request;
  const intake: Intake = {
    records: 0,
    duplicates: 0,
    files: 0,
    skipped: [],
    hosts: new Map(),
    overlaps: new Set(),
  };
  let batch: Entry[] = [];
  let batchSize = 0;
  let bytesRead = 0;

  async function* counted(
    bytes: AsyncIterable<Buffer>,
    isSkipped: boolean,
  ): AsyncGenerator<Buffer> {
    for await (const chunk of bytes) {
      bytesRead += chunk.length;
      if (!isSkipped) yield chunk;
    }
  }
  const flush = async (): Promise<void> => {
    await store(telemetry, batch, intake);
    [batch, batchSize] = [[], 0];
    await report(bytesRead);
  };

  for await (const content of readContents(uploads)) {
    const isSkipped = skippedFiles.has(intake.files++);
    if (!('bytes' in content)) continue;
    for await (const frames of readFrames(counted(content.bytes, isSkipped))) {
      for await (const frame of paced(frames)) {
        batch.push(toEntry(readRecord(frame.text), frame, content.name, importId));
        batchSize += frame.text.length;
      }
      if (batch.length >= BATCH.records || batchSize >= BATCH.characters) await flush();
    }
  }
  await flush();
  return intake;
}

function toEntry(record: ReadRecord, frame: Frame, file: string, import_id: number): Entry {
  const { id, statement: _statement, ...reading } = record;
  const { time, host, channel, eventId, leftOut } = reading;
  const text = wellFormed(time === undefined ? frame.text.slice(0, BROKEN_TEXT_KEPT) : frame.text);
  const source = {
    id: id(),
    import_id,
    file,
    line: frame.line,
    record_timestamp: time === undefined ? undefined : toIso(time),
    host: host && wellFormed(host),
    channel: channel && wellFormed(channel),
    event_id: eventId && wellFormed(eventId),
    left_out: leftOut && wellFormed(leftOut),
    size: text.length,
    text,
  };
  return { source, reading };
}

async function store(telemetry: OrgTelemetry, batch: Entry[], intake: Intake): Promise<void> {
  const owners = await findOwners(
    telemetry,
    batch.map(({ source }) => source.id),
  );
  const sources: SourceRecord[] = [];
  for (const { source, reading } of batch) {
    const owner = owners.get(source.id);
    intake.records++;
    if (source.left_out) {
      countSkipped(intake.skipped, source.left_out, source);
    } else if (owner !== undefined) {
      intake.duplicates++;
      if (owner !== source.import_id) intake.overlaps.add(owner);
    } else {
      logOf(intake.hosts, source.host ?? '').add(reading);
    }
    if (owner !== undefined) continue;
    owners.set(source.id, source.import_id);
    sources.push(source);
  }
  await telemetry.write({ sources });
}

/** The import that holds each of the records that are already stored. */
async function findOwners({ sources }: OrgTelemetry, ids: string[]): Promise<Map<string, number>> {
  const inOrder = ids.toSorted();
  const [first, last] = [inOrder.at(0), inOrder.at(-1)];
  if (!first) return new Map();
  const stored = await sources.select({
    condition: keywordIn(sourceCatalogue, 'id', ids),
    idRange: { after: first.slice(0, -1), upTo: last },
    fields: ['import_id'],
  });
  return new Map(stored.map(({ id, import_id }) => [id, import_id]));
}

function countSkipped(
  skipped: Intake['skipped'],
  cause: string,
  { file, line }: SourceRecord,
): void {
  const isListed =
    skipped.length < MAX_SKIP_REASONS || skipped.some(({ reason }) => reason === cause);
  const reason = isListed ? cause : 'Other records';
  const tally = skipped.find((known) => known.reason === reason);
  if (tally) tally.count++;
  else skipped.push({ reason, count: 1, first_file: file, first_line: line });
}

function logOf(hosts: Intake['hosts'], name: string): HostLog {
  const log = hosts.get(name.toLowerCase()) ?? new HostLog(name);
  if (hosts.set(name.toLowerCase(), log).size <= MAX_HOSTS) return log;
  throw badRequest('TOO_LARGE', `An import covers at most ${MAX_HOSTS} hosts. Import it in parts.`);
}
