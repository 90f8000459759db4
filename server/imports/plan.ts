import type { ImportSummary } from '../../api/jobs/payloads';
import { toIso } from '../../api/kit/time-range';
import { deviceForRecordedHost, devices } from '../inventory/devices';
import type { Reader, Writer } from '../kit/store/collection';
import { joinSpans, NO_SPAN, shiftSpan, type Span } from './host-log';
import { imports, type Plan } from './imports';
import type { Intake } from './ingest';

type Coverage = Pick<ImportSummary, 'devices' | 'time_span'>;

/** Gives each host its device, and settles the times. With `endAt`, the records are moved to end then. */
export function planImport(
  records: Writer,
  intake: Intake,
  endAt: number | undefined,
): { plan: Plan } & Coverage {
  if (intake.hosts.size === 0)
    return { plan: { hosts: [], shiftMs: 0 }, ...coverageOf(records, intake.overlaps) };

  const span = [...intake.hosts.values()].map((log) => log.span).reduce(joinSpans);
  const shiftMs = endAt === undefined ? 0 : endAt - span.end;
  // Container alerts name no host.
  const named = [...intake.hosts].filter(([key]) => key !== '');
  const hosts = named.map(([key, { name, os, clockCorrectionMs, span: seen }]) => {
    const { start: firstSeen, end: lastSeen } = toIsoSpan(shiftSpan(seen, shiftMs));
    const device = deviceForRecordedHost(records, { name, os, firstSeen, lastSeen });
    return { key, device, clockCorrectionMs };
  });
  // Only now, or the devices would be listed afresh for every host.
  for (const { device } of hosts) records.put(devices, device);
  return {
    plan: {
      hosts: hosts.map(({ device, ...host }) => ({ ...host, deviceId: device.id })),
      shiftMs,
    },
    devices: hosts.map(({ device: { id, name } }) => ({ id, name })),
    time_span: toIsoSpan(shiftSpan(span, shiftMs)),
  };
}

/** Records that are all stored already lie where their first import put them, which may have shifted them. */
function coverageOf(records: Reader, importIds: ReadonlySet<number>): Coverage {
  const summaries = [...importIds].flatMap((id) => records.get(imports, id)?.summary ?? []);
  const span = summaries
    .flatMap(({ time_span }) => time_span ?? [])
    .map(({ start, end }) => ({ start: Date.parse(start), end: Date.parse(end) }))
    .reduce(joinSpans, NO_SPAN);
  const byId = new Map(
    summaries.flatMap((summary) => summary.devices).map((device) => [device.id, device]),
  );
  return {
    devices: [...byId.values()],
    time_span: span.start <= span.end ? toIsoSpan(span) : undefined,
  };
}

function toIsoSpan({ start, end }: Span): { start: string; end: string } {
  return { start: toIso(start), end: toIso(end) };
}
