import { DAY, toIso } from '../../api/kit/time-range';
import { alerts } from '../alerts/alerts';
import type { SampleStep } from '../kit/sample';
import { notificationRules } from './records';
import { notifyOfAlerts } from './dispatch';

/** A rule that has told the administrator of the last days' critical alerts. It sends no mail. */
export const addSampleRule: SampleStep = async ({ org, organisation, now }) => {
  const time = toIso(now - 3 * DAY);
  await org.transact((records) =>
    records.put(notificationRules, {
      id: records.nextId(notificationRules),
      name: 'Critical alerts',
      enabled: true,
      trigger: 'SEVERITY',
      minimum_severity: 9,
      watchlist_ids: [],
      policy_actions: [],
      emails: [],
      connector_ids: [],
      in_app: true,
      created_by: `admin@${organisation.domain}`,
      create_time: time,
      update_time: time,
    }),
  );
  await notifyOfAlerts.react(org, { ids: org.records.all(alerts).map(({ id }) => id) });
};
