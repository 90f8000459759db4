import { MAX_TAGS, REMEDIATION_STATES, type AutocloseRule } from '../../api/alerts/threats';
import { CLOSURE_REASONS, type Attribution } from '../../api/alerts/workflow';
import { badRequest, notFound } from '../../api/kit/errors';
import { uuidOf } from '../kit/hashing';
import type { Reader, Writer } from '../kit/store/collection';
import { alerts, type StoredAlert } from './alerts';
import { addToHistory, type Subject } from './history';
import { threatOf, threats, type Threat } from './threat-records';

function alertsOfThreat(records: Reader, threatId: string): StoredAlert[] {
  const id = threatId.toLowerCase();
  return records.all(alerts).filter(({ threat_id }) => threat_id.toLowerCase() === id);
}

export function requireThreat(records: Reader, id: string): Subject {
  const isKnown = records.get(threats, id.toLowerCase()) ?? alertsOfThreat(records, id)[0];
  if (!isKnown) throw notFound(`Threat ${id}`);
  return { kind: 'threat', id };
}

/** Each alert repeats its threat's tags and whether it has notes, so that both can be searched. */
export function changeThreat(
  records: Writer,
  id: string,
  change: Partial<Pick<Threat, 'tags' | 'hasNotes'>>,
  time: string,
): void {
  const { tags, hasNotes } = records.put(threats, { ...threatOf(records, id), ...change });
  for (const alert of alertsOfThreat(records, id)) {
    if (!change.tags && alert.threat_notes_present === hasNotes) continue;
    records.put(alerts, {
      ...alert,
      tags: tags.length > 0 ? tags : null,
      threat_notes_present: hasNotes,
      user_update_timestamp: time,
    });
  }
}

/** Tags that differ only in case are one tag. */
export function uniteTags(...lists: readonly string[][]): string[] {
  const all = lists.flat();
  return all.filter((tag, index) => all.findIndex((other) => isSameTag(tag, other)) === index);
}

function isSameTag(one: string, other: string): boolean {
  return one.toLowerCase() === other.toLowerCase();
}

export function addTags(records: Writer, id: string, wanted: string[], by: Attribution): string[] {
  const subject = requireThreat(records, id);
  const before = threatOf(records, id).tags;
  const tags = uniteTags(before, wanted);
  if (tags.length === before.length) return tags;
  if (tags.length > MAX_TAGS) {
    throw badRequest('TOO_MANY_TAGS', `A threat has at most ${MAX_TAGS} tags.`, { field: 'tags' });
  }
  const change = { ...by, tags: tags.slice(before.length) };
  changeThreat(records, id, { tags }, by.change_timestamp);
  addToHistory(records, subject, [{ type: 'TAGS_ADDED', change }], by.change_timestamp);
  return tags;
}

export function removeTag(
  records: Writer,
  id: string,
  unwanted: string,
  by: Attribution,
): string[] {
  const subject = requireThreat(records, id);
  const before = threatOf(records, id).tags;
  const tags = before.filter((tag) => !isSameTag(tag, unwanted));
  if (tags.length === before.length) return tags;
  const change = { ...by, tags: [unwanted] };
  changeThreat(records, id, { tags }, by.change_timestamp);
  addToHistory(records, subject, [{ type: 'TAGS_REMOVED', change }], by.change_timestamp);
  return tags;
}

interface AutocloseRequest {
  state: 'OPEN' | 'DISMISSED';
  remediation_state?: string;
  comment?: string;
}

export function changeAutoclose(
  records: Writer,
  id: string,
  request: AutocloseRequest,
  by: Attribution,
): void {
  const subject = requireThreat(records, id);
  const { autoclose: earlier, ...threat } = threatOf(records, id);
  const time = by.change_timestamp;
  if (request.state === 'OPEN') {
    if (!earlier) return;
    records.put(threats, threat);
    return addToHistory(records, subject, [{ type: 'AUTOCLOSE_REMOVED', change: by }], time);
  }
  const remediation = request.remediation_state?.toLowerCase() ?? '';
  const autoclose = {
    ...by,
    id: earlier?.id ?? uuidOf(threat.id, time),
    closure_reason:
      CLOSURE_REASONS.find((reason) => REMEDIATION_STATES[reason] === remediation) ?? 'NO_REASON',
    comment: request.comment ?? '',
    closed_count: earlier?.closed_count ?? 0,
  };
  records.put(threats, { ...threat, autoclose });
  addToHistory(records, subject, [{ type: 'AUTOCLOSE_ADDED', change: by }], time);
}

export function autocloseRules(records: Reader, threatId?: string): AutocloseRule[] {
  const wanted = threatId === undefined ? records.all(threats) : [threatOf(records, threatId)];
  const rules = wanted.flatMap(({ id, autoclose }) =>
    autoclose ? [{ ...autoclose, threat_id: id }] : [],
  );
  if (rules.length === 0) return [];
  const reasons = new Map(
    records.all(alerts).map(({ threat_id, reason }) => [threat_id.toLowerCase(), reason]),
  );
  return rules
    .map((rule) => ({ ...rule, reason: reasons.get(rule.threat_id) }))
    .toSorted((a, b) => b.change_timestamp.localeCompare(a.change_timestamp));
}
