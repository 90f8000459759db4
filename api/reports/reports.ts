// The monthly threat report, which a provider words and a customer addresses.
import { z } from 'zod';
import { boolean, optional } from '../kit/lenient';
import { defineRoute } from '../kit/route';
import { searchAnswer, searchRequest } from '../kit/search';

export const MAX_RECIPIENTS = 200;
export const MAX_EMAIL_LENGTH = 254;
export const MAX_TEMPLATE_BYTES = 200 * 1024;

/** A template writes each as `{{name}}`. */
export const PLACEHOLDERS = [
  'company_name',
  'period',
  'alerts',
  'critical_alerts',
  'closed_alerts',
  'true_positives',
  'devices',
  'top_threats',
] as const;

const RECIPIENTS_PATH = '/mdr/reporting/v1/orgs/{org}/recipients';
const reading = { scope: 'org', permission: 'org.reports:READ' } as const;
const changing = { scope: 'org', permission: 'org.reports:UPDATE' } as const;
export const providerAccess = {
  scope: 'delegated',
  permission: 'staff.managed-alerts:UPDATE',
} as const;

const address = z.object({
  email_address: z
    .string()
    .trim()
    .toLowerCase()
    .pipe(z.email('Expected an email address').max(MAX_EMAIL_LENGTH)),
});
const recipient = z.object({ id: z.int(), email_address: z.string() });
const configuration = z.object({
  includeCompanyNameInReports: z.boolean(),
  announcementsEnabled: z.boolean(),
});

export type Recipient = z.output<typeof recipient>;
export type ReportConfiguration = z.output<typeof configuration>;

export const searchRecipients = defineRoute({
  method: 'POST',
  path: `${RECIPIENTS_PATH}/_search`,
  summary: 'List who is sent the monthly threat report, by address',
  access: reading,
  body: searchRequest,
  response: searchAnswer(recipient),
});

export const addRecipient = defineRoute({
  method: 'POST',
  path: RECIPIENTS_PATH,
  summary: 'Add a recipient',
  access: changing,
  change: 'Added a report recipient',
  body: address,
  response: recipient,
});

export const changeRecipient = defineRoute({
  ...addRecipient,
  method: 'PUT',
  path: `${RECIPIENTS_PATH}/{id}`,
  summary: "Change a recipient's address",
  change: 'Changed a report recipient',
});

export const removeRecipient = defineRoute({
  method: 'DELETE',
  path: `${RECIPIENTS_PATH}/{id}`,
  summary: 'Remove a recipient',
  access: changing,
  change: 'Removed a report recipient',
});

export const getReportConfiguration = defineRoute({
  method: 'GET',
  path: '/appservices/v5/orgs/{org}/threatsight/configuration',
  summary: 'Read whether reports name the company, and whether the console shows announcements',
  access: reading,
  response: configuration,
});

export const setReportConfiguration = defineRoute({
  ...getReportConfiguration,
  method: 'POST',
  summary: 'Change either',
  access: changing,
  change: 'Changed the report settings',
  body: z.object({
    includeCompanyNameInReports: optional(boolean),
    announcementsEnabled: optional(boolean),
  }),
});

const template = z.object({ html: z.string(), upload_time: z.string().nullable() });

export type ReportTemplate = z.output<typeof template>;

export const getReportTemplate = defineRoute({
  method: 'GET',
  path: '/mdr/reporting/v1/private/monthly_template',
  summary: "Read the provider's template, which is the built-in one until another is uploaded",
  access: providerAccess,
  response: template,
});

export const uploadReportTemplate = defineRoute({
  method: 'POST',
  path: '/mdr/reporting/v1/private/monthly_template_upload',
  summary: "Replace the HTML template of the provider's customers' reports. Multipart, part `file`",
  access: providerAccess,
  change: 'Uploaded the monthly report template',
  upload: true,
  response: template,
});

export const sendTestReport = defineRoute({
  method: 'POST',
  path: '/mdr/reporting/v1/private/send_test_email',
  summary: "Send one customer's report of the last 30 days to one address",
  access: providerAccess,
  change: 'Sent a test report',
  body: address.extend({ org_key: z.string() }),
  response: z.object({ status: z.enum(['SENT', 'OUTBOX']), subject: z.string(), html: z.string() }),
});
