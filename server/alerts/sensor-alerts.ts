// The alerts that simulated sensors raise when a ban, a rule or one of their own checks matches.
import type { Operation } from '../../api/policies/rules';
import type { Activity, ProcessRow } from '../../api/query/telemetry-fields';
import { devices } from '../inventory/devices';
import { sha256, uuidOf } from '../kit/hashing';
import type { Reader } from '../kit/store/collection';
import { stops, type Cause } from '../policies/enforcement/verdicts';
import { applyAutoBan, autoBanOf } from '../reputation/auto-ban';
import { sensorsIntervened, type Intervention } from '../telemetry/interventions';
import { fileNameOf } from '../telemetry/process-rows';
import { alerts, raiseAlert, type Detection } from './alerts';
import { OBSERVED, processEvidence, programOf } from './evidence';
import { alertsRaised } from './raised';

const SEVERITIES = { ban: 6, rule: 5, knownMalware: 8, firewall: 4 };

const ATTEMPTS: Record<Operation, string> = {
  RUN: 'to run',
  NETWORK: 'to use the network',
  INVOKE_CMD_INTERPRETER: 'to start a command interpreter',
  INVOKE_SCRIPT: 'to run a script',
  INVOKE_SYSAPP: 'to start a system program',
  POL_INVOKE_NOT_TRUSTED: 'to start an untrusted program',
  MEMORY_SCRAPE: 'to read another process’s memory',
  CODE_INJECTION: 'to inject code',
  RUN_INMEMORY_CODE: 'to run code from memory',
  RANSOM: 'to act as ransomware does',
  ESCALATE: 'to raise its rights',
  PROCESS_ISOLATION: 'to reach outside its isolation',
  BYPASS_ALL: 'to act',
  BYPASS_API: 'to call the system',
};

/** These are met at the start of a process, and are about that process and not its parent. */
const OWN_AT_START = new Set<Operation>(['RUN', 'RUN_INMEMORY_CODE']);

type Particulars = Partial<Detection> &
  Pick<Detection, 'type' | 'severity' | 'reason' | 'reason_code'>;

export const alertOnIntervention = sensorsIntervened.listen(async (org, interventions) => {
  const alerted = interventions.filter(({ verdict }) => verdict.isAlerted);
  const ids = await org.transact((records) =>
    alerted.map((intervention) => {
      const { backend_timestamp, device_timestamp } = intervention.process;
      const detection = toDetection(records, org.orgKey, intervention);
      raiseAlert(records, detection, backend_timestamp ?? device_timestamp);
      return detection.id;
    }),
  );
  if (ids.length > 0) await org.announce(alertsRaised, { ids: [...new Set(ids)] });
});

/** Imported alerts are history, and ban nothing. */
export const banOnAlert = alertsRaised.listen(async (org, { ids }) => {
  if (!autoBanOf(org.records).autoBlackListEnabled) return;
  const suspects = ids.flatMap((id) => {
    const alert = org.records.get(alerts, id);
    if (alert?.data_origin !== 'SIMULATED' || !alert.process_sha256) return [];
    const { process_sha256, process_name: path = '', process_publisher, severity, reason } = alert;
    return [{ sha256: process_sha256, path, publisher: process_publisher?.[0], severity, reason }];
  });
  await org.transact((records) => applyAutoBan(records, suspects, org.clock.now()));
});

function toDetection(records: Reader, orgKey: string, intervention: Intervention): Detection {
  const { verdict, process, event } = intervention;
  const particulars = describe(verdict.cause, intervention);
  const evidence = processEvidence(process, records.get(devices, process.device_id ?? 0));
  const isStopped = stops(verdict);
  return {
    ...OBSERVED,
    ...evidence,
    ...connectionOf(process, event),
    ...particulars,
    id: uuidOf(orgKey, particulars.reason_code, process.process_guid),
    org_key: orgKey,
    threat_id: sha256(particulars.reason_code, programOf(process)).slice(0, 32),
    sensor_action: verdict.action,
    ...(isStopped && {
      policy_applied: 'APPLIED',
      reason: `${particulars.reason}, and was blocked`,
    }),
    ...(isStopped &&
      !event && {
        run_state: 'DID_NOT_RUN',
        blocked_name: evidence.process_name,
        blocked_sha256: evidence.process_sha256,
        blocked_md5: evidence.process_md5,
        blocked_effective_reputation: evidence.process_effective_reputation,
      }),
  };
}

function describe(cause: Cause, { process, event }: Intervention): Particulars {
  const program = programOf(process);
  switch (cause.kind) {
    case 'ban':
      return {
        type: 'CB_ANALYTICS',
        severity: SEVERITIES.ban,
        reason: `${program} is banned. It tried to run`,
        reason_code: 'R_BANNED',
        ttps: ['COMPANY_BLACKLIST', 'POLICY_DENY'],
      };
    case 'rule': {
      const { operation, application } = cause.terms;
      const isParents = !event && !OWN_AT_START.has(operation);
      const attempt = isParents
        ? `${fileNameOf(process.parent_name ?? '')} tried ${ATTEMPTS[operation]} (${program})`
        : `${program} tried ${ATTEMPTS[operation]}`;
      return {
        type: 'CB_ANALYTICS',
        severity: SEVERITIES[application.value === 'KNOWN_MALWARE' ? 'knownMalware' : 'rule'],
        reason: `${attempt} against a policy rule`,
        reason_code: `R_POLICY_${operation}_${cause.id}`,
        rule_id: String(cause.id),
        rule_config_name: cause.groupName ?? application.value,
        ttps: [operation],
      };
    }
    case 'behaviour': {
      const { config, did, severity, attack, ttps } = cause.behaviour;
      return {
        type: 'CB_ANALYTICS',
        severity,
        reason: `${program} ${did}`,
        reason_code: `R_${ttps[0]}`,
        ttps,
        attack_tactic: attack[0],
        attack_technique: attack[1],
        rule_config_id: config.id,
        rule_config_name: config.name,
        rule_config_category: config.category,
      };
    }
    case 'signature': {
      const { name, did, severity, attack } = cause.signature;
      return {
        ...ruleFields(uuidOf('signatures'), uuidOf(name)),
        type: 'INTRUSION_DETECTION_SYSTEM',
        severity,
        reason: `${program} ${did}`,
        threat_name: name,
        tms_rule_id: uuidOf(name),
        attack_tactic: attack[0],
        attack_technique: attack[1],
      };
    }
    case 'firewall':
      return {
        ...ruleFields(cause.groupId, cause.id),
        type: 'HOST_BASED_FIREWALL',
        severity: SEVERITIES.firewall,
        reason: `${program} met the firewall rule “${cause.name}”`,
      };
  }
}

function ruleFields(
  rule_category_id: string,
  rule_id: string,
): Pick<Detection, 'reason_code' | 'rule_category_id' | 'rule_id'> {
  return { reason_code: `${rule_category_id}:${rule_id}`, rule_category_id, rule_id };
}

function connectionOf(process: ProcessRow, event: Activity | undefined): Partial<Detection> {
  if (event?.event_type !== 'netconn') return {};
  return {
    netconn_protocol: event.netconn_protocol?.replace('PROTO_', ''),
    netconn_remote_ip: event.netconn_remote_ipv4,
    netconn_remote_ipv4: event.netconn_remote_ipv4,
    netconn_remote_port: event.netconn_remote_port,
    netconn_remote_domain: event.netconn_domain,
    netconn_local_ip: process.device_internal_ip,
    netconn_local_ipv4: process.device_internal_ip,
  };
}
