import { badRequest } from '../../api/kit/errors';
import { toIso } from '../../api/kit/time-range';
import { MAX_TEMPLATE_BYTES, PLACEHOLDERS, type ReportTemplate } from '../../api/reports/reports';
import { alerts } from '../alerts/alerts';
import { fleetOf } from '../fleet/fleet';
import { devices } from '../inventory/devices';
import { groupBy } from '../kit/lists';
import type { Reader } from '../kit/store/collection';
import { reportSettingsOf, reportTemplates } from './records';

const PLACEHOLDER = /\{\{([^{}]*)\}\}/g;
const CRITICAL_FROM = 9;
const THREATS_LISTED = 5;

const BUILT_IN = `<h1>Threat report for {{company_name}}</h1>
<p>{{period}}</p>
<ul>
  <li>Devices: {{devices}}</li>
  <li>Alerts: {{alerts}}, of which {{critical_alerts}} critical</li>
  <li>Closed: {{closed_alerts}}</li>
  <li>True positives: {{true_positives}}</li>
</ul>
<h2>Most frequent threats</h2>
{{top_threats}}
`;

export function templateOf(provider: Reader | undefined): ReportTemplate {
  return provider?.get(reportTemplates, 'template') ?? { html: BUILT_IN, upload_time: null };
}

export function readTemplate(bytes: Uint8Array): string {
  const refuse = (message: string): Error =>
    badRequest('INVALID_TEMPLATE', message, { field: 'file' });
  if (bytes.length > MAX_TEMPLATE_BYTES) throw refuse('A template can be 200 kB at most.');
  const html = new TextDecoder().decode(bytes);
  if (/[\0\uFFFD]/.test(html)) throw refuse('Save the template as HTML in UTF-8.');
  const names = [...html.matchAll(PLACEHOLDER)].map(([, name = '']) => name.trim());
  const unknown = names.find((name) => !PLACEHOLDERS.some((known) => known === name));
  if (unknown !== undefined)
    throw refuse(`{{${unknown.slice(0, 40)}}} is not one of: ${PLACEHOLDERS.join(', ')}.`);
  if (names.length === 0) throw refuse('The template has no placeholder, such as {{alerts}}.');
  return html;
}

/** The report on the alerts raised from `start` until just before `end`. */
export function renderReport(
  records: Reader,
  template: string,
  start: number,
  end: number,
): { subject: string; html: string } {
  const [from, until] = [toIso(start), toIso(end)];
  const raised = records
    .all(alerts)
    .filter(({ backend_timestamp: time }) => time >= from && time < until);
  const count = (meets: (alert: (typeof raised)[number]) => boolean): string =>
    String(raised.filter(meets).length);
  const threats = [...groupBy(raised, ({ threat_id }) => threat_id).values()]
    .toSorted((a, b) => b.length - a.length)
    .slice(0, THREATS_LISTED)
    .map((group) => `<li>${escapeHtml(group[0]?.reason ?? '')} (${group.length})</li>`);
  const company = reportSettingsOf(records).includeCompanyNameInReports
    ? fleetOf(records).organisation.name
    : 'your organisation';
  const period = `${from.slice(0, 10)} to ${toIso(end - 1).slice(0, 10)}`;

  const values: Record<(typeof PLACEHOLDERS)[number], string> = {
    company_name: escapeHtml(company),
    period,
    alerts: String(raised.length),
    critical_alerts: count(({ severity }) => severity >= CRITICAL_FROM),
    closed_alerts: count(({ workflow }) => workflow.status === 'CLOSED'),
    true_positives: count(({ determination }) => determination.value === 'TRUE_POSITIVE'),
    devices: String(records.all(devices).length),
    top_threats: `<ol>${threats.join('')}</ol>`,
  };
  return {
    subject: `Threat report for ${company}, ${period}`,
    html: template.replace(
      PLACEHOLDER,
      (_, name: string) => values[name.trim() as keyof typeof values],
    ),
  };
}

function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
