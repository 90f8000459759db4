// The one type of alert that no telemetry stands behind.
import { DAY, HOUR, toIso } from '../../../api/kit/time-range';
import { sha256, uuidOf } from '../../kit/hashing';
import type { SampleContext } from '../../kit/sample';
import type { Detection } from '../alerts';
import { OBSERVED } from '../evidence';

const DEVICES_PER_ALERT = 40;

const EGRESSES = [
  {
    workload: 'checkout',
    namespace: 'shop',
    address: '203.0.113.120',
    port: 80,
    isPrivate: false,
    severity: 6,
  },
  {
    workload: 'image-resizer',
    namespace: 'media',
    address: '198.51.100.40',
    port: 443,
    isPrivate: false,
    severity: 3,
  },
  {
    workload: 'report-builder',
    namespace: 'analytics',
    address: '10.20.0.10',
    port: 1433,
    isPrivate: true,
    severity: 4,
  },
];

interface DatedDetection {
  detection: Detection;
  time: string;
}

type Particulars = Partial<Detection> &
  Pick<Detection, 'type' | 'severity' | 'reason' | 'reason_code'>;

/** A few alerts for each size of fleet, spread over the last two weeks. */
function scatter(
  { org, size, random, now }: SampleContext,
  describe: () => Particulars,
): DatedDetection[] {
  return Array.from({ length: Math.ceil(size.devices / DEVICES_PER_ALERT) }, () => {
    const particulars = describe();
    const time = toIso(now - random.between(HOUR, 13 * DAY));
    const id = uuidOf(org.orgKey, particulars.type, time);
    const detection: Detection = {
      ...OBSERVED,
      id,
      org_key: org.orgKey,
      data_origin: 'SIMULATED',
      threat_id: sha256(particulars.reason).slice(0, 32),
      primary_event_id: id,
      first_event_timestamp: time,
      last_event_timestamp: time,
      ...particulars,
    };
    return { detection, time };
  });
}

export function containerAlerts(context: SampleContext): DatedDetection[] {
  const { random } = context;
  return scatter(context, () => {
    const { workload, namespace, address, port, isPrivate, severity } = random.pick(EGRESSES);
    const rule = `Allowed ${isPrivate ? 'private' : 'public'} destinations`;
    return {
      type: 'CONTAINER_RUNTIME',
      severity,
      reason: `${workload} connected to ${address}, outside its allowed destinations`,
      reason_code: uuidOf(rule),
      k8s_cluster: 'production',
      k8s_namespace: namespace,
      k8s_kind: 'Deployment',
      k8s_workload_name: workload,
      k8s_pod_name: `${workload}-${random.text(5, 'bcdfghjkmnpqrstvwxz245679')}`,
      k8s_policy: 'Production egress',
      k8s_policy_id: uuidOf('Production egress'),
      k8s_rule: rule,
      k8s_rule_id: uuidOf(rule),
      container_name: workload,
      container_image_name: `registry.example.com/${namespace}/${workload}:2.4`,
      connection_type: 'EGRESS',
      remote_is_private: isPrivate,
      netconn_protocol: 'TCP',
      netconn_remote_ip: address,
      netconn_remote_ipv4: address,
      netconn_remote_port: port,
      netconn_local_ip: `10.30.0.${random.between(2, 250)}`,
    };
  });
}
