// What a customer sees of its provider's work, on its own alert.
import type { ReactElement, ReactNode } from 'react';
import type { Alert } from '../../api/alerts/alerts';
import type { CustomerHunt } from '../../api/mdr/hunts';
import { alertsWith } from '../../machines/alerts/alerts-page';
import { customerHuntMachine } from '../../machines/mdr/hunts.machine';
import { Details } from '../kit/details';
import { formatDateTime, formatNumber, formatSpan } from '../kit/format';
import { Paragraph, Stack } from '../kit/layout';
import { Loaded } from '../kit/states';
import { useResource } from '../kit/use-resource';
import { describeStatus, describeVerdict, verdictMessages } from './verdict-messages';

const { customer: words, huntStatuses } = verdictMessages;

export function describeSearched({ start, end }: CustomerHunt['time_range']): string {
  return start ? formatSpan(start, end) : words.until(formatDateTime(end));
}

export function ProviderSection({ alert }: { alert: Alert }): ReactNode {
  const { mdr_workflow: workflow, mdr_determination: verdict, threat_hunt_id: huntId } = alert;
  return (
    <>
      <Details
        title={words.title}
        details={[
          { label: words.status, value: workflow && describeStatus(workflow.status) },
          {
            label: words.determination,
            value: verdict && describeVerdict(verdict.value, verdict.sub_determination),
          },
        ]}
      />
      {huntId && <HuntSection huntId={huntId} />}
    </>
  );
}

function HuntSection({ huntId }: { huntId: string }): ReactElement | null {
  const resource = useResource(customerHuntMachine, { hunt_id: huntId });
  // An imported alert names a hunt of some other server.
  if (resource.failure?.status === 404) return null;
  return (
    <Stack as="section" aria-label={words.hunt}>
      <Loaded resource={resource}>
        {(hunt) => (
          <Details
            title={words.hunt}
            details={[
              { label: words.name, value: hunt.name },
              { label: words.status, value: huntStatuses[hunt.threat_hunt_status] },
              {
                label: words.outcome,
                value:
                  hunt.determination && describeVerdict(hunt.determination, hunt.sub_determination),
              },
              { label: words.conclusion, value: hunt.notes.completion_customer_note },
              { label: words.searched, value: describeSearched(hunt.time_range) },
              {
                label: words.ownAlerts,
                value: formatNumber(hunt.alert_count),
                link: alertsWith({ threat_hunt_id: [huntId] }),
              },
            ]}
          >
            {hunt.description && <Paragraph>{hunt.description}</Paragraph>}
          </Details>
        )}
      </Loaded>
    </Stack>
  );
}
