import {
  addRecipient,
  changeRecipient,
  getReportConfiguration,
  getReportTemplate,
  MAX_EMAIL_LENGTH,
  MAX_RECIPIENTS,
  removeRecipient,
  searchRecipients,
  setReportConfiguration,
  uploadReportTemplate,
  type Recipient,
  type ReportConfiguration,
} from '../../api/reports/reports';
import type { Change } from '../kit/confirm.machine';
import { checkText, createForm, fileForm } from '../kit/form.machine';
import { createResource } from '../kit/resource.machine';

export const recipientsMachine = createResource({
  id: 'report-recipients',
  description: 'Who is sent the monthly threat report, by address.',
  topic: 'reports',
  load: ({ api }, _params: undefined, signal) =>
    api.call(searchRecipients, {
      body: { rows: MAX_RECIPIENTS, sort: [{ field: 'email_address', order: 'ASC' }] },
      signal,
    }),
});

export const recipientFormMachine = createForm<{ id?: number; email_address: string }, Recipient>({
  id: 'report-recipient-form',
  description: "Adds a recipient, or changes one's address.",
  validate: ({ email_address }) => ({
    email_address: checkText(email_address, MAX_EMAIL_LENGTH, true),
  }),
  submit: ({ api }, { id, ...body }) =>
    id === undefined
      ? api.call(addRecipient, { body })
      : api.call(changeRecipient, { params: { id }, body }),
  topics: () => ['reports'],
});

export function recipientRemoval(id: number): Change {
  return { perform: (api) => api.call(removeRecipient, { params: { id } }), topics: ['reports'] };
}

export const reportSettingsMachine = createResource({
  id: 'report-settings',
  description: 'Whether reports name the company, and whether announcements are shown.',
  topic: 'reports',
  load: ({ api }, _params: undefined, signal) => api.call(getReportConfiguration, { signal }),
});

export function settingsChange(body: Partial<ReportConfiguration>): Change {
  return {
    perform: (api) => api.call(setReportConfiguration, { body }),
    topics: ['reports', 'notifications'],
  };
}

export const templateMachine = createResource({
  id: 'report-template',
  description: "The provider's template for its customers' reports.",
  topic: 'reports',
  load: ({ api }, _params: undefined, signal) => api.call(getReportTemplate, { signal }),
});

export const templateFormMachine = createForm<{ file?: File }, unknown>({
  id: 'report-template-upload',
  description: 'Uploads another template.',
  validate: ({ file }) => ({ file: file ? undefined : { kind: 'required' } }),
  submit: ({ api }, { file = '' }) => api.call(uploadReportTemplate, { body: fileForm(file) }),
  topics: () => ['reports'],
});
