import type { SampleContext } from '../kit/sample';
import { raiseAlert } from './alerts';
import { alertsRaised } from './raised';
import { containerAlerts, usbAlerts } from './sample/outside-processes';
import { addRuleSettings, sensorAlerts } from './sample/sensor';
import { triage } from './sample/triage';

/** Watchlists have raised their alerts by now. This adds the other five types, and a team's work. */
export async function addSampleAlerts(context: SampleContext): Promise<void> {
  const { org } = context;
  const raised = [
    ...(await sensorAlerts(context)),
    ...usbAlerts(context),
    ...containerAlerts(context),
  ];
  await org.transact((records) => {
    addRuleSettings(records);
    for (const { detection, time } of raised) raiseAlert(records, detection, time);
    triage(records, context);
  });
  await org.announce(alertsRaised, { ids: raised.map(({ detection }) => detection.id) });
}
