import type { AppNotification } from '../../api/notifications/app-notifications';
import type { NotificationRule, SentNotification } from '../../api/notifications/rules';
import { formatCount } from '../kit/format';

const policyActions = { DENY: 'Denied', TERMINATE: 'Terminated' };

export function describeTrigger(rule: NotificationRule): string {
  const what = {
    SEVERITY: 'Any alert',
    WATCHLIST: `An alert from ${formatCount(rule.watchlist_ids.length, 'watchlist')}`,
    POLICY_ACTION: `${rule.policy_actions.map((action) => policyActions[action]).join(' or ')} by policy`,
  }[rule.trigger];
  return rule.minimum_severity > 1 ? `${what}, of severity ${rule.minimum_severity} or more` : what;
}

export function describeRecipients({
  emails,
  connector_ids,
  in_app,
  created_by,
}: NotificationRule): string {
  return [
    ...emails,
    ...connector_ids.map((id) => `key ${id}`),
    ...(in_app ? [`${created_by} in the console`] : []),
  ].join(', ');
}

export const notificationMessages = {
  title: 'Notifications',
  tabs: { rules: 'Rules', history: 'History' },
  policyActions,
  triggers: {
    SEVERITY: 'Any alert',
    WATCHLIST: 'An alert from a watchlist',
    POLICY_ACTION: 'An action of a policy',
  } satisfies Record<NotificationRule['trigger'], string>,
  channels: { EMAIL: 'Mail', CONNECTOR: 'Key’s queue', IN_APP: 'Console' } satisfies Record<
    SentNotification['channel'],
    string
  >,
  statuses: {
    PENDING: 'Waiting',
    SENT: 'Sent',
    OUTBOX: 'In the outbox',
    FAILED: 'Failed',
  } satisfies Record<SentNotification['status'], string>,
  labels: {
    name: 'Name',
    trigger: 'When',
    severity: 'Lowest severity',
    watchlists: 'Watchlists',
    policyActions: 'Actions of the policy',
    recipients: 'Tells',
    emails: 'Email addresses',
    connectors: 'SIEM keys',
    enabled: 'Enabled',
    rule: 'Rule',
    alert: 'Alert',
    channel: 'By',
    recipient: 'To',
    status: 'Status',
    time: 'Time',
  },
  rules: {
    hint: "Without a mail server, mail is written to the outbox in the server's data folder.",
    none: 'There is no rule yet.',
    add: 'Add rule',
    edit: 'Edit',
    editTitle: 'Edit the rule',
    enable: (name: string) => `Enable ${name}`,
    emailHint: 'Separated by commas. Alerts that are raised together make one mail.',
    inApp: 'Tell whoever made the rule, in the console',
    save: 'Save',
    saved: 'The rule was saved.',
    remove: 'Delete…',
    removeTitle: (name: string) => `Delete “${name}”?`,
    removeDetail: 'Nobody will be told of later alerts by it. Its history stays.',
    removeConfirm: 'Delete',
    removed: 'The rule was deleted.',
  },
  history: {
    search: { label: 'Search notifications', placeholder: 'Rule, alert or recipient' },
    total: (count: number) => formatCount(count, 'notification'),
    none: 'Nothing has been sent in the last 30 days',
    nobody: 'No rule has told anybody of this alert.',
  },
  bell: {
    button: (unread: number) =>
      unread > 0 ? `Your notifications, ${unread} unread` : 'Your notifications',
    title: 'Your notifications',
    none: 'There is nothing new. Finished exports and live queries, and alerts from your rules, appear here.',
    kinds: {
      EXPORT: 'Export ready',
      LIVE_QUERY: 'Every online device has answered',
      ALERT: 'Alert',
      ANNOUNCEMENT: 'New sensor version',
    } satisfies Record<AppNotification['kind'], string>,
    unread: 'New',
    markRead: 'Mark all as read',
    download: 'Download',
    dismiss: (subject: string) => `Dismiss ${subject}`,
    failed: 'That did not work.',
  },
};
