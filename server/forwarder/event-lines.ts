// A process and its events, as the lines that consumers of a data forwarder expect.
import type { EventRow, ProcessRow } from '../../api/query/telemetry-fields';
import { ADDED_IN_1_1, type Line } from './schemas';

const DETAILS: Partial<Record<string, (event: EventRow) => Line>> = {
  filemod: ({ filemod_action, filemod_name }) => ({
    ...typed('filemod', filemod_action),
    filemod_name,
  }),
  regmod: ({ regmod_action, regmod_name }) => ({ ...typed('regmod', regmod_action), regmod_name }),
  crossproc: ({ crossproc_action, crossproc_name }) => ({
    ...typed('crossproc', crossproc_action ?? 'ACTION_OPEN_PROCESS_HANDLE'),
    crossproc_action,
    crossproc_name,
  }),
  modload: ({ modload_name, modload_md5, modload_sha256 }) => ({
    ...typed('moduleload', 'ACTION_LOAD_MODULE'),
    modload_name,
    modload_md5,
    modload_sha256,
  }),
  scriptload: ({ scriptload_name, scriptload_content, fileless_scriptload_cmdline }) => ({
    ...typed(
      fileless_scriptload_cmdline ? 'fileless_scriptload' : 'scriptload',
      'ACTION_LOAD_SCRIPT',
    ),
    scriptload_name,
    scriptload_content,
    fileless_scriptload_cmdline,
  }),
  netconn: (event) => ({
    ...typed('netconn', event.netconn_action),
    remote_ip: event.netconn_remote_ipv4 ?? event.netconn_remote_ipv6,
    remote_port: event.netconn_remote_port,
    local_ip: event.netconn_local_ipv4 ?? event.netconn_local_ipv6,
    local_port: event.netconn_local_port,
    netconn_domain: event.netconn_domain,
    netconn_protocol: event.netconn_protocol,
    netconn_inbound: event.netconn_inbound,
  }),
};

/** A child's start is its own first line, so its parent's `childproc` event is not repeated. */
export function linesOf(
  process: ProcessRow,
  events: readonly EventRow[],
  orgKey: string,
  version: string,
): Line[] {
  const { process_start_time: start, process_end_time: end, device_timestamp } = process;
  const line = (time: string, own: Line): Line => {
    const whole = {
      ...deviceOf(process, orgKey),
      sensor_action: 'ACTION_ALLOW',
      ...own,
      device_timestamp: formatTime(time),
    };
    return version === '1.0.0'
      ? Object.fromEntries(Object.entries(whole).filter(([name]) => !ADDED_IN_1_1.includes(name)))
      : whole;
  };
  const actor = actorOf(process);

  const first =
    start && process.parent_guid
      ? creationOf(process)
      : { ...actor, ...typed('procstart', 'ACTION_PROCESS_DISCOVERED') };
  const middle = events.flatMap((event) => {
    const details = DETAILS[event.event_type ?? '']?.(event);
    const isBlocked = /BLOCK|DENY|TERMINATE/.test(event.sensor_action ?? '');
    return details
      ? [
          line(event.event_timestamp, {
            ...actor,
            ...details,
            ...(isBlocked && { sensor_action: 'ACTION_BLOCK' }),
          }),
        ]
      : [];
  });
  const process_duration =
    start && end ? Math.round((Date.parse(end) - Date.parse(start)) / 1000) : undefined;
  const last = end
    ? [line(end, { ...actor, ...typed('procend', 'ACTION_PROCESS_TERMINATE'), process_duration })]
    : [];
  return [line(start ?? device_timestamp, first), ...middle, ...last];
}

function typed(type: string, action: string | undefined): Line {
  return { type: `endpoint.event.${type}`, action };
}

function deviceOf(process: ProcessRow, org_key: string): Line {
  const {
    device_name,
    device_os,
    device_group,
    device_policy,
    device_external_ip,
    device_internal_ip,
  } = process;
  return {
    schema: 1,
    org_key,
    event_origin: 'EDR',
    backend_timestamp: formatTime(process.backend_timestamp ?? process.device_timestamp),
    device_id: process.device_id?.toString(),
    device_name,
    device_os,
    device_group,
    device_policy,
    device_external_ip,
    device_internal_ip,
  };
}

function actorOf(process: ProcessRow): Line {
  const { process_guid, process_hash, process_terminated, process_integrity_level } = process;
  const reputation = process.process_effective_reputation;
  const state = process.process_publisher_state?.join(' | ');
  return {
    process_guid,
    process_hash,
    process_terminated,
    process_integrity_level,
    process_pid: process.process_pid?.[0],
    process_path: process.process_name,
    process_cmdline: process.process_cmdline?.[0],
    process_username: process.process_username?.[0],
    process_reputation:
      reputation && `REP_${reputation === 'TRUSTED_WHITE_LIST' ? 'WHITE' : reputation}`,
    process_publisher: process.process_publisher?.map((name) => ({ name, state })),
    ...parentAs('parent', process),
  };
}

/** Here the parent is the one that acts. */
function creationOf(child: ProcessRow): Line {
  return {
    ...typed('procstart', 'ACTION_CREATE_PROCESS'),
    ...parentAs('process', child),
    childproc_guid: child.process_guid,
    childproc_name: child.process_name,
    childproc_pid: child.process_pid?.[0],
    childproc_hash: child.process_hash,
    childproc_username: child.process_username?.[0],
    target_cmdline: child.process_cmdline?.[0],
  };
}

function parentAs(role: 'parent' | 'process', child: ProcessRow): Line {
  return {
    [`${role}_guid`]: child.parent_guid,
    [`${role}_pid`]: child.parent_pid,
    [`${role}_path`]: child.parent_name,
    [`${role}_cmdline`]: child.parent_cmdline,
    [`${role}_hash`]: child.parent_hash,
  };
}

function formatTime(iso: string): string {
  return iso.replace('T', ' ').replace('Z', ' +0000 UTC');
}
