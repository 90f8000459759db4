// A process's relatives.
import { MAX_RELATIVES } from '../../api/investigate/process-tree';
import { processCatalogue, type ProcessRow } from '../../api/query/telemetry-fields';
import { keywordIn, requireField } from '../kit/search/request';
import type { OrgTelemetry } from '../kit/telemetry';
import { SUBJECTS } from './subjects';

const MAX_GENERATIONS = 50;
const MAX_DESCENDANTS = 2000;

const PARENT = requireField(processCatalogue, 'parent_guid');

/** A row that lacks a field sorts last, so tagged processes are never the ones cut off. */
const TAGGED_FIRST = ['alert_id', 'watchlist_hit', 'device_timestamp'].map((name) => ({
  field: requireField(processCatalogue, name),
  descending: true,
}));

export type Relative = ProcessRow & {
  has_children: boolean;
  num_children: number;
  hits: boolean;
  inferred: boolean;
};

type Member = ProcessRow & { inferred?: true };

export interface Family {
  process: Relative;
  ancestors: Relative[];
  siblings: Relative[];
  children: Relative[];
}

export class Genealogist {
  constructor(
    private readonly telemetry: OrgTelemetry,
    private readonly signal: AbortSignal,
  ) {}

  async familyOf(guid: string, childrenOnly = false): Promise<Family | undefined> {
    const children = await this.find('parent_guid', [guid], MAX_RELATIVES);
    const [stored] = await this.find('process_guid', [guid], 1);
    const process = stored ?? (children[0] && parentAsToldBy(children[0]));
    if (!process) return undefined;

    const ancestors = childrenOnly ? [] : await this.ancestorsOf(process);
    const brood = ancestors[0]
      ? await this.find('parent_guid', [ancestors[0].process_guid], MAX_RELATIVES)
      : [];
    const siblings = brood.filter(({ process_guid }) => process_guid !== process.process_guid);
    const describe = await this.describer([process, ...ancestors, ...siblings, ...children]);
    return {
      process: describe(process),
      ancestors: ancestors.map(describe),
      siblings: siblings.map(describe),
      children: children.map(describe),
    };
  }

  /** Generation by generation, so that a limit cuts off the most distant. */
  async descendantsOf(root: ProcessRow): Promise<Relative[]> {
    const found = new Map([[root.process_guid, root]]);
    let parents = [root.process_guid];
    for (let depth = 0; depth < MAX_GENERATIONS && parents.length > 0; depth++) {
      const generation = await this.find('parent_guid', parents, MAX_DESCENDANTS + 1 - found.size);
      parents = generation
        .map(({ process_guid }) => process_guid)
        .filter((guid) => !found.has(guid));
      for (const process of generation) found.set(process.process_guid, process);
    }
    found.delete(root.process_guid);
    return [...found.values()].map(await this.describer([...found.values()]));
  }

  /** A recording with reused ids can make a process its own ancestor. */
  private async ancestorsOf(process: ProcessRow): Promise<Member[]> {
    const line: Member[] = [process];
    for (let child = process; child.parent_guid && line.length <= MAX_GENERATIONS;) {
      const guid = child.parent_guid;
      if (line.some(({ process_guid }) => process_guid === guid)) break;
      const [stored] = await this.find('process_guid', [guid], 1);
      child = stored ?? parentAsToldBy(child);
      line.push(child);
    }
    return line.slice(1);
  }

  private find(field: string, guids: string[], rows: number): Promise<ProcessRow[]> {
    const condition = keywordIn(processCatalogue, field, guids);
    const fields = SUBJECTS.processes.defaultFields;
    return this.telemetry.processes.select(
      { condition, sort: TAGGED_FIRST, rows, fields },
      this.signal,
    );
  }

  private async describer(members: Member[]): Promise<(member: Member) => Relative> {
    const guids = members.map(({ process_guid }) => process_guid);
    const condition = keywordIn(processCatalogue, 'parent_guid', guids);
    const counts = await this.telemetry.processes.countValues(
      condition,
      PARENT,
      guids.length,
      this.signal,
    );
    const childCounts = new Map(counts.map(({ value, total }) => [value, total]));
    return (member) => ({
      ...member,
      has_children: childCounts.has(member.process_guid),
      num_children: childCounts.get(member.process_guid) ?? 0,
      hits: (member.alert_id ?? member.watchlist_hit) !== undefined,
      inferred: member.inferred ?? false,
    });
  }
}

function parentAsToldBy(child: ProcessRow): Member {
  const { device_id, device_name, device_os, device_timestamp, data_origin, parent_hash } = child;
  return {
    inferred: true,
    process_guid: child.parent_guid ?? '',
    process_name: child.parent_name,
    process_pid: child.parent_pid === undefined ? undefined : [child.parent_pid],
    process_cmdline: child.parent_cmdline === undefined ? undefined : [child.parent_cmdline],
    process_hash: parent_hash,
    process_sha256: parent_hash?.find(({ length }) => length === 64),
    device_id,
    device_name,
    device_os,
    device_timestamp,
    data_origin,
  };
}
