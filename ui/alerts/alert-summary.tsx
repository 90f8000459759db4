import type { ReactElement } from 'react';
import type { Alert } from '../../api/alerts/alerts';
import { processesWith } from '../../machines/investigate/investigate-page';
import type { Refinement } from '../../machines/kit/search-definition';
import { Details } from '../kit/details';
import { revealControls } from '../kit/format';
import { CodeBlock, Paragraph } from '../kit/layout';
import { Time } from '../kit/values';
import { alertMessages } from './messages';

const { labels, panel, closureReasons, determinations } = alertMessages;

interface AlertSummaryProps {
  alert: Alert;
  refine: (refinement: Refinement) => void;
}

export function AlertSummary({ alert, refine }: AlertSummaryProps): ReactElement {
  const { workflow, determination, process_sha256: hash, device_id: deviceId } = alert;
  return (
    <>
      <Details
        title={panel.detection}
        refine={refine}
        details={[
          {
            label: labels.raised,
            value: alert.backend_timestamp,
            shown: <Time value={alert.backend_timestamp} />,
          },
          {
            label: labels.firstEvent,
            value: alert.first_event_timestamp,
            shown: <Time value={alert.first_event_timestamp} />,
          },
          { label: labels.watchlist, value: alert.watchlists?.[0]?.name, field: 'watchlists_name' },
          { label: labels.technique, value: alert.attack_technique, field: 'attack_technique' },
          { label: labels.query, value: alert.ioc_hit, isCode: true },
          {
            label: labels.closed,
            value:
              workflow.status === 'CLOSED' ? closureReasons[workflow.closure_reason] : undefined,
          },
          {
            label: labels.determination,
            value: determination.value === 'NONE' ? undefined : determinations[determination.value],
          },
        ]}
      >
        {alert.report_description && <Paragraph>{alert.report_description}</Paragraph>}
      </Details>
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
            label: labels.hash,
            value: hash,
            field: 'process_sha256',
            isCode: true,
            link: hash && processesWith('process_hash', hash),
          },
        ]}
      >
        {alert.process_cmdline && <CodeBlock>{revealControls(alert.process_cmdline)}</CodeBlock>}
      </Details>
      <Details
        title={labels.device}
        refine={refine}
        details={[
          {
            label: labels.name,
            value: alert.device_name,
            field: 'device_name',
            link: deviceId === undefined ? undefined : processesWith('device_id', deviceId),
          },
          { label: labels.system, value: alert.device_os_version },
          { label: labels.address, value: alert.device_internal_ip, field: 'device_internal_ip' },
          { label: labels.policy, value: alert.device_policy, field: 'device_policy' },
        ]}
      />
    </>
  );
}
