// What a record says, in terms that no longer depend on its format.
import type { Device } from '../../../api/inventory/devices';
import { addressToHex, isIpv4 } from '../../../api/query/addresses';
import type { AuthEventRow } from '../../../api/query/auth-fields';
import type { ProcessRow } from '../../../api/query/telemetry-fields';
import type { TypedActivity } from '../../telemetry/process-rows';
import { readNumber, type JsonObject } from './json';

/** A record's way of naming a process. Any part may be missing. */
export interface Mention {
  guid?: string;
  pid?: number;
  /** In lower case. */
  image?: string;
  /** Whatever else the record knows of it. */
  facts?: Partial<ProcessRow>;
}

/** A sensor's account of a creation is trusted over the Security log's. */
export const CREATION_SOURCES = ['SYSMON', 'FORWARDER', 'SECURITY'] as const;
export type CreationSource = (typeof CREATION_SOURCES)[number];

export type Statement = { process: Mention; parent?: Mention } & (
  | { kind: 'created'; source: CreationSource }
  | { kind: 'seen' | 'ended' }
  | { kind: 'acted'; activity: TypedActivity; target?: Mention }
  | { kind: 'authenticated'; logon: Partial<AuthEventRow> }
  | { kind: 'alerted'; alert: JsonObject }
);

export type Sighting = Statement & { recordId: string; time: number };

/** One record, read. It has either a statement or the reason that it has none. */
export interface Reading {
  host?: string;
  os?: Device['os'];
  channel?: string;
  eventId?: string;
  /** Absent when the record is broken. */
  time?: number;
  /** `time` is the log's own, which some shippers write in local time despite a `Z`. */
  isLoggedTime?: boolean;
  /** For a record that has both, how far its true time is from the log's. */
  clockError?: number;
  statement?: Statement;
  leftOut?: string;
}

export const SKIP_REASONS = {
  notJson: 'It is not a JSON object',
  notXml: 'It is not a whole <Event> element',
  tooLong: 'It is longer than 1 MB',
  unknown: 'It has no channel, event id or host name',
  noTime: 'It has no readable time',
  badUtcTime: 'UtcTime is not written as 2030-01-31 09:00:00.000',
  noProcess: 'It does not say which process it is about',
} as const;

export function isIdentifiable(mention: Mention | undefined): mention is Mention {
  const { guid, pid, image } = mention ?? {};
  return guid !== undefined || (pid !== undefined && image !== undefined);
}

interface Endpoint {
  address: string | undefined;
  port: string | undefined;
}

export function connection(
  protocol: string | undefined,
  isInbound: boolean,
  { local, remote }: { local: Endpoint; remote: Endpoint },
): TypedActivity {
  const [localV4, localV6] = byFamily(local.address);
  const [remoteV4, remoteV6] = byFamily(remote.address);
  return {
    event_type: 'netconn',
    netconn_action: 'ACTION_CONNECTION_CREATE',
    netconn_protocol: protocol && `PROTO_${protocol.toUpperCase().replace(/^PROTO_/, '')}`,
    netconn_inbound: isInbound,
    netconn_local_ipv4: localV4,
    netconn_local_ipv6: localV6,
    netconn_local_port: readNumber(local.port),
    netconn_remote_ipv4: remoteV4,
    netconn_remote_ipv6: remoteV6,
    netconn_remote_port: readNumber(remote.port),
  };
}

export function byFamily(written: string | undefined): [ipv4?: string, ipv6?: string] {
  const address = written?.replace(/^::ffff:(?=\d+\.)|%\w+$/gi, '');
  if (address === undefined || !addressToHex(address)) return [];
  return isIpv4(address) ? [address] : [undefined, address.toLowerCase()];
}

export function readOs(text: string | undefined): Device['os'] | undefined {
  return (['WINDOWS', 'MAC', 'LINUX'] as const).find((os) => os === text?.toUpperCase());
}
