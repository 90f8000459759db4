// What the simulated sensors' own rules find in the sample's telemetry. They report and never block,
// which is why the intrusions ran to their end.
import type { FirewallRule, FirewallRuleGroup } from '../../../api/alerts/sensor-rules';
import { EVERYTHING } from '../../../api/query/condition';
import { processCatalogue, type ProcessRow } from '../../../api/query/telemetry-fields';
import { devices } from '../../inventory/devices';
import { sha256, uuidOf } from '../../kit/hashing';
import type { SampleContext } from '../../kit/sample';
import { queryCondition } from '../../kit/search/query';
import { keywordIn } from '../../kit/search/request';
import type { Writer } from '../../kit/store/collection';
import { policies } from '../../policies/policies';
import type { Detection } from '../alerts';
import { EVIDENCE_FIELDS, OBSERVED, processEvidence, programOf } from '../evidence';
import { CORE_PREVENTION, ruleSettings } from '../sensor-rules';

const MOST_PER_RULE = 30;

export interface DatedDetection {
  detection: Detection;
  time: string;
}

interface SensorRule {
  query: string;
  /** Follows the program's name. */
  did: string;
  fields: Partial<Detection> & Pick<Detection, 'type' | 'severity' | 'reason_code'>;
}

function behaviour(
  config: keyof typeof CORE_PREVENTION,
  severity: number,
  attack: [tactic: string, technique: string],
  ttps: string[],
): SensorRule['fields'] {
  const { id, name } = CORE_PREVENTION[config];
  return {
    type: 'CB_ANALYTICS',
    severity,
    reason_code: `R_${ttps[0]}`,
    ttps,
    attack_tactic: attack[0],
    attack_technique: attack[1],
    rule_config_id: id,
    rule_config_name: name,
    rule_config_category: 'core_prevention',
  };
}

function signature(
  threat_name: string,
  severity: number,
  attack_tactic: string,
  attack_technique: string,
): SensorRule['fields'] {
  const [rule_category_id, rule_id] = [uuidOf('signatures'), uuidOf(threat_name)];
  return {
    type: 'INTRUSION_DETECTION_SYSTEM',
    severity,
    reason_code: `${rule_category_id}:${rule_id}`,
    threat_name,
    rule_category_id,
    rule_id,
    tms_rule_id: rule_id,
    attack_tactic,
    attack_technique,
  };
}

function outboundRule(name: string, remote_ip_address: string, port: number): FirewallRule {
  return {
    name,
    enabled: true,
    test_mode: true,
    action: 'BLOCK_ALERT',
    direction: 'OUT',
    protocol: 'TCP',
    application_path: '*',
    local_ip_address: '*',
    remote_ip_address,
    local_port_ranges: '*',
    remote_port_ranges: String(port),
    rule_access_check_guid: uuidOf('firewall', name),
  };
}

const FIREWALL_GROUP: FirewallRuleGroup = {
  name: 'Remote control',
  description: 'Being tried out before it is enforced.',
  ruleset_id: uuidOf('firewall'),
  rules: [
    outboundRule('Direct remote desktop to servers', '10.20.0.0/16', 3389),
    outboundRule('Remote access relays', '203.0.113.80', 443),
  ],
};

const RULES: SensorRule[] = [
  {
    query: 'crossproc_name:lsass.exe',
    did: 'opened the process that holds logon secrets',
    fields: behaviour(
      'credentials',
      9,
      ['TA0006', 'T1003.001'],
      ['READ_SECURITY_DATA', 'RAM_SCRAPING'],
    ),
  },
  {
    query: 'process_name:powershell.exe AND parent_name:winword.exe',
    did: 'ran a hidden script for a document',
    fields: behaviour(
      'scripting',
      7,
      ['TA0002', 'T1059.001'],
      ['FILELESS', 'RUN_CMD_SHELL', 'NETWORK_ACCESS'],
    ),
  },
  {
    query: 'process_name:appdata AND regmod_name:currentversion/run',
    did: 'arranged to start at every logon',
    fields: behaviour('persistence', 6, ['TA0003', 'T1547.001'], ['PERSIST', 'UNKNOWN_APP']),
  },
  {
    query: 'process_name:wevtutil.exe AND process_cmdline:cl',
    did: 'erased a security log',
    fields: behaviour('evasion', 7, ['TA0005', 'T1070.001'], ['MODIFY_LOGS']),
  },
  {
    query: 'netconn_domain:cdn.invoices.example',
    did: 'sent traffic that matches an implant’s beacon',
    fields: signature('Invoice implant beacon', 8, 'TA0011', 'T1071.001'),
  },
  {
    query: 'netconn_port:3333',
    did: 'signed in to a mining pool',
    fields: signature('Stratum mining login', 6, 'TA0040', 'T1496'),
  },
  ...FIREWALL_GROUP.rules.map(({ name, rule_access_check_guid: rule_id, ...rule }): SensorRule => ({
    query: `netconn_ipv4:"${rule.remote_ip_address}" AND netconn_port:${rule.remote_port_ranges}`,
    did: `met the firewall rule “${name}”`,
    fields: {
      type: 'HOST_BASED_FIREWALL',
      severity: 4,
      reason_code: `${FIREWALL_GROUP.ruleset_id}:${rule_id}`,
      rule_category_id: FIREWALL_GROUP.ruleset_id,
      rule_id,
      sensor_action: 'ALLOW_AND_LOG',
    },
  })),
];

export function addRuleSettings(records: Writer): void {
  const reporting = Object.values(CORE_PREVENTION).map(
    ({ id }) => [id, { WindowsAssignmentMode: 'REPORT' }] as const,
  );
  for (const { id } of records.all(policies)) {
    records.put(ruleSettings, {
      policyId: id,
      corePrevention: Object.fromEntries(reporting),
      firewall: {
        enable_host_based_firewall: true,
        default_rule: { action: 'ALLOW' },
        rule_groups: [FIREWALL_GROUP],
      },
    });
  }
}

export async function sensorAlerts({ org }: SampleContext): Promise<DatedDetection[]> {
  const { orgKey, records, telemetry } = org;
  const conditions = RULES.map(({ query }) => queryCondition(query, processCatalogue));
  const matches = await telemetry.processes.matchEach(EVERYTHING, conditions, MOST_PER_RULE);
  const processes = await telemetry.processes.select({
    condition: keywordIn(
      processCatalogue,
      'process_guid',
      matches.flatMap(({ ids }) => ids),
    ),
    fields: [
      ...EVIDENCE_FIELDS,
      'device_internal_ip',
      'netconn_remote_ipv4',
      'netconn_remote_port',
      'netconn_domain',
    ],
  });
  return RULES.flatMap(({ did, fields }, index) =>
    processes
      .filter(({ process_guid }) => matches[index]?.ids.includes(process_guid))
      .map((process) => ({
        time: process.backend_timestamp ?? process.device_timestamp,
        detection: {
          ...OBSERVED,
          ...processEvidence(process, records.get(devices, process.device_id ?? 0)),
          ...connectionOf(process),
          ...fields,
          id: uuidOf(orgKey, fields.reason_code, process.process_guid),
          org_key: orgKey,
          reason: `${programOf(process)} ${did}`,
          threat_id: sha256(fields.reason_code, programOf(process)).slice(0, 32),
        },
      })),
  );
}

/** No program of the sample makes more than one connection. */
function connectionOf(process: ProcessRow): Partial<Detection> {
  const remote = process.netconn_remote_ipv4?.[0];
  if (remote === undefined) return {};
  return {
    netconn_protocol: 'TCP',
    netconn_remote_ip: remote,
    netconn_remote_ipv4: remote,
    netconn_remote_port: process.netconn_remote_port?.[0],
    netconn_remote_domain: process.netconn_domain?.[0],
    netconn_local_ip: process.device_internal_ip,
    netconn_local_ipv4: process.device_internal_ip,
  };
}
