// What the telemetry says about a hash. Nothing about a binary is stored apart from it.
import type {
  BinaryMetadata,
  BinarySighting,
  DeviceSummary,
  PathSummary,
  SignatureSummary,
} from '../../api/binaries/binaries';
import { isSha256 } from '../../api/binaries/hash';
import { signatureOf } from '../../api/binaries/signature';
import { fileFields } from '../../api/investigate/catalogues';
import { badRequest, notFound } from '../../api/kit/errors';
import { allOf, EVERYTHING, match, type Condition } from '../../api/query/condition';
import type { NamedField } from '../../api/query/fields';
import {
  eventCatalogue,
  processCatalogue,
  type ProcessRow,
} from '../../api/query/telemetry-fields';
import { sizeOf } from '../fleet/binaries';
import { clamp, groupBy } from '../kit/lists';
import { keywordIn, requireField } from '../kit/search/request';
import type { Group, OrgTelemetry } from '../kit/telemetry';
import { fileNameOf } from '../telemetry/process-rows';

const MAX_SUMMARY_ROWS = 100;
const FIELDS = [...Object.keys(fileFields), 'device_id', 'device_name', 'device_os', 'parent_name'];

const ROLES = [
  { role: 'PROCESS', hashField: 'process_sha256' },
  { role: 'MODULE', hashField: 'modload_sha256' },
  { role: 'PARENT', hashField: 'parent_hash' },
] as const;

function field(name: string): NamedField {
  return requireField(processCatalogue, name);
}

export function requireSha256(text: string): string {
  if (isSha256(text)) return text.toLowerCase();
  throw badRequest('INVALID_PARAMETER', 'A SHA-256 hash has 64 hexadecimal digits.', {
    field: 'sha256',
  });
}

export function runsOf(hash: string): Condition {
  return keywordIn(processCatalogue, 'process_sha256', [hash]);
}

async function findProcess(
  { processes }: OrgTelemetry,
  condition: Condition,
  which: 'first' | 'last',
): Promise<ProcessRow | undefined> {
  const sort = [{ field: field('device_timestamp'), descending: which === 'last' }];
  return (await processes.select({ condition, sort, rows: 1, fields: FIELDS }))[0];
}

async function requireRun(
  telemetry: OrgTelemetry,
  hash: string,
  which: 'first' | 'last',
): Promise<ProcessRow> {
  const process = await findProcess(telemetry, runsOf(hash), which);
  if (!process) throw notFound(`Binary ${hash}`);
  return process;
}

async function overall(
  { processes }: OrgTelemetry,
  condition: Condition,
): Promise<Group | undefined> {
  return (await processes.group({ condition, by: [], rows: 1 })).groups[0];
}

export async function metadataOf(telemetry: OrgTelemetry, hash: string): Promise<BinaryMetadata> {
  const run = await requireRun(telemetry, hash, 'last');
  const isSimulated = run.data_origin === 'SIMULATED';
  const size = isSimulated ? sizeOf(hash, run.process_name ?? '') : null;
  return {
    sha256: hash,
    md5: run.process_hash?.find(({ length }) => length === 32) ?? null,
    data_origin: isSimulated ? 'SIMULATED' : 'IMPORTED',
    file_name: run.process_name ? fileNameOf(run.process_name) : null,
    file_available: isSimulated,
    available_file_size: size,
    file_size: size,
    os_type: run.device_os ?? null,
    architecture: isSimulated ? ['amd64'] : [],
    internal_name: run.process_internal_name ?? null,
    original_filename: run.process_original_filename ?? null,
    company_name: run.process_company_name ?? null,
    file_description: run.process_file_description ?? null,
    file_version: run.process_file_version ?? null,
    product_name: run.process_product_name ?? null,
    lang_id: null,
    charset_id: null,
    copyright: null,
    trademark: null,
    comments: null,
    product_description: null,
    product_version: null,
    private_build: null,
    special_build: null,
  };
}

export async function devicesOf(telemetry: OrgTelemetry, hash: string): Promise<DeviceSummary> {
  const first = await requireRun(telemetry, hash, 'first');
  const last = await requireRun(telemetry, hash, 'last');
  return {
    sha256: hash,
    num_devices: (await overall(telemetry, runsOf(hash)))?.devices ?? 0,
    first_seen_device_id: first.device_id ?? null,
    first_seen_device_name: first.device_name ?? null,
    first_seen_device_timestamp: first.device_timestamp,
    first_seen_process_guid: first.process_guid,
    last_seen_device_id: last.device_id ?? null,
    last_seen_device_name: last.device_name ?? null,
    last_seen_device_timestamp: last.device_timestamp,
  };
}

export async function pathsOf(
  telemetry: OrgTelemetry,
  hash: string,
  rows = 5,
): Promise<PathSummary> {
  await requireRun(telemetry, hash, 'last');
  const path = field('process_name');
  const condition = allOf([runsOf(hash), match(path, { kind: 'exists' })]);
  const { groups, total } = await telemetry.processes.group({
    condition,
    by: [path],
    rows: clamp(rows, 1, MAX_SUMMARY_ROWS),
  });
  return {
    sha256: hash,
    file_path_count: total,
    total_file_path_count: await telemetry.processes.count(condition),
    file_paths: groups.map(({ values: [file_path = ''], total: count, earliest }) => ({
      file_path,
      count,
      first_seen_timestamp: earliest,
    })),
  };
}

export async function signaturesOf(
  telemetry: OrgTelemetry,
  hash: string,
  rows = 5,
): Promise<SignatureSummary> {
  await requireRun(telemetry, hash, 'last');
  const by = [field('process_publisher'), field('process_publisher_state')];
  const { groups } = await telemetry.processes.group({
    condition: runsOf(hash),
    by,
    rows: MAX_SUMMARY_ROWS,
  });
  const condition = keywordIn(
    processCatalogue,
    'process_guid',
    groups.flatMap(({ ids }) => ids),
  );
  const examples = await telemetry.processes.select({ condition, fields: FIELDS });

  const seen = groups.flatMap(({ ids, total, earliest }) => {
    const signature = signatureOf(
      examples.find(({ process_guid }) => ids.includes(process_guid)) ?? {},
    );
    return signature ? [{ signature, count: total, first_seen_timestamp: earliest }] : [];
  });
  // One signature can have several states, and is then in the group of each. The largest has it all.
  const signatures = [...groupBy(seen, ({ signature }) => JSON.stringify(signature)).values()]
    .flatMap((same) => same.slice(0, 1))
    .map(({ signature, ...counts }) => ({ ...signature, ...counts, is_catalog_signature: false }));
  return {
    sha256: hash,
    signatures_count: signatures.length,
    total_signatures_count: signatures.reduce((sum, { count }) => sum + count, 0),
    signatures: signatures.slice(0, clamp(rows, 1, MAX_SUMMARY_ROWS)),
  };
}

export async function sightingOf(
  telemetry: OrgTelemetry,
  hash: string,
  among = EVERYTHING,
): Promise<BinarySighting> {
  for (const { role, hashField } of ROLES) {
    const condition = allOf([among, keywordIn(processCatalogue, hashField, [hash])]);
    const all = await overall(telemetry, condition);
    const process = all && (await findProcess(telemetry, condition, 'last'));
    if (!all || !process) continue;

    const own = role === 'PROCESS' ? process : undefined;
    const named = own ? own.process_name : process.parent_name;
    const path = role === 'MODULE' ? await modulePath(telemetry, process, hash) : named;
    return {
      success: true,
      sha256: hash,
      data_origin: process.data_origin === 'SIMULATED' ? 'SIMULATED' : 'IMPORTED',
      file_name: path ? fileNameOf(path) : null,
      seen_as: role,
      num_devices: all.devices,
      first_seen_timestamp: all.earliest,
      last_seen_timestamp: all.latest,
      reputation: own?.process_effective_reputation ?? null,
      signature: (own && signatureOf(own)) ?? null,
    };
  }
  throw notFound(`Binary ${hash}`);
}

async function modulePath(
  { events }: OrgTelemetry,
  { process_guid }: ProcessRow,
  hash: string,
): Promise<string | undefined> {
  const condition = allOf([
    keywordIn(eventCatalogue, 'process_guid', [process_guid]),
    keywordIn(eventCatalogue, 'modload_sha256', [hash]),
  ]);
  return (await events.select({ condition, rows: 1, fields: ['modload_name'] }))[0]?.modload_name;
}
