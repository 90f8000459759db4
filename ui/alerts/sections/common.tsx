// The sections that several types of alert share.
import { lazy, Suspense, type ReactElement, type ReactNode } from 'react';
import { investigateAccess } from '../../../api/investigate/processes';
import { usbDevicesWith } from '../../../machines/device-control/links';
import { deviceLink } from '../../../machines/inventory/links';
import { binaryLink } from '../../../machines/investigate/links';
import { policyLink } from '../../../machines/policies/links';
import { describeReputation } from '../../investigate/field-words';
import { useCan } from '../../kit/access';
import { Details } from '../../kit/details';
import { fileName, revealControls } from '../../kit/format';
import { CodeBlock, Row } from '../../kit/layout';
import { Time } from '../../kit/values';
import { alertMessages } from '../messages';
import { panelMessages } from '../panel-messages';
import { inWords, namedWithId, type FactsProps, type SectionProps } from './section';

const ListButton = lazy(() => import('../../reputation/list-button'));
const HashActions = lazy(() => import('../../sensors/hash-actions'));

const { closureReasons, determinations } = alertMessages;
const { sections } = panelMessages;
const labels = { ...alertMessages.labels, ...panelMessages.labels };

export function DetectionSection({ alert, refine }: SectionProps): ReactElement {
  const {
    workflow,
    determination,
    backend_timestamp: raised,
    first_event_timestamp: began,
  } = alert;
  return (
    <Details
      title={sections.detection}
      refine={refine}
      details={[
        { label: labels.raised, value: raised, shown: <Time value={raised} /> },
        { label: labels.firstEvent, value: began, shown: <Time value={began} /> },
        {
          label: labels.tactic,
          value: alert.attack_tactic,
          shown: namedWithId(alert.attack_tactic_name, alert.attack_tactic),
          field: 'attack_tactic',
        },
        {
          label: labels.technique,
          value: alert.attack_technique,
          shown: namedWithId(alert.attack_technique_name, alert.attack_technique),
          field: 'attack_technique',
        },
        {
          label: labels.sensorAction,
          value: alert.type === 'WATCHLIST' ? undefined : alert.sensor_action,
          shown: inWords(alert.sensor_action),
          field: 'sensor_action',
        },
        { label: sections.hunt, value: alert.threat_hunt_name, field: 'threat_hunt_name' },
        { label: labels.tags, value: alert.tags?.join(', ') },
        {
          label: labels.closed,
          value: workflow.status === 'CLOSED' ? closureReasons[workflow.closure_reason] : undefined,
        },
        {
          label: labels.determination,
          value: determination.value === 'NONE' ? undefined : determinations[determination.value],
        },
      ]}
    />
  );
}

export function ProcessSection({ alert, refine }: SectionProps): ReactElement {
  const canInvestigate = useCan(investigateAccess);
  const { process_sha256: hash, device_id: deviceId } = alert;
  return (
    <>
      <Details
        title={labels.process}
        refine={refine}
        details={[
          { label: labels.path, value: alert.process_name, field: 'process_name', isCode: true },
          { label: labels.parent, value: alert.parent_name, field: 'parent_name', isCode: true },
          { label: labels.user, value: alert.process_username, field: 'process_username' },
          { label: labels.pid, value: alert.process_pid },
          { label: labels.publisher, value: alert.process_publisher?.join(', ') },
          {
            label: labels.reputation,
            value:
              alert.process_effective_reputation &&
              describeReputation(alert.process_effective_reputation),
          },
          {
            label: labels.hash,
            value: hash,
            field: 'process_sha256',
            isCode: true,
            link: canInvestigate && hash ? binaryLink(hash) : undefined,
          },
          { label: labels.blocked, value: alert.blocked_name, field: 'blocked_name', isCode: true },
        ]}
      >
        {alert.process_cmdline && <CodeBlock>{revealControls(alert.process_cmdline)}</CodeBlock>}
      </Details>
      {hash && deviceId !== undefined && alert.data_origin !== 'IMPORTED' && (
        <Row $wrap $gap={6} style={{ marginTop: -14 }}>
          <Suspense>
            <HashActions sha256={hash} deviceIds={[deviceId]} size="small" />
            <ListButton sha256={hash} fileName={fileName(alert.process_name ?? '')} size="small" />
          </Suspense>
        </Row>
      )}
      <Details
        title={sections.child}
        refine={refine}
        details={[
          {
            label: labels.path,
            value: alert.childproc_name,
            field: 'childproc_name',
            isCode: true,
          },
          {
            label: labels.hash,
            value: alert.childproc_sha256,
            field: 'childproc_sha256',
            isCode: true,
          },
        ]}
      >
        {alert.childproc_cmdline && (
          <CodeBlock>{revealControls(alert.childproc_cmdline)}</CodeBlock>
        )}
      </Details>
    </>
  );
}

export function ConnectionSection({ alert, refine }: FactsProps): ReactElement {
  return (
    <Details
      title={sections.connection}
      refine={refine}
      details={[
        { label: labels.direction, value: inWords(alert.connection_type) },
        {
          label: labels.remote,
          value: alert.netconn_remote_ip,
          field: 'netconn_remote_ip',
          isCode: true,
        },
        {
          label: labels.remotePort,
          value: alert.netconn_remote_port,
          field: 'netconn_remote_port',
        },
        {
          label: labels.domain,
          value: alert.netconn_remote_domain,
          field: 'netconn_remote_domain',
          isCode: true,
        },
        {
          label: labels.local,
          value: alert.netconn_local_ip,
          field: 'netconn_local_ip',
          isCode: true,
        },
        { label: labels.protocol, value: alert.netconn_protocol },
      ]}
    />
  );
}

export function DeviceSection({ alert, refine }: SectionProps): ReactNode {
  const isOwnPolicy =
    useCan({ permission: 'org.policies:READ' }) && alert.data_origin !== 'IMPORTED';
  const policyId = isOwnPolicy ? alert.device_policy_id : undefined;
  const canRead = useCan({ permission: 'device:READ' });
  const id = alert.device_id;
  return (
    <Details
      title={labels.device}
      refine={refine}
      details={[
        {
          label: labels.name,
          value: alert.device_name,
          field: 'device_name',
          link: canRead && id !== undefined ? deviceLink(id) : undefined,
        },
        { label: labels.system, value: alert.device_os_version },
        { label: labels.address, value: alert.device_internal_ip, field: 'device_internal_ip' },
        { label: labels.user, value: alert.device_username, field: 'device_username' },
        {
          label: labels.policy,
          value: alert.device_policy,
          field: 'device_policy',
          link: policyId === undefined ? undefined : policyLink(policyId),
        },
        { label: labels.priority, value: inWords(alert.device_target_value) },
      ]}
    />
  );
}

export function UsbSection({ alert, refine }: FactsProps): ReactElement {
  return (
    <Details
      title={sections.usb}
      refine={refine}
      details={[
        {
          label: labels.name,
          value: alert.external_device_friendly_name,
          field: 'external_device_friendly_name',
        },
        {
          label: labels.vendor,
          value: alert.vendor_id,
          shown: namedWithId(alert.vendor_name, alert.vendor_id),
          field: 'vendor_id',
        },
        {
          label: labels.product,
          value: alert.product_id,
          shown: namedWithId(alert.product_name, alert.product_id),
          field: 'product_id',
        },
        {
          label: labels.serial,
          value: alert.serial_number,
          field: 'serial_number',
          isCode: true,
          link:
            alert.data_origin === 'IMPORTED'
              ? undefined
              : usbDevicesWith(alert.serial_number ?? ''),
        },
      ]}
    />
  );
}

export function WorkloadSection({ alert, refine }: FactsProps): ReactElement {
  return (
    <Details
      title={sections.workload}
      refine={refine}
      details={[
        { label: labels.name, value: alert.k8s_workload_name, field: 'k8s_workload_name' },
        { label: labels.kind, value: alert.k8s_kind, field: 'k8s_kind' },
        { label: labels.cluster, value: alert.k8s_cluster, field: 'k8s_cluster' },
        { label: labels.namespace, value: alert.k8s_namespace, field: 'k8s_namespace' },
        { label: labels.pod, value: alert.k8s_pod_name, field: 'k8s_pod_name', isCode: true },
        {
          label: labels.image,
          value: alert.container_image_name,
          field: 'container_image_name',
          isCode: true,
        },
        { label: labels.policy, value: alert.k8s_policy, field: 'k8s_policy' },
        { label: labels.rule, value: alert.k8s_rule, field: 'k8s_rule' },
      ]}
    />
  );
}
