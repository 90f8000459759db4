import { z } from 'zod';
import { anyCase, boolean, integer, optional } from '../kit/lenient';
import { defineRoute } from '../kit/route';
import { searchAnswer, searchRequest } from '../kit/search';

export const TRIGGERS = ['SEVERITY', 'WATCHLIST', 'POLICY_ACTION'] as const;
export const POLICY_ACTIONS = ['DENY', 'TERMINATE'] as const;
export const MAX_RULE_NAME_LENGTH = 100;

const NOTIFICATIONS_PATH = '/rules/notifications/v1/{org}';
const RULE_PATH = `${NOTIFICATIONS_PATH}/rules/{rule_id}`;

const ruleRequest = z.object({
  name: z.string().trim().min(1).max(MAX_RULE_NAME_LENGTH),
  enabled: optional(boolean),
  trigger: anyCase(TRIGGERS),
  minimum_severity: optional(integer.pipe(z.number().min(1).max(10))),
  watchlist_ids: optional(z.array(z.string()).max(100)),
  policy_actions: optional(z.array(anyCase(POLICY_ACTIONS))),
  emails: optional(z.array(z.string().trim().toLowerCase()).max(50)),
  connector_ids: optional(z.array(z.string()).max(50)),
  /** Also tell whoever made the rule, in the console. */
  in_app: optional(boolean),
});

const rule = z.object({
  id: z.int(),
  name: z.string(),
  enabled: z.boolean(),
  trigger: z.enum(TRIGGERS),
  minimum_severity: z.int(),
  watchlist_ids: z.array(z.string()),
  policy_actions: z.array(z.enum(POLICY_ACTIONS)),
  emails: z.array(z.string()),
  connector_ids: z.array(z.string()),
  in_app: z.boolean(),
  created_by: z.string(),
  create_time: z.string(),
  update_time: z.string(),
});

const sentNotification = z.object({
  id: z.string(),
  rule_id: z.int(),
  rule_name: z.string(),
  alert_id: z.string(),
  alert_reason: z.string(),
  channel: z.enum(['EMAIL', 'CONNECTOR', 'IN_APP']),
  /** An email address, or an API key's id. */
  recipient: z.string(),
  /** OUTBOX is mail that was written to the data folder, since no mail server is set. */
  status: z.enum(['PENDING', 'SENT', 'OUTBOX', 'FAILED']),
  error: z.string().nullable(),
  create_time: z.string(),
});

export type RuleRequest = z.output<typeof ruleRequest>;
export type NotificationRule = z.output<typeof rule>;
export type SentNotification = z.output<typeof sentNotification>;

export function ruleAccess<const Action extends 'CREATE' | 'READ' | 'UPDATE' | 'DELETE'>(
  action: Action,
): { scope: 'org'; permission: `org.notifications:${Action}` } {
  return { scope: 'org', permission: `org.notifications:${action}` };
}

export const listNotificationRules = defineRoute({
  method: 'GET',
  path: `${NOTIFICATIONS_PATH}/rules`,
  summary: 'List the notification rules',
  access: ruleAccess('READ'),
  response: z.object({ results: z.array(rule) }),
});

export const createNotificationRule = defineRoute({
  method: 'POST',
  path: `${NOTIFICATIONS_PATH}/rules`,
  summary: 'Create a rule. It applies to the alerts that are raised from now on',
  access: ruleAccess('CREATE'),
  change: 'Created a notification rule',
  body: ruleRequest,
  response: rule,
});

export const getNotificationRule = defineRoute({
  method: 'GET',
  path: RULE_PATH,
  summary: 'Read a notification rule',
  access: ruleAccess('READ'),
  response: rule,
});

export const updateNotificationRule = defineRoute({
  method: 'PUT',
  path: RULE_PATH,
  summary: 'Replace a notification rule',
  access: ruleAccess('UPDATE'),
  change: 'Changed a notification rule',
  body: ruleRequest,
  response: rule,
});

export const deleteNotificationRule = defineRoute({
  method: 'DELETE',
  path: RULE_PATH,
  summary: 'Delete a notification rule. Its history stays',
  access: ruleAccess('DELETE'),
  change: 'Deleted a notification rule',
});

export const searchNotificationHistory = defineRoute({
  method: 'POST',
  path: `${NOTIFICATIONS_PATH}/notifications/history`,
  summary: 'Search what the rules have sent in the last 30 days',
  access: ruleAccess('READ'),
  body: searchRequest,
  response: searchAnswer(sentNotification),
});

const queued = z.object({
  type: z.enum(['THREAT', 'POLICY_ACTION']),
  eventId: z.string(),
  /** Epoch milliseconds. */
  eventTime: z.int(),
  eventDescription: z.string(),
  ruleName: z.string(),
  url: z.string(),
  deviceInfo: z.object({
    deviceId: z.int().optional(),
    deviceName: z.string().optional(),
    deviceType: z.string().optional(),
  }),
  threatInfo: z
    .object({ incidentId: z.string(), score: z.int(), summary: z.string(), time: z.int() })
    .optional(),
  policyAction: z
    .object({
      action: z.string(),
      applicationName: z.string().optional(),
      sha256Hash: z.string().optional(),
    })
    .optional(),
});

export type QueuedNotification = z.output<typeof queued>;

export const takeNotifications = defineRoute({
  method: 'GET',
  path: '/integrationServices/v3/notification',
  summary: "Take up to 1,000 notifications from the calling key's queue. Each is given once",
  access: { scope: 'org', permission: 'org.notifications.queue:READ' },
  change: 'Collected notifications',
  response: z.object({
    success: z.literal(true),
    message: z.string(),
    notifications: z.array(queued),
  }),
});
