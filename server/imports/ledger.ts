// Decides which mentions on one host are the same process.
import { HOUR } from '../../api/kit/time-range';
import type { ProcessRow } from '../../api/query/telemetry-fields';
import { addTo } from '../kit/lists';
import { fileNameOf } from '../telemetry/process-rows';
import { CREATION_SOURCES, type CreationSource, type Mention } from './records/sighting';

/** How far apart two logs, or two of Sysmon's own sources, may date the same moment. */
export const NEARNESS_MS = 10_000;
/** The furthest apart that two time zones are. */
export const MAX_CLOCK_ERROR_MS = 26 * HOUR;
const GUID_START_TOLERANCE_S = 2;

export interface KnownProcess {
  /** Its row's GUID, if earlier records knew this process. */
  storedGuid?: string;
  guids: string[];
  pid?: number;
  image?: string;
  facts: Partial<ProcessRow>;
  creations: CreationSource[];
  firstSeen: number;
  startedAt?: number;
  endedAt?: number;
}

export class Ledger {
  private readonly byGuid = new Map<string, KnownProcess>();
  private readonly byPidAndName = new Map<string, KnownProcess[]>();
  private readonly createdByNameAndTime = new Map<string, KnownProcess[]>();

  constructor(stored: readonly ProcessRow[]) {
    for (const row of stored) {
      const process = this.add(Date.parse(row.device_timestamp));
      process.storedGuid = row.process_guid;
      process.creations = CREATION_SOURCES.filter((source) =>
        row.source_creation?.includes(source),
      );
      process.startedAt = row.process_start_time ? Date.parse(row.process_start_time) : undefined;
      process.endedAt = row.process_end_time ? Date.parse(row.process_end_time) : undefined;
      this.learn(
        process,
        { pid: row.process_pid?.[0], image: row.process_name },
        process.firstSeen,
      );
      if (process.startedAt)
        addTo(this.createdByNameAndTime, nameAndTime(process, process.startedAt), process);
      for (const guid of row.source_guid ?? []) this.learn(process, { guid }, process.firstSeen);
    }
  }

  /**
   * The process that a creation record reports, and whether this is the first such record. Two
   * creations from one log are never one process.
   */
  created(
    mention: Mention,
    source: CreationSource,
    time: number,
  ): { process: KnownProcess; isBirth: boolean } {
    const process =
      this.withGuid(mention) ??
      this.createdInOtherLog(mention, source, time) ??
      this.mentionedEarlier(mention, time) ??
      this.add(time);
    const isBirth = process.creations.length === 0;
    // A sensor's clock is UTC, and the Security log's may not be.
    if (isBirth || source !== 'SECURITY') process.startedAt = time;
    if (isBirth) addTo(this.createdByNameAndTime, nameAndTime(mention, time), process);
    if (!process.creations.includes(source)) process.creations.push(source);
    return { process: this.learn(process, mention, time), isBirth };
  }

  /** The process that any other record means. */
  mentioned(mention: Mention, time: number): KnownProcess {
    const process =
      this.withGuid(mention) ??
      nearest(
        this.namesakes(mention).filter((other) => couldBe(other, mention, time)),
        time,
      ) ??
      this.add(time);
    return this.learn(process, mention, time);
  }

  private withGuid({ guid }: Mention): KnownProcess | undefined {
    return guid === undefined ? undefined : this.byGuid.get(guid);
  }

  /** With equal pids the clocks may differ; where one log has no pid, they must agree. */
  private createdInOtherLog(
    mention: Mention,
    source: CreationSource,
    time: number,
  ): KnownProcess | undefined {
    const isUnpaired = ({ creations }: KnownProcess): boolean =>
      creations.length > 0 && !creations.includes(source);
    const samePid = this.namesakes(mention).filter(
      (other) => isUnpaired(other) && Math.abs(startOf(other) - time) <= MAX_CLOCK_ERROR_MS,
    );
    if (samePid.length > 0) return nearest(samePid, time);
    // Both logs list creations in order, so the earliest unpaired one is the partner.
    return [-NEARNESS_MS, 0, NEARNESS_MS]
      .flatMap((shift) => this.createdByNameAndTime.get(nameAndTime(mention, time + shift)) ?? [])
      .find(
        (other) =>
          (other.pid === undefined || mention.pid === undefined) &&
          isUnpaired(other) &&
          Math.abs(startOf(other) - time) <= NEARNESS_MS,
      );
  }

  private mentionedEarlier(mention: Mention, time: number): KnownProcess | undefined {
    const candidates = this.namesakes(mention).filter(
      (other) => other.creations.length === 0 && other.firstSeen >= time - NEARNESS_MS,
    );
    return nearest(
      candidates.filter((other) => couldBe(other, mention, other.firstSeen)),
      time,
    );
  }

  private namesakes(mention: Mention): KnownProcess[] {
    return this.byPidAndName.get(pidAndName(mention) ?? '') ?? [];
  }

  private add(time: number): KnownProcess {
    return { guids: [], facts: {}, creations: [], firstSeen: time };
  }

  private learn(process: KnownProcess, mention: Mention, time: number): KnownProcess {
    const { guid, pid, image, facts } = mention;
    if (guid !== undefined && !this.byGuid.has(guid)) {
      process.guids.push(guid);
      this.byGuid.set(guid, process);
    }
    const wasIndexed = pidAndName(process) !== undefined;
    process.image ??= image;
    process.pid ??= pid;
    const key = pidAndName(process);
    if (key !== undefined && !wasIndexed) addTo(this.byPidAndName, key, process);

    for (const [name, value] of Object.entries(facts ?? {})) {
      if (Reflect.get(process.facts, name) === undefined) Reflect.set(process.facts, name, value);
    }
    process.firstSeen = Math.min(process.firstSeen, time);
    return process;
  }
}

export function startOf({ startedAt, firstSeen }: KnownProcess): number {
  return startedAt ?? firstSeen;
}

/** How a stored process is found by a record that has no GUID for it. */
export function identityOf(deviceId: number, mention: Mention): string | undefined {
  const key = pidAndName(mention);
  return key && `${deviceId}/${key}`;
}

function pidAndName({ pid, image }: Mention): string | undefined {
  return pid === undefined || image === undefined ? undefined : `${pid}/${fileNameOf(image)}`;
}

function nameAndTime({ image = '' }: Mention, time: number): string {
  return `${fileNameOf(image)}/${Math.floor(time / NEARNESS_MS)}`;
}

/** Whether a process with the right pid and image was the one running at that time. */
function couldBe(process: KnownProcess, { guid }: Mention, time: number): boolean {
  const otherGuid = process.guids.find((other) => isSysmonGuid(other) === isSysmonGuid(guid));
  if (guid !== undefined && otherGuid !== undefined) {
    if (!isSysmonGuid(guid)) return false;
    // Sysmon sometimes gives one process a second GUID, but each holds the second it started.
    const apart = Math.abs(startSecondIn(guid) - startSecondIn(otherGuid));
    const isNear = Math.abs(time - startOf(process)) <= NEARNESS_MS;
    return apart <= GUID_START_TOLERANCE_S || (isNear && time <= (process.endedAt ?? Infinity));
  }
  const { startedAt = -Infinity, endedAt = Infinity } = process;
  return time >= startedAt - NEARNESS_MS && time <= endedAt + NEARNESS_MS;
}

function isSysmonGuid(guid = ''): boolean {
  return /^[\da-f]{8}-[\da-f]{4}-/.test(guid);
}

function startSecondIn(guid: string): number {
  const [, low, high] = guid.split('-');
  return Number.parseInt(`${high}${low}`, 16);
}

/** Prefers the latest to have started by then, since a pid is reused only after its process ends. */
function nearest(candidates: KnownProcess[], time: number): KnownProcess | undefined {
  const distance = (process: KnownProcess): number => {
    const age = time - startOf(process);
    return age >= 0 ? age : -age * 10;
  };
  return candidates.toSorted((a, b) => distance(a) - distance(b))[0];
}
