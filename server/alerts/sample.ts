import type { WorkflowChange } from '../../api/alerts/workflow';
import { DAY, HOUR, toIso } from '../../api/kit/time-range';
import type { SampleContext } from '../kit/sample';
import { alerts } from './alerts';
import { applyWorkflowChange } from './workflow-change';

/** Alerts this severe belong to the sample's intrusions, which are left for the user to work. */
const LEFT_OPEN_FROM_SEVERITY = 7;

const OUTCOMES: WorkflowChange[] = [
  {
    status: 'CLOSED',
    closure_reason: 'RESOLVED_BENIGN_KNOWN_GOOD',
    determination: 'FALSE_POSITIVE',
  },
  {
    status: 'CLOSED',
    closure_reason: 'RESOLVED_BENIGN_KNOWN_GOOD',
    determination: 'FALSE_POSITIVE',
  },
  { status: 'CLOSED', closure_reason: 'DUPLICATE_CLEANUP' },
  { status: 'CLOSED', closure_reason: 'RESOLVED' },
  { status: 'IN_PROGRESS' },
];

/** Works through most of the older, milder alerts, as a team would have. */
export async function triageSampleAlerts({ org, random, now }: SampleContext): Promise<void> {
  await org.transact((records) => {
    for (const alert of records.all(alerts)) {
      const raisedAt = Date.parse(alert.backend_timestamp);
      const workedAt = raisedAt + random.between(HOUR, 3 * DAY);
      if (alert.severity >= LEFT_OPEN_FROM_SEVERITY || workedAt > now || random.chance(0.2))
        continue;
      applyWorkflowChange(records, alert, random.pick(OUTCOMES), {
        change_timestamp: toIso(workedAt),
        changed_by: 'SAMPLE_DATA',
        changed_by_type: 'SYSTEM',
      });
    }
  });
}
