// From a new alert to a notification for each recipient of each rule that it meets.
import { DAY, MINUTE, toIso } from '../../api/kit/time-range';
import type { NotificationRule, SentNotification } from '../../api/notifications/rules';
import { alerts, presentAlert, type StoredAlert } from '../alerts/alerts';
import { alertsRaised } from '../alerts/raised';
import { describeMailFailure, type Mail, type Mailer } from '../kit/outside/mailer';
import { isScheduled, scheduleTask, type TaskType } from '../kit/schedule/task';
import type { Reader, Writer } from '../kit/store/collection';
import { notificationRules, notifications } from './records';

const MAIL_TASK = { type: 'notification-mail' };

const KEPT_MS = 30 * DAY;
const ALERTS_LISTED = 25;
const MAX_TRIES = 5;

type Recipient = Pick<SentNotification, 'channel' | 'recipient'>;

export const notifyOfAlerts = alertsRaised.listen(async (org, { ids }) => {
  const rules = org.records.all(notificationRules).filter(({ enabled }) => enabled);
  if (rules.length === 0) return;
  await org.transact((records) => {
    const now = org.clock.now();
    for (const { id, create_time } of records.all(notifications)) {
      if (create_time < toIso(now - KEPT_MS)) records.remove(notifications, id);
    }
    for (const alert of ids.flatMap((id) => records.get(alerts, id) ?? [])) {
      for (const rule of rules.filter((candidate) => applies(candidate, alert, now)))
        notify(records, rule, alert, now);
    }
  });
});

/** Alerts are announced again when history is evaluated, and an old one is no news. */
function applies(rule: NotificationRule, alert: StoredAlert, now: number): boolean {
  const time = alert.backend_timestamp;
  const isNews = time >= rule.create_time && time >= toIso(now - KEPT_MS);
  if (!isNews || alert.workflow.status === 'CLOSED' || alert.severity < rule.minimum_severity)
    return false;
  switch (rule.trigger) {
    case 'SEVERITY':
      return true;
    case 'WATCHLIST':
      return alert.watchlists?.some(({ id }) => rule.watchlist_ids.includes(id)) ?? false;
    case 'POLICY_ACTION':
      return rule.policy_actions.some((action) => action === alert.sensor_action);
  }
}

function notify(records: Writer, rule: NotificationRule, alert: StoredAlert, now: number): void {
  const recipients: Recipient[] = [
    ...rule.emails.map((recipient) => ({ channel: 'EMAIL' as const, recipient })),
    ...rule.connector_ids.map((recipient) => ({ channel: 'CONNECTOR' as const, recipient })),
    ...(rule.in_app ? [{ channel: 'IN_APP' as const, recipient: rule.created_by }] : []),
  ];
  for (const { channel, recipient } of recipients) {
    const id = [rule.id, alert.id, channel, recipient].join(':');
    if (records.get(notifications, id)) continue;
    records.put(notifications, {
      id,
      rule_id: rule.id,
      rule_name: rule.name,
      alert_id: alert.id,
      alert_reason: alert.reason,
      channel,
      recipient,
      status: channel === 'IN_APP' ? 'SENT' : 'PENDING',
      error: null,
      create_time: toIso(now),
    });
    if (channel === 'EMAIL' && !isScheduled(records, MAIL_TASK))
      scheduleTask(records, MAIL_TASK, { dueAt: now, input: 1 });
  }
}

/** Sends one mail a turn: all that waits for one rule and address, so a flood of alerts is one mail. */
export function mailTask(mailer: Mailer, publicUrl: string): TaskType<number> {
  return {
    ...MAIL_TASK,
    async run(tries, org) {
      const waiting = pendingMail(org.records);
      const [first] = waiting;
      const together = waiting.filter(
        ({ rule_id, recipient }) => rule_id === first?.rule_id && recipient === first.recipient,
      );
      let outcome: Pick<SentNotification, 'status' | 'error'> = { status: 'SENT', error: null };
      try {
        if (first) outcome.status = await mailer(compose(org.records, first, together, publicUrl));
      } catch (error) {
        outcome = {
          status: tries < MAX_TRIES ? 'PENDING' : 'FAILED',
          error: describeMailFailure(error),
        };
      }
      return (records, { now }) => {
        for (const notification of together)
          records.put(notifications, { ...notification, ...outcome });
        const next =
          outcome.status === 'PENDING'
            ? { dueAt: now + tries * MINUTE, input: tries + 1 }
            : { dueAt: now, input: 1 };
        if (pendingMail(records).length > 0) scheduleTask(records, MAIL_TASK, next);
      };
    },
  };
}

function pendingMail(records: Reader): SentNotification[] {
  return records
    .all(notifications)
    .filter(({ channel, status }) => channel === 'EMAIL' && status === 'PENDING');
}

/** Plain text, so that nothing a device reported can become markup. */
function compose(
  records: Reader,
  first: SentNotification,
  all: SentNotification[],
  publicUrl: string,
): Mail {
  const listed = all
    .slice(0, ALERTS_LISTED)
    .flatMap(({ alert_id }) => records.get(alerts, alert_id) ?? []);
  const paragraphs = listed.map((alert) => {
    const {
      severity,
      reason,
      device_name = 'no device',
      alert_url,
    } = presentAlert(alert, publicUrl);
    return `${`Severity ${severity} on ${device_name}: ${reason}`.replace(/\p{C}+/gu, ' ')}\n${alert_url}`;
  });
  if (all.length > listed.length) paragraphs.push(`And ${all.length - listed.length} more.`);
  return {
    to: first.recipient,
    subject: `${first.rule_name}: ${all.length === 1 ? first.alert_reason.slice(0, 120) : `${all.length} alerts`}`,
    text: `${paragraphs.join('\n\n')}\n`,
  };
}
