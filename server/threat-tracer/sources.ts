// The records and telemetry behind a graph, as one caller may read them.
import { searchAlerts } from '../../api/alerts/alerts';
import { investigateAccess } from '../../api/investigate/processes';
import { findMissingRight, type Requirement, type Rights } from '../../api/kit/access';
import { ApiError } from '../../api/kit/errors';
import { resolveTimeRange, type TimeBounds, type TimeRange } from '../../api/kit/time-range';
import { isIpv4 } from '../../api/query/addresses';
import { allOf, anyOf, type Condition } from '../../api/query/condition';
import type { Catalogue } from '../../api/query/fields';
import { processCatalogue, type ProcessRow } from '../../api/query/telemetry-fields';
import { SHA256, type Entity, type NodeType } from '../../api/threat-tracer/content';
import { Genealogist } from '../investigate/family';
import { criteriaConditions, timeCondition } from '../kit/search/criteria';
import { keywordIn, requireField } from '../kit/search/request';
import type { Reader } from '../kit/store/collection';
import type { OrgTelemetry } from '../kit/telemetry';

export interface Sources {
  records: Reader;
  telemetry: OrgTelemetry;
  rights: Rights;
  now: number;
  signal: AbortSignal;
}

/** Sources, within a graph's time frame. */
export interface FramedSources extends Sources {
  frame: TimeBounds;
}

/** A graph must not show anyone what they could not search for. */
export const NEEDED_FOR: Record<NodeType, Requirement> = {
  DEVICE: { permission: 'device:READ' },
  ALERT: searchAlerts.access,
  USER: investigateAccess,
  PROCESS: investigateAccess,
  FILE: investigateAccess,
  ADDRESS: investigateAccess,
  DOMAIN: investigateAccess,
};

export function allows({ rights }: Pick<Sources, 'rights'>, needed: Requirement): boolean {
  return findMissingRight(needed, rights) === undefined;
}

export function forbiddenEvidence(): ApiError {
  const message = "Your role or your organisation's products do not include these records.";
  return new ApiError(403, 'NO_PERMISSION', message);
}

export function framed(sources: Sources, timeFrame: TimeRange): FramedSources {
  return { ...sources, frame: resolveTimeRange(timeFrame, sources.now) };
}

export function inFrame(
  { frame }: FramedSources,
  catalogue: Catalogue,
  timeField: string,
  condition: Condition,
): Condition {
  return allOf([timeCondition(requireField(catalogue, timeField), frame), condition]);
}

/** A parent that was not recorded itself is known from what its children say of it. */
export async function findProcess(
  { telemetry, signal }: Sources,
  guid: string,
): Promise<ProcessRow | undefined> {
  return (await new Genealogist(telemetry, signal).familyOf(guid, true))?.process;
}

export function processesWhere(field: string, value: string): Condition {
  return keywordIn(processCatalogue, field, [value]);
}

/** The processes in the time frame that ran as a user, used a file, or reached an address or domain. */
export function touching(sources: FramedSources, { type, entity_id: id }: Entity): Condition {
  const conditions = (): Condition[] => {
    if (type === 'USER') return [processesWhere('process_username', id)];
    if (type === 'DOMAIN') return [processesWhere('netconn_domain', id)];
    if (type === 'ADDRESS') {
      const field = isIpv4(id) ? 'netconn_remote_ipv4' : 'netconn_remote_ipv6';
      return criteriaConditions({ [field]: id }, processCatalogue, sources.now);
    }
    const fields = SHA256.test(id)
      ? ['process_hash', 'modload_sha256']
      : ['process_name', 'filemod_name'];
    return fields.map((field) => processesWhere(field, id));
  };
  return inFrame(sources, processCatalogue, 'device_timestamp', anyOf(conditions()));
}
