// Every shipper lays a Windows event out in its own way.
import { ecsFieldReader } from './ecs';
import { asObject, asText, fieldReader, parseObject, valueAt, type JsonObject } from './json';

export interface WindowsEvent {
  channel: string | undefined;
  eventId: string | undefined;
  host: string | undefined;
  loggedAt: unknown;
  /** An event field by Windows' name for it. Undefined if it is absent, blank or `-`. */
  field: (name: string) => string | undefined;
}

export function toWindowsEvent(record: JsonObject): WindowsEvent {
  const nested = asObject(record.Event) ?? record;
  const system = asObject(nested.System);
  if (system) return fromEvtxTool(system, nested.EventData);
  const winlog = asObject(record.winlog) ?? ('log_name' in record ? record : undefined);
  return winlog ? fromWinlogbeat(record, winlog) : fromFlat(record);
}

function fromEvtxTool(system: JsonObject, eventData: unknown): WindowsEvent {
  const created = system.TimeCreated_attributes ?? system.TimeCreated;
  const attributes = asObject(asObject(created)?.['#attributes'] ?? created);
  return {
    channel: asText(system.Channel),
    eventId: asText(asObject(system.EventID)?.['#text'] ?? system.EventID),
    host: asText(system.Computer),
    loggedAt: attributes ? (attributes.SystemTime ?? attributes['@SystemTime']) : created,
    field: fieldReader(namedData(eventData)),
  };
}

/** Tools that convert the XML blindly give a list of names and texts. */
function namedData(eventData: unknown): JsonObject {
  const data = asObject(eventData) ?? {};
  if (!Array.isArray(data.Data)) return data;
  const items = data.Data.map((item) => asObject(item) ?? {});
  return Object.fromEntries(
    items.map((item) => [String(asText(item['@Name'] ?? item.Name)), item['#text']]),
  );
}

function fromWinlogbeat(record: JsonObject, winlog: JsonObject): WindowsEvent {
  const eventId = asText(winlog.event_id ?? valueAt(record, 'event.code'));
  const original = fieldReader(asObject(winlog.event_data) ?? {});
  const moved = ecsFieldReader(record, eventId);
  return {
    channel: asText(winlog.channel ?? winlog.log_name),
    eventId,
    // Not `host.name`: that may name the collector.
    host: asText(winlog.computer_name),
    loggedAt: record['@timestamp'],
    field: (name) => original(name) ?? moved(name),
  };
}

function fromFlat(record: JsonObject): WindowsEvent {
  const header = fieldReader(record);
  // EvtxECmd keeps the event's own fields as JSON inside a string.
  const payload = typeof record.Payload === 'string' ? parseObject(record.Payload) : undefined;
  return {
    channel: header('Channel'),
    eventId: header('EventID'),
    // Not `host`: that names the collector.
    host: header('Hostname') ?? header('Computer'),
    loggedAt: header('@timestamp') ?? header('TimeCreated') ?? header('EventTime'),
    field: payload?.EventData ? fieldReader(namedData(payload.EventData)) : header,
  };
}
