// Alerts from a user's v7 file. Such files are untidy: "null" for nothing, "false" for false.
import type { z } from 'zod';
import { alert as alertSchema } from '../../api/alerts/alerts';
import { determination, workflow } from '../../api/alerts/workflow';
import { parseTime, toIso } from '../../api/kit/time-range';
import { sha256 } from '../kit/hashing';
import type { Writer } from '../kit/store/collection';
import { alerts, initialState, storeNewAlert, type StoredAlert } from './alerts';
import { threatOf } from './threat-records';
import { changeThreat, uniteTags } from './threats';

type Fields = Record<string, unknown>;

/** Without what the server adds to each answer. */
const storedAlert = alertSchema.omit({
  alert_url: true,
  attack_tactic_name: true,
  attack_technique_name: true,
});

const REQUIRED = ['id', 'type', 'severity', 'backend_timestamp'] as const;
const ALERT_ID = /^[\w-]{1,100}$/;
const FOUR_DIGIT_YEAR = /^\d{4}-/;

/** The alert in a record, or what keeps it from being one. Unreadable optional fields are left out. */
export function readImportedAlert(
  record: Fields,
  orgKey: string,
  shiftMs = 0,
): { alert: StoredAlert } | { problem: string } {
  const read = readFields(record, storedAlert.shape, shiftMs);
  const missing = REQUIRED.find((name) => read[name] === undefined);
  if (missing) return { problem: `The alert has no readable ${missing}` };
  const [id, time] = [String(read.id), String(read.backend_timestamp)];
  if (!ALERT_ID.test(id)) return { problem: 'The alert has no readable id' };

  const initial = initialState(time);
  const alert = storedAlert.parse({
    ...initial,
    reason: 'Imported alert',
    reason_code: '',
    threat_id: sha256(id).slice(0, 32),
    primary_event_id: '',
    policy_applied: 'NOT_APPLIED',
    run_state: 'UNKNOWN',
    sensor_action: 'ALLOW',
    first_event_timestamp: time,
    last_event_timestamp: time,
    ...read,
    workflow: { ...initial.workflow, ...readFields(record.workflow, workflow.shape, shiftMs) },
    determination: {
      ...initial.determination,
      ...readFields(record.determination, determination.shape, shiftMs),
    },
    org_key: orgKey,
    data_origin: 'IMPORTED',
    // The file does not hold the notes.
    alert_notes_present: false,
    mdr_alert_notes_present: false,
    mdr_threat_notes_present: false,
  });
  return { alert };
}

/** Stores the alert as it was, unless its id is taken. No autoclose rule applies to it. */
export function storeImportedAlert(records: Writer, alert: StoredAlert): boolean {
  if (records.get(alerts, alert.id)) return false;
  const known = threatOf(records, alert.threat_id).tags;
  const tags = uniteTags(known, alert.tags ?? []);
  if (tags.length > known.length)
    changeThreat(records, alert.threat_id, { tags }, alert.backend_timestamp);
  storeNewAlert(records, alert);
  return true;
}

function readFields(source: unknown, shape: Record<string, z.ZodType>, shiftMs: number): Fields {
  if (typeof source !== 'object' || source === null) return {};
  const entries = Object.entries(shape).flatMap(([name, schema]): [string, unknown][] => {
    const value: unknown = Reflect.get(source, name);
    if (value == null || value === '' || value === 'null') return [];
    const candidates = name.endsWith('timestamp') ? timeReadings(value, shiftMs) : readings(value);
    const fitting = candidates
      .map((candidate) => schema.safeParse(candidate))
      .find(({ success }) => success);
    return fitting ? [[name, fitting.data]] : [];
  });
  return Object.fromEntries(entries);
}

function readings(value: unknown): unknown[] {
  if (typeof value !== 'string') return [value];
  const asFlag = ['true', 'false'].includes(value) ? [value === 'true'] : [];
  return [value, ...asFlag, Number(value), [value]];
}

function timeReadings(value: unknown, shiftMs: number): string[] {
  const time = typeof value === 'string' ? parseTime(value) + shiftMs : Number.NaN;
  return Number.isNaN(time) ? [] : [toIso(time)].filter((iso) => FOUR_DIGIT_YEAR.test(iso));
}
