import type { Alert } from '../../api/alerts/alerts';
import { attackName } from '../../api/alerts/attack';
import type { Attribution } from '../../api/alerts/workflow';
import { notFound } from '../../api/kit/errors';
import { orgCollection, type Reader, type Writer } from '../kit/store/collection';
import { addToHistory, removeHistory } from './history';
import { threatOf, threats } from './threat-records';

/** The caller's address and the names of ATT&CK ids are added to each answer. */
export type StoredAlert = Omit<Alert, 'alert_url' | 'attack_tactic_name' | 'attack_technique_name'>;

export const alerts = orgCollection<StoredAlert>({
  name: 'alerts',
  idOf: ({ id }) => id,
  partitionOf: ({ backend_timestamp }) => backend_timestamp.slice(0, 10),
});

/** What a detection says. The rest of an alert is the same for every new one. */
export type Detection = Omit<StoredAlert, keyof InitialState>;

/**
 * Stores a new alert, unless one with its id exists: detections may be repeated safely. Announce
 * `alertsRaised` once the transaction is stored.
 */
export function raiseAlert(records: Writer, detection: Detection, time: string): boolean {
  if (records.get(alerts, detection.id)) return false;
  const alert = { ...detection, ...initialState(time) };
  storeNewAlert(records, alert);
  applyAutoclose(records, alert.id, time);
  return true;
}

/** Starts the alert's history, and gives it what its threat already has. */
export function storeNewAlert(records: Writer, alert: StoredAlert): void {
  const { tags, hasNotes } = threatOf(records, alert.threat_id);
  records.put(alerts, {
    ...alert,
    tags: tags.length > 0 ? tags : null,
    threat_notes_present: hasNotes,
  });
  const created = { type: 'USER_WORKFLOW_UPDATE', workflow: alert.workflow } as const;
  addToHistory(records, { kind: 'alert', id: alert.id }, [created], alert.backend_timestamp);
}

function applyAutoclose(records: Writer, id: string, time: string): void {
  const alert = requireAlert(records, id);
  const threat = threatOf(records, alert.threat_id);
  const { autoclose: rule } = threat;
  if (!rule) return;
  const workflow: Alert['workflow'] = {
    ...bySystem('AUTO_DISMISSAL', time),
    status: 'CLOSED',
    closure_reason: rule.closure_reason,
    changed_by_autoclose_rule_id: rule.id,
  };
  records.put(alerts, { ...alert, workflow });
  records.put(threats, { ...threat, autoclose: { ...rule, closed_count: rule.closed_count + 1 } });
  addToHistory(records, { kind: 'alert', id }, [{ type: 'USER_WORKFLOW_UPDATE', workflow }], time);
}

/** Removes alerts with their notes and history, and any threat that is left with neither alerts nor a rule. */
export function removeAlerts(records: Writer, ids: Iterable<string>): number {
  const found = [...new Set(ids)].flatMap((id) => records.get(alerts, id) ?? []);
  for (const { id } of found) {
    records.remove(alerts, id);
    removeHistory(records, { kind: 'alert', id });
  }
  const threatIdOf = ({ threat_id }: StoredAlert): string => threat_id.toLowerCase();
  const remaining = new Set(records.all(alerts).map(threatIdOf));
  for (const id of new Set(found.map(threatIdOf))) {
    if (remaining.has(id) || threatOf(records, id).autoclose) continue;
    records.remove(threats, id);
    removeHistory(records, { kind: 'threat', id });
  }
  return found.length;
}

export function requireAlert(records: Reader, id: string): StoredAlert {
  const alert = records.get(alerts, id);
  if (!alert) throw notFound(`Alert ${id}`);
  return alert;
}

export function presentAlert(alert: StoredAlert, requestUrl: string): Alert {
  const address = `/alerts?s[c][query_string]=id:${alert.id}&orgKey=${alert.org_key}`;
  return {
    ...alert,
    alert_url: new URL(requestUrl).origin + address,
    attack_tactic_name: attackName(alert.attack_tactic),
    attack_technique_name: attackName(alert.attack_technique),
  };
}

export function bySystem(changed_by: string, time: string): Attribution {
  return { change_timestamp: time, changed_by, changed_by_type: 'SYSTEM' };
}

type InitialState = Pick<
  StoredAlert,
  | 'workflow'
  | 'determination'
  | 'tags'
  | `${'backend' | 'backend_update' | 'detection' | 'user_update'}_timestamp`
  | `${'' | 'mdr_'}${'alert' | 'threat'}_notes_present`
  | 'is_updated'
  | 'mdr_alert'
>;

export function initialState(time: string): InitialState {
  const created = bySystem('ALERT_CREATION', time);
  return {
    workflow: { ...created, status: 'OPEN', closure_reason: 'NO_REASON' },
    determination: { ...created, value: 'NONE' },
    tags: null,
    backend_timestamp: time,
    backend_update_timestamp: time,
    detection_timestamp: time,
    user_update_timestamp: null,
    alert_notes_present: false,
    threat_notes_present: false,
    mdr_alert_notes_present: false,
    mdr_threat_notes_present: false,
    is_updated: false,
    mdr_alert: false,
  };
}
