import type { SampleContext } from '../kit/sample';
import { raiseAlert } from './alerts';
import { alertsRaised } from './raised';
import { containerAlerts } from './sample/containers';
import { triage } from './sample/triage';

/** The other five types have been raised by now. This adds container alerts, and a team's work. */
export async function addSampleAlerts(context: SampleContext): Promise<void> {
  const { org } = context;
  const raised = containerAlerts(context);
  await org.transact((records) => {
    for (const { detection, time } of raised) raiseAlert(records, detection, time);
    triage(records, context);
  });
  await org.announce(alertsRaised, { ids: raised.map(({ detection }) => detection.id) });
}
