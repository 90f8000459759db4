import { readTime } from './json';
import { LOGON_READERS } from './logons';
import { SECURITY_READERS } from './security';
import { SKIP_REASONS, type Reading, type Statement } from './sighting';
import { SYSMON_READERS } from './sysmon';
import type { WindowsEvent } from './windows-layouts';

interface Channel {
  name: string;
  os: Reading['os'];
  readers: Partial<Record<number, (event: WindowsEvent) => Statement>>;
}

/** An event id means nothing without its channel, whose case shippers change. */
const CHANNELS = new Map<string, Channel>([
  [
    'microsoft-windows-sysmon/operational',
    { name: 'Sysmon', os: 'WINDOWS', readers: SYSMON_READERS },
  ],
  ['linux-sysmon/operational', { name: 'Sysmon for Linux', os: 'LINUX', readers: SYSMON_READERS }],
  [
    'security',
    { name: 'Security', os: 'WINDOWS', readers: { ...SECURITY_READERS, ...LOGON_READERS } },
  ],
]);

export function readWindowsEvent(event: WindowsEvent): Reading {
  const { host, channel: written, eventId = '', field } = event;
  if (!written || !host || !/^\d{1,6}$/.test(eventId)) return { leftOut: SKIP_REASONS.unknown };
  const { name: channel = written, os, readers } = CHANNELS.get(written.toLowerCase()) ?? {};

  // Falling back on the log's own time could put the record hours from its neighbours.
  const happenedAt = readTime(field('UtcTime'));
  if (field('UtcTime') && !happenedAt)
    return { host, channel, eventId, leftOut: SKIP_REASONS.badUtcTime };
  const loggedAt = readTime(event.loggedAt);
  const statement = readers?.[Number(eventId)]?.(event);
  return {
    host,
    os,
    channel,
    eventId,
    time: happenedAt ?? loggedAt,
    isLoggedTime: happenedAt === undefined,
    clockError: happenedAt && loggedAt && happenedAt - loggedAt,
    statement,
    leftOut: statement
      ? undefined
      : `${channel.slice(0, 100)} event ${eventId} is kept only as a record`,
  };
}
