import { z } from 'zod';
import { ApiError, badRequest, notFound } from '../../api/kit/errors';
import { toIso } from '../../api/kit/time-range';
import * as api from '../../api/notifications/rules';
import { apiKeys } from '../access/api-keys';
import { alerts, presentAlert } from '../alerts/alerts';
import type { Area } from '../kit/area';
import { handle } from '../kit/http/handler';
import type { Mailer } from '../kit/outside/mailer';
import { RecordSearch } from '../kit/search/record-search';
import type { Reader } from '../kit/store/collection';
import type { OwnedReader } from '../kit/store/owned';
import { watchlists } from '../watchlists/watchlists';
import { appNotificationHandlers } from './app-notifications';
import { mailTask, notifyOfAlerts } from './dispatch';
import { notificationRules, notifications } from './records';

const TAKEN_AT_ONCE = 1000;

type RuleSettings = Omit<api.NotificationRule, 'id' | 'created_by' | 'create_time' | 'update_time'>;

const historySearch = new RecordSearch<api.SentNotification>({
  catalogue: {
    fields: {
      rule_id: { type: 'integer' },
      rule_name: { type: 'text', free: true },
      alert_id: { type: 'keyword', free: true },
      alert_reason: { type: 'text', free: true },
      channel: { type: 'keyword' },
      recipient: { type: 'text', free: true },
      status: { type: 'keyword' },
      create_time: { type: 'time' },
    },
  },
  timeField: 'create_time',
  defaultSort: { field: 'create_time', order: 'DESC' },
  firstRow: 1,
  defaultRows: 50,
});

const named = ({ name }: api.NotificationRule): { detail: string } => ({ detail: name });

const handlers = [
  handle(api.listNotificationRules, ({ records }) => ({
    results: [...records.all(notificationRules)],
  })),

  handle(api.getNotificationRule, ({ records, params }) => requireRule(records, params.rule_id)),

  handle(api.createNotificationRule, ({ body, caller, now, commit }) =>
    commit(
      (records, owned) =>
        records.put(notificationRules, {
          ...readRule(records, owned, body),
          id: records.nextId(notificationRules),
          created_by: caller.name,
          create_time: toIso(now),
          update_time: toIso(now),
        }),
      named,
    ),
  ),

  handle(api.updateNotificationRule, ({ params, body, now, commit }) =>
    commit((records, owned) => {
      const rule = requireRule(records, params.rule_id);
      return records.put(notificationRules, {
        ...rule,
        ...readRule(records, owned, body, rule),
        update_time: toIso(now),
      });
    }, named),
  ),

  handle(api.deleteNotificationRule, async ({ params, commit }) => {
    await commit((records) => {
      const rule = requireRule(records, params.rule_id);
      records.remove(notificationRules, rule.id);
      return rule;
    }, named);
  }),

  handle(api.searchNotificationHistory, ({ records, body, now }) =>
    historySearch.search(records.all(notifications), body, now),
  ),

  handle(api.takeNotifications, async ({ records, caller, http, commit }) => {
    const waitingIn = (reader: Reader): api.SentNotification[] =>
      reader
        .all(notifications)
        .filter(
          ({ channel, recipient, status }) =>
            channel === 'CONNECTOR' && recipient === caller.name && status === 'PENDING',
        );
    // Collectors ask often, and an empty answer is no change to audit.
    const taken =
      waitingIn(records).length === 0
        ? []
        : await commit((writer) =>
            waitingIn(writer)
              .slice(0, TAKEN_AT_ONCE)
              .map((one) => writer.put(notifications, { ...one, status: 'SENT' as const })),
          );
    return {
      success: true as const,
      message: 'Success',
      notifications: taken.flatMap((one) => toQueued(records, one, http.req.url)),
    };
  }),
];

export function notificationsArea(mailer: Mailer, publicUrl: string): Area {
  return {
    handlers: [...handlers, ...appNotificationHandlers],
    tasks: [mailTask(mailer, publicUrl)],
    listeners: [notifyOfAlerts],
  };
}

function requireRule(records: Reader, id: string): api.NotificationRule {
  const rule = records.get(notificationRules, id);
  if (!rule) throw notFound(`Notification rule ${id}`);
  return rule;
}

function readRule(
  records: Reader,
  owned: OwnedReader,
  request: api.RuleRequest,
  earlier?: api.NotificationRule,
): RuleSettings {
  const { name, trigger, enabled = true, in_app = false, minimum_severity = 1 } = request;
  const refuse = (field: string, message: string): Error =>
    badRequest('INVALID_RULE', message, { field });
  const distinct = <Item>(items: Item[] = []): Item[] => [...new Set(items)].filter(Boolean);
  const [emails, connector_ids] = [distinct(request.emails), distinct(request.connector_ids)];
  // A watchlist that has since been deleted must not keep its rule from being switched off.
  const exists = (id: string): boolean =>
    records.get(watchlists, id) !== undefined || earlier?.watchlist_ids.includes(id) === true;
  const watchlist_ids = trigger === 'WATCHLIST' ? distinct(request.watchlist_ids) : [];
  const policy_actions = trigger === 'POLICY_ACTION' ? distinct(request.policy_actions) : [];

  const isTaken = records
    .all(notificationRules)
    .some((other) => other.id !== earlier?.id && other.name.toLowerCase() === name.toLowerCase());
  if (isTaken)
    throw new ApiError(409, 'NAME_IN_USE', 'Another rule has this name.', { field: 'name' });
  if (trigger === 'WATCHLIST' && (watchlist_ids.length === 0 || !watchlist_ids.every(exists)))
    throw refuse('watchlist_ids', 'Choose one or more of the watchlists.');
  if (trigger === 'POLICY_ACTION' && policy_actions.length === 0)
    throw refuse('policy_actions', 'Choose one or both actions.');
  const badEmail = emails.find((email) => !z.email().max(254).safeParse(email).success);
  if (badEmail) throw refuse('emails', `“${badEmail.slice(0, 60)}” is not an email address.`);
  if (!connector_ids.every((id) => owned.get(apiKeys, id)?.type === 'SIM'))
    throw refuse('connector_ids', 'Only SIEM keys have a queue.');
  if (emails.length + connector_ids.length === 0 && !in_app)
    throw refuse('emails', 'Give the rule somebody to notify.');
  return {
    name,
    enabled,
    trigger,
    minimum_severity,
    watchlist_ids,
    policy_actions,
    emails,
    connector_ids,
    in_app,
  };
}

function toQueued(
  records: Reader,
  { alert_id, rule_name }: api.SentNotification,
  requestUrl: string,
): api.QueuedNotification[] {
  const stored = records.get(alerts, alert_id);
  if (!stored) return [];
  const alert = presentAlert(stored, requestUrl);
  const { id, reason, severity, sensor_action: action } = alert;
  const time = Date.parse(alert.backend_timestamp);
  const detail = api.POLICY_ACTIONS.some((known) => known === action)
    ? {
        type: 'POLICY_ACTION' as const,
        policyAction: {
          action,
          applicationName: alert.process_name,
          sha256Hash: alert.process_sha256,
        },
      }
    : {
        type: 'THREAT' as const,
        threatInfo: { incidentId: id, score: severity, summary: reason, time },
      };
  const deviceInfo = {
    deviceId: alert.device_id,
    deviceName: alert.device_name,
    deviceType: alert.device_os,
  };
  return [
    {
      ...detail,
      eventId: id,
      eventTime: time,
      eventDescription: reason,
      ruleName: rule_name,
      url: alert.alert_url,
      deviceInfo,
    },
  ];
}
