import type { Attribution, WorkflowChange } from '../../../api/alerts/workflow';
import { DAY, HOUR, MINUTE, toIso } from '../../../api/kit/time-range';
import type { SampleContext } from '../../kit/sample';
import type { Writer } from '../../kit/store/collection';
import { alerts, bySystem, type StoredAlert } from '../alerts';
import { addNote } from '../notes';
import { addTags, changeAutoclose } from '../threats';
import { applyWorkflowChange } from '../workflow-change';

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

function bySample(time: number): Attribution {
  return bySystem('SAMPLE_DATA', toIso(time));
}

/** Works through most of the older, milder alerts, as a team would have. */
export function triage(records: Writer, { random, now }: SampleContext): void {
  const raised = records.all(alerts);
  for (const alert of raised) {
    const workedAt = Date.parse(alert.backend_timestamp) + random.between(HOUR, 3 * DAY);
    if (alert.severity >= LEFT_OPEN_FROM_SEVERITY || workedAt > now || random.chance(0.2)) continue;
    applyWorkflowChange(records, alert, random.pick(OUTCOMES), bySample(workedAt));
  }
  const firstOf = (report: string): StoredAlert | undefined =>
    raised.find(({ report_name }) => report_name === report);
  const phishing = firstOf('Office application started a shell');
  if (phishing) discussPhishing(records, phishing);
  const patching = firstOf('Scheduled task created from the command line');
  if (patching) excusePatching(records, patching, bySample(now));
}

function discussPhishing(records: Writer, { id, threat_id, backend_timestamp }: StoredAlert): void {
  const after = (minutes: number): Attribution =>
    bySample(Date.parse(backend_timestamp) + minutes * MINUTE);
  const subject = { kind: 'alert', id } as const;
  addTags(records, threat_id, ['phishing', 'invoice campaign'], after(20));
  const question = 'The document came by mail, as an invoice. Has anyone else opened it?';
  const { id: parent_id } = addNote(records, subject, { note: question }, after(25));
  addNote(
    records,
    subject,
    { note: 'No other device has reached that domain so far.', parent_id },
    after(50),
  );
}

function excusePatching(records: Writer, { threat_id }: StoredAlert, by: Attribution): void {
  const comment = 'The patch agent renews its weekly task on every device.';
  addTags(records, threat_id, ['patching'], by);
  changeAutoclose(
    records,
    threat_id,
    { state: 'DISMISSED', remediation_state: 'known_good', comment },
    by,
  );
}
