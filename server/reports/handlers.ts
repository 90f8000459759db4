import { ApiError, notFound } from '../../api/kit/errors';
import { DAY, toIso } from '../../api/kit/time-range';
import * as api from '../../api/reports/reports';
import type { Area } from '../kit/area';
import { notYourOrganisation } from '../kit/http/authorise';
import { handle, type Handler } from '../kit/http/handler';
import { readFile } from '../kit/http/validation';
import { describeMailFailure, type Mailer } from '../kit/outside/mailer';
import { RecordSearch } from '../kit/search/record-search';
import type { PlatformReader, Reader, Writer } from '../kit/store/collection';
import { monthlyTask, planNextReport } from './monthly';
import { recipients, reportSettings, reportSettingsOf, reportTemplates } from './records';
import { readTemplate, renderReport, templateOf } from './render';

const TEST_PERIOD_MS = 30 * DAY;

const recipientSearch = new RecordSearch<api.Recipient>({
  catalogue: { fields: { id: { type: 'integer' }, email_address: { type: 'text', free: true } } },
  defaultSort: { field: 'email_address', order: 'ASC' },
  firstRow: 0,
  defaultRows: api.MAX_RECIPIENTS,
});

const named = ({ email_address }: api.Recipient): { detail: string } => ({ detail: email_address });

const customerHandlers = [
  handle(api.searchRecipients, ({ records, body, now }) =>
    recipientSearch.search(records.all(recipients), body, now),
  ),

  handle(api.addRecipient, ({ body, now, commit }) =>
    commit((records) => {
      if (records.all(recipients).length >= api.MAX_RECIPIENTS)
        throw new ApiError(
          409,
          'TOO_MANY_RECIPIENTS',
          `There can be ${api.MAX_RECIPIENTS} recipients.`,
        );
      const added = putRecipient(records, { ...body, id: records.nextId(recipients) });
      planNextReport(records, now);
      return added;
    }, named),
  ),

  handle(api.changeRecipient, ({ params, body, commit }) =>
    commit(
      (records) => putRecipient(records, { ...requireRecipient(records, params.id), ...body }),
      named,
    ),
  ),

  handle(api.removeRecipient, async ({ params, commit }) => {
    await commit((records) => {
      const recipient = requireRecipient(records, params.id);
      records.remove(recipients, recipient.id);
      return recipient;
    }, named);
  }),

  handle(api.getReportConfiguration, ({ records }) => reportSettingsOf(records)),

  handle(api.setReportConfiguration, ({ body, commit }) =>
    commit((records) => {
      const saved = reportSettingsOf(records);
      return records.put(reportSettings, {
        includeCompanyNameInReports:
          body.includeCompanyNameInReports ?? saved.includeCompanyNameInReports,
        announcementsEnabled: body.announcementsEnabled ?? saved.announcementsEnabled,
      });
    }),
  ),
];

function providerHandlers(mailer: Mailer): Handler[] {
  return [
    handle(api.getReportTemplate, ({ records }) => templateOf(records)),

    handle(api.uploadReportTemplate, async ({ upload, http, now, commit }) => {
      const html = readTemplate(await readFile(upload, http.req.header('Content-Type')));
      return commit(({ own }) => own.put(reportTemplates, { html, upload_time: toIso(now) }));
    }),

    handle(api.sendTestReport, async ({ records, customers, body, now, commit }) => {
      const customer = customers.get(body.org_key);
      if (!customer) throw notYourOrganisation();
      const { html } = templateOf(records);
      const report = renderReport(customer.records, html, now - TEST_PERIOD_MS, now + 1);
      const status = await mailer({ ...report, to: body.email_address }).catch((error: unknown) => {
        throw new ApiError(424, 'MAIL_FAILED', describeMailFailure(error));
      });
      const detail = `${customer.name}, to ${body.email_address}`;
      return commit(
        () => ({ ...report, status }),
        () => ({ detail, detailByOrg: { [customer.key]: detail } }),
      );
    }),
  ];
}

export function reportsArea(platform: PlatformReader, mailer: Mailer): Area {
  return {
    handlers: [...customerHandlers, ...providerHandlers(mailer)],
    tasks: [monthlyTask(platform, mailer)],
  };
}

function requireRecipient(records: Reader, id: string): api.Recipient {
  const recipient = records.get(recipients, id);
  if (!recipient) throw notFound(`Recipient ${id}`);
  return recipient;
}

function putRecipient(records: Writer, recipient: api.Recipient): api.Recipient {
  const isListed = records
    .all(recipients)
    .some(
      ({ id, email_address }) => id !== recipient.id && email_address === recipient.email_address,
    );
  if (isListed)
    throw new ApiError(409, 'ALREADY_A_RECIPIENT', 'This address is already on the list.', {
      field: 'email_address',
    });
  return records.put(recipients, recipient);
}
