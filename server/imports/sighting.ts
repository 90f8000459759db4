// What a record says about processes, in terms that no longer depend on its channel.
import { addressToHex, isIpv4 } from '../../api/query/addresses';
import type { ProcessRow } from '../../api/query/telemetry-fields';
import type { TypedActivity } from '../telemetry/process-rows';
import type { WindowsRecord } from './windows-record';

/** A record's way of naming a process. Any part may be missing. */
export interface Mention {
  guid?: string;
  pid?: number;
  /** In lower case. */
  image?: string;
  /** Whatever else the record knows of it. */
  facts?: Partial<ProcessRow>;
}

export type CreationSource = 'SYSMON' | 'SECURITY';

export type Statement =
  | { kind: 'created'; source: CreationSource; process: Mention; parent: Mention }
  | { kind: 'ended'; process: Mention }
  | { kind: 'acted'; process: Mention; activity: TypedActivity; target?: Mention };

export type Sighting = Statement & { recordId: string; host: string; time: number };

export type RecordReader = (record: WindowsRecord) => Statement;

export function isIdentifiable({ guid, pid, image }: Mention): boolean {
  return guid !== undefined || (pid !== undefined && image !== undefined);
}

/** Sysmon writes numbers in decimal, and the Security log in hex. */
export function readNumber(text: string | undefined): number | undefined {
  return text && /^(?:\d{1,10}|0x[\da-f]{1,8})$/i.test(text) ? Number(text) : undefined;
}

export function listOf(value: string | undefined): string[] | undefined {
  return value === undefined ? undefined : [value];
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
    netconn_protocol: protocol && `PROTO_${protocol.toUpperCase()}`,
    netconn_inbound: isInbound,
    netconn_local_ipv4: localV4,
    netconn_local_ipv6: localV6,
    netconn_local_port: readNumber(local.port),
    netconn_remote_ipv4: remoteV4,
    netconn_remote_ipv6: remoteV6,
    netconn_remote_port: readNumber(remote.port),
  };
}

function byFamily(address: string | undefined): [ipv4?: string, ipv6?: string] {
  if (address === undefined || !addressToHex(address)) return [];
  return isIpv4(address) ? [address] : [undefined, address.toLowerCase()];
}
