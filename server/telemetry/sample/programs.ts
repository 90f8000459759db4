import type { TypedActivity } from '../process-rows';

/** One run of a program. In its text, `{user}` stands for the device's user. */
export interface Run {
  path: string;
  args?: string;
  pid?: number;
  /** For a file that is not the usual one at its path. */
  binary?: { sha256: string; md5?: string; publisher?: string };
  /** Runs as the system account, not as the device's user. */
  asSystem?: boolean;
  /** Whether it and what it writes stay on the disk. An unsigned program does by default. */
  leavesFiles?: boolean;
  /** It is still running. */
  keepsRunning?: boolean;
  activity?: TypedActivity[];
  children?: Run[];
}

const SYSTEM32 = 'c:\\windows\\system32';
const OFFICE = 'c:\\program files\\microsoft office\\root\\office16';

export const USER_FOLDER = 'c:\\users\\{user}';
export const EXPLORER = 'c:\\windows\\explorer.exe';
export const POWERSHELL = `${SYSTEM32}\\windowspowershell\\v1.0\\powershell.exe`;

export function system32(name: string): string {
  return `${SYSTEM32}\\${name}.exe`;
}

export function office(name: string): string {
  return `${OFFICE}\\${name}.exe`;
}

export function connects(address: string, port: number, domain?: string): TypedActivity {
  return {
    event_type: 'netconn',
    netconn_action: 'ACTION_CONNECTION_CREATE',
    netconn_protocol: 'PROTO_TCP',
    netconn_inbound: false,
    netconn_remote_ipv4: address,
    netconn_remote_port: port,
    netconn_domain: domain,
  };
}

export function writes(filemod_name: string): TypedActivity {
  return { event_type: 'filemod', filemod_action: 'ACTION_FILE_CREATE', filemod_name };
}

export function setsValue(regmod_name: string): TypedActivity {
  return { event_type: 'regmod', regmod_action: 'ACTION_WRITE_VALUE', regmod_name };
}

export function loads(modload_name: string): TypedActivity {
  return { event_type: 'modload', modload_name };
}

export function opens(crossproc_name: string): TypedActivity {
  return {
    event_type: 'crossproc',
    crossproc_action: 'ACTION_OPEN_PROCESS_HANDLE',
    crossproc_name,
  };
}

/** The argument that PowerShell's `-EncodedCommand` takes. */
export function encoded(script: string): string {
  return Buffer.from(script, 'utf16le').toString('base64');
}
