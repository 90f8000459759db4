// How the telemetry's fields and values read.
import type { Facet } from '../../api/kit/search';
import type { FieldWords } from '../kit/field-words';
import { enumToWords, fileName } from '../kit/format';
import { describeOrigin } from '../kit/values';
import { investigateMessages } from './messages';

const { labels, panel } = investigateMessages;

function wordsFrom(
  known: Record<string, string>,
  otherwise = enumToWords,
): (value: string) => string {
  const words = new Map(Object.entries(known));
  return (value) => words.get(value) ?? otherwise(value);
}

export const describeEventType = wordsFrom({
  childproc: 'Child process',
  crossproc: 'Process access',
  filemod: 'File change',
  modload: 'Module load',
  netconn: 'Network',
  regmod: 'Registry change',
  scriptload: 'Script load',
});

export const describeSystem = wordsFrom({ MAC: 'macOS' });

export const describeObservationType = wordsFrom({
  CB_ANALYTICS: 'Analytics',
  TAU_INTELLIGENCE: 'Threat intelligence',
  HOST_BASED_FIREWALL: 'Firewall',
  INTRUSION_DETECTION_SYSTEM: 'Intrusion detection',
  NETWORK_TRAFFIC_ANALYSIS: 'Traffic analysis',
});

export const describeAuthAction = wordsFrom({
  LOGON_SUCCESS: 'Logged on',
  LOGOFF_SUCCESS: 'Logged off',
});

export const describeLogonType = wordsFrom(
  {
    0: 'System',
    2: 'Interactive',
    3: 'Network',
    4: 'Batch',
    5: 'Service',
    7: 'Unlock',
    8: 'Network cleartext',
    9: 'New credentials',
    10: 'Remote interactive',
    11: 'Cached interactive',
  },
  (number) => `Type ${number}`,
);

export const describeReputation = wordsFrom({
  TRUSTED_WHITE_LIST: 'Trusted',
  COMMON_WHITE_LIST: 'Common',
  ADAPTIVE_WHITE_LIST: 'Adaptively approved',
  COMPANY_WHITE_LIST: 'Approved by your organisation',
  COMPANY_BLACK_LIST: 'Banned by your organisation',
  PUP: 'Potentially unwanted',
});

export function describeCode(code: string): string {
  return enumToWords(code.replace(/^(?:ACTION|FILE_SIGNATURE_STATE)_/, ''));
}

export const telemetryWords: FieldWords = {
  process_name: { label: labels.process, value: fileName },
  process_cmdline: { label: labels.commandLine },
  process_username: { label: labels.user },
  process_pid: { label: labels.pid },
  process_sha256: { label: labels.hash },
  process_publisher: { label: labels.publisher },
  process_publisher_state: { label: labels.signature, value: describeCode },
  process_effective_reputation: { label: labels.reputation, value: describeReputation },
  process_company_name: { label: labels.company },
  process_product_name: { label: labels.product },
  process_original_filename: { label: labels.originalName },
  parent_name: { label: labels.parent, value: fileName },
  device_name: { label: labels.device },
  device_os: { label: labels.system, value: describeSystem },
  device_timestamp: { label: labels.time },
  data_origin: { label: labels.origin, value: describeOrigin },
  event_type: { label: labels.activity, value: describeEventType },
  childproc_name: { label: labels.child, value: fileName },
  crossproc_name: { label: labels.target, value: fileName },
  filemod_action: { label: labels.fileChanges, value: describeCode },
  regmod_action: { label: labels.registryChanges, value: describeCode },
  netconn_domain: { label: labels.domain },
  netconn_protocol: { label: labels.protocol, value: (protocol) => protocol.replace('PROTO_', '') },
  netconn_remote_ipv4: { label: labels.remoteAddress },
  netconn_remote_port: { label: labels.remotePort },
  sensor_action: { label: labels.sensorAction, value: enumToWords },
  observation_type: { label: labels.type, value: describeObservationType },
  observation_description: { label: labels.observation },
  attack_tactic: { label: labels.tactic },
  attack_technique: { label: labels.technique },
  windows_event_id: { label: labels.eventId },
  auth_event_action: { label: labels.event, value: describeAuthAction },
  auth_username: { label: labels.account },
  auth_domain_name: { label: labels.accountDomain },
  auth_logon_type: { label: labels.logonType, value: describeLogonType },
  auth_package: { label: labels.package },
  auth_remote_device: { label: labels.sourceDevice },
  auth_remote_ipv4: { label: labels.sourceAddress },
  watchlist_hit: { label: labels.report },
};

/** A watchlist hit is stored as a tag. Its facet knows the report's name. */
export function withReportNames(facets: Facet[] = []): FieldWords {
  const hits = facets.find(({ field }) => field === 'watchlist_hit')?.values ?? [];
  function value(tag: string): string {
    const name = hits.find(({ id }) => id === tag)?.name ?? tag;
    return name === tag && hits.some(({ id }) => id === tag) ? panel.deletedReport : name;
  }
  return { ...telemetryWords, watchlist_hit: { label: labels.report, value } };
}
