import type { ReactElement, ReactNode } from 'react';
import type { ManagedAlert } from '../../api/mdr/queue';
import { deviceLink } from '../../machines/inventory/links';
import { binaryLink, triageLink } from '../../machines/investigate/links';
import type { Refinement } from '../../machines/kit/search-definition';
import { namedCustomersMachine } from '../../machines/mdr/customers.machine';
import { huntLink, ruleLink } from '../../machines/mdr/pages';
import { linkInto } from '../../machines/session/organisation-links';
import { alertMessages } from '../alerts/messages';
import { panelMessages } from '../alerts/panel-messages';
import { ConnectionSection, UsbSection, WorkloadSection } from '../alerts/sections/common';
import { namedWithId } from '../alerts/sections/section';
import { Details } from '../kit/details';
import { revealControls } from '../kit/format';
import { CodeBlock, Paragraph } from '../kit/layout';
import { Notice } from '../kit/notice';
import { useResource } from '../kit/use-resource';
import { Time } from '../kit/values';
import { queueMessages } from './messages';
import { describeVerdict } from './verdict-messages';

const labels = { ...alertMessages.labels, ...panelMessages.labels, ...queueMessages.labels };

interface SummaryProps {
  alert: ManagedAlert;
  refine: (refinement: Refinement) => void;
}

/** Its devices and files are the customer's, so each link to one switches organisation. */
export function ManagedSummary(props: SummaryProps): ReactElement {
  const { alert, refine } = props;
  const { org_key, device_id, process_sha256: hash, backend_timestamp: raised } = alert;
  return (
    <>
      <CustomerNote orgKey={org_key} />
      <Handling {...props} />
      <Details
        title={labels.process}
        refine={refine}
        details={[
          {
            label: labels.path,
            value: alert.process_name,
            field: 'process_name',
            isCode: true,
            link: linkInto(org_key, triageLink(alert.id)),
          },
          { label: labels.parent, value: alert.parent_name, field: 'parent_name', isCode: true },
          { label: labels.user, value: alert.process_username, field: 'process_username' },
          { label: labels.publisher, value: alert.process_publisher?.join(', ') },
          {
            label: labels.hash,
            value: hash,
            field: 'process_sha256',
            isCode: true,
            link: hash && linkInto(org_key, binaryLink(hash)),
          },
        ]}
      >
        {alert.process_cmdline && <CodeBlock>{revealControls(alert.process_cmdline)}</CodeBlock>}
      </Details>
      <Details
        title={panelMessages.sections.detection}
        refine={refine}
        details={[
          {
            label: labels.type,
            value: alert.type,
            shown: alertMessages.types[alert.type],
            field: 'type',
          },
          { label: labels.report, value: alert.report_name, field: 'report_name' },
          {
            label: alert.ioc_field ? labels.matchedValue : labels.query,
            value: alert.ioc_hit,
            isCode: true,
          },
          {
            label: labels.technique,
            value: alert.attack_technique,
            shown: namedWithId(alert.attack_technique_name, alert.attack_technique),
            field: 'attack_technique',
          },
          { label: labels.raised, value: raised, shown: <Time value={raised} /> },
        ]}
      >
        {alert.report_description && <Paragraph>{alert.report_description}</Paragraph>}
      </Details>
      <ConnectionSection {...props} />
      <UsbSection {...props} />
      <WorkloadSection {...props} />
      <Details
        title={labels.device}
        refine={refine}
        details={[
          {
            label: labels.name,
            value: alert.device_name,
            field: 'device_name',
            link: device_id === undefined ? undefined : linkInto(org_key, deviceLink(device_id)),
          },
          { label: labels.system, value: alert.device_os_version },
          { label: labels.address, value: alert.device_internal_ip, field: 'device_internal_ip' },
          { label: labels.policy, value: alert.device_policy, field: 'device_policy' },
        ]}
      />
    </>
  );
}

function Handling({ alert, refine }: SummaryProps): ReactElement {
  const { mdr_workflow: workflow, threat_hunt_id: huntId } = alert;
  const ruleId = workflow?.changed_by_rule_id;
  return (
    <Details
      title={queueMessages.panel.handling}
      refine={refine}
      details={[
        { label: labels.customer, value: alert.account_name, field: 'account_name' },
        { label: labels.assignee, value: workflow?.assigned_to, field: 'mdr_workflow_assigned_to' },
        {
          label: labels.determination,
          value: alert.mdr_determination_value,
          shown: describeVerdict(
            alert.mdr_determination_value,
            alert.mdr_determination?.sub_determination,
          ),
          field: 'mdr_determination_value',
        },
        {
          label: labels.rule,
          value: ruleId,
          shown: labels.openRule,
          link: ruleId && ruleLink(ruleId),
        },
        {
          label: labels.hunt,
          value: alert.threat_hunt_name,
          field: 'threat_hunt_name',
          link: huntId && huntLink(huntId),
        },
        { label: labels.customerStatus, value: alertMessages.statuses[alert.workflow.status] },
      ]}
    />
  );
}

function CustomerNote({ orgKey }: { orgKey: string }): ReactNode {
  const customer = useResource(namedCustomersMachine, [orgKey]).data?.results[0];
  if (!customer?.note) return null;
  return (
    <Notice tone="info">
      <strong>{queueMessages.panel.customerNote(customer.name)}</strong> {customer.note}
    </Notice>
  );
}
