import type { Alert } from '../../api/alerts/alerts';
import type { Attribution, HistoryEntry } from '../../api/alerts/workflow';
import { notFound } from '../../api/kit/errors';
import { orgCollection, type Reader, type Writer } from '../kit/store/collection';

/** `alert_url` depends on the address the caller used, so it is added to each answer. */
export type StoredAlert = Omit<Alert, 'alert_url'>;

interface AlertHistory {
  alertId: string;
  /** The alert's `backend_timestamp`. */
  raisedAt: string;
  entries: HistoryEntry[];
}

export const alerts = orgCollection<StoredAlert>({
  name: 'alerts',
  idOf: ({ id }) => id,
  partitionOf: ({ backend_timestamp }) => backend_timestamp.slice(0, 10),
});

const histories = orgCollection<AlertHistory>({
  name: 'alert-histories',
  idOf: ({ alertId }) => alertId,
  partitionOf: ({ raisedAt }) => raisedAt.slice(0, 10),
});

/** What a detection says. The rest of an alert is the same for every new one. */
export type Detection = Omit<StoredAlert, keyof InitialState>;

/** Stores a new alert, unless one with its id exists: detections may be repeated safely. */
export function raiseAlert(records: Writer, detection: Detection, time: string): boolean {
  if (records.get(alerts, detection.id)) return false;
  const alert = records.put(alerts, { ...detection, ...initialState(time) });
  addToHistory(records, alert, [{ type: 'USER_WORKFLOW_UPDATE', workflow: alert.workflow }]);
  return true;
}

export function requireAlert(records: Reader, id: string): StoredAlert {
  const alert = records.get(alerts, id);
  if (!alert) throw notFound(`Alert ${id}`);
  return alert;
}

export function historyOf(records: Reader, { id }: StoredAlert): HistoryEntry[] {
  return records.get(histories, id)?.entries ?? [];
}

export function addToHistory(records: Writer, alert: StoredAlert, added: HistoryEntry[]): void {
  const entries = [...historyOf(records, alert), ...added];
  records.put(histories, { alertId: alert.id, raisedAt: alert.backend_timestamp, entries });
}

export function presentAlert(alert: StoredAlert, requestUrl: string): Alert {
  const address = `/alerts?s[c][query_string]=id:${alert.id}&orgKey=${alert.org_key}`;
  return { ...alert, alert_url: new URL(requestUrl).origin + address };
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

function initialState(time: string): InitialState {
  const created: Attribution = {
    change_timestamp: time,
    changed_by: 'ALERT_CREATION',
    changed_by_type: 'SYSTEM',
  };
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
