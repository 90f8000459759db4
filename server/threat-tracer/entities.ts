// How each kind of record is named in a graph.
import { hexToIpv6, addressToHex, isIpv4 } from '../../api/query/addresses';
import type { ProcessRow } from '../../api/query/telemetry-fields';
import { MAX_LABEL_LENGTH, type NamedEntity } from '../../api/threat-tracer/content';
import type { StoredAlert } from '../alerts/alerts';
import { fileNameOf, wellFormed } from '../kit/text';

type Maybe = NamedEntity | undefined;

const HASH_DIGITS_SHOWN = 12;

function named(
  type: NamedEntity['type'],
  id: string,
  label: string,
  caption?: string,
): NamedEntity {
  const clip = (text: string): string => wellFormed(text.slice(0, MAX_LABEL_LENGTH));
  return {
    type,
    entity_id: id,
    label: clip(label || id),
    ...(caption && { caption: clip(caption) }),
  };
}

export function deviceEntity({
  device_id: id,
  device_name: name,
}: {
  device_id?: number | string;
  device_name?: string;
}): Maybe {
  return id ? named('DEVICE', String(id), name ?? '') : undefined;
}

type ProcessFacts = Pick<ProcessRow, 'process_name' | 'device_name'> & { process_guid?: string };

export function processEntity({ process_guid, process_name, device_name }: ProcessFacts): Maybe {
  if (!process_guid) return undefined;
  return named('PROCESS', process_guid, fileNameOf(process_name ?? ''), device_name);
}

export function alertEntity(alert: StoredAlert): NamedEntity {
  const { id, report_name, reason, device_name, severity } = alert;
  return { ...named('ALERT', id, report_name ?? reason, device_name), severity };
}

/** `account` may begin with its domain and a backslash. */
export function userEntity(account: string | undefined): Maybe {
  if (!account) return undefined;
  const { domain, name } = splitAccount(account);
  return named('USER', account.toLowerCase(), name, domain);
}

export function splitAccount(account: string): { domain?: string; name: string } {
  const at = account.lastIndexOf('\\');
  return at < 0 ? { name: account } : { domain: account.slice(0, at), name: account.slice(at + 1) };
}

/** A program, known by its hash. */
export function binaryEntity(sha256: string | undefined, path: string | undefined): Maybe {
  if (!sha256) return undefined;
  const digits = `${sha256.slice(0, HASH_DIGITS_SHOWN)}…`;
  return named('FILE', sha256.toLowerCase(), path ? fileNameOf(path) : digits, path && digits);
}

/** A file that was written, of which only the path is recorded. */
export function pathEntity(path: string | undefined): Maybe {
  if (!path) return undefined;
  const name = fileNameOf(path);
  return named('FILE', path, name, path.slice(0, -name.length));
}

/** An IPv6 address can be written in many ways, and must still be one node. */
export function addressEntity(text: string | undefined): Maybe {
  const hex = text && addressToHex(text);
  if (!text || !hex) return undefined;
  const address = isIpv4(text) ? text : hexToIpv6(hex);
  return named('ADDRESS', address, address);
}

export function domainEntity(name: string | undefined): Maybe {
  return name ? named('DOMAIN', name.toLowerCase(), name.toLowerCase()) : undefined;
}
