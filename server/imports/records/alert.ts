import { readImportedAlert } from '../../alerts/imported';
import { mentionIn } from './forwarder';
import { asText, readTime, type JsonObject } from './json';
import { readOs, type Reading } from './sighting';

export function isAlert(record: JsonObject): boolean {
  return 'backend_timestamp' in record && 'severity' in record;
}

/** A v7 alert. Its process becomes a row too, so that the alert leads somewhere. */
export function readAlert(record: JsonObject): Reading {
  const header = {
    channel: 'Alerts',
    eventId: asText(record.type)?.slice(0, 100),
    host: asText(record.device_name),
    os: readOs(asText(record.device_os)),
  };
  const outcome = readImportedAlert(record, '');
  if ('problem' in outcome) return { ...header, leftOut: outcome.problem };
  const [process, parent] = [mentionIn(record, 'process'), mentionIn(record, 'parent')];
  return {
    ...header,
    time: readTime(record.first_event_timestamp) ?? readTime(record.backend_timestamp),
    statement: { kind: 'alerted', alert: record, process, parent },
  };
}
