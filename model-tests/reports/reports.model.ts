import { equal } from 'node:assert/strict';
import * as api from '../../api/reports/reports';
import { fileForm } from '../../machines/kit/form.machine';
import * as reports from '../../machines/reports/reports.machine';
import { testEmailMachine } from '../../machines/reports/test-email.machine';
import { includes } from '../kit/assertions';
import { request } from '../kit/causes';
import { formModel } from '../kit/charts/form';
import { resourceModel } from '../kit/charts/resource';
import { defineModel } from '../kit/model';

const reloadsOn = 'reports';
const asked = { email_address: 'board@example.com', org_key: 'CUSTOMER' };

export const models = [
  defineModel(testEmailMachine, {
    delays: { shortestShowing: () => 1000 },
    invariants: {
      'it is done only once it has both an answer and been shown for its second'({
        event,
        before,
        after,
      }) {
        const { sent, failure } = before.context;
        if (event.type.includes('.actor.'))
          equal(after.matches('idle'), before.matches({ sending: 'late' }));
        if (event.type.startsWith('xstate.after'))
          equal(after.matches('idle'), (sent ?? failure) !== undefined);
      },
    },
    effects: {
      keepRequest: ({ after }) =>
        includes(after.context, { ...asked, sent: undefined, failure: undefined }),
      keepReport: ({ event, after }) => equal(after.context.sent, event.output),
      keepFailure: ({ after }) => equal(after.context.failure?.status, 500),
    },
    causes: { send: request(api.sendTestReport) },
    wiring: {
      'each request sends one mail': (step) =>
        includes(
          step.sent(api.sendTestReport),
          step.event.type === 'test.requested' ? [{ body: asked }] : [],
        ),
    },
  }),
  resourceModel(reports.recipientsMachine, {
    route: api.searchRecipients,
    sends: { body: { rows: 200, sort: [{ field: 'email_address', order: 'ASC' }] } },
    reloadsOn,
  }),
  resourceModel(reports.reportSettingsMachine, { route: api.getReportConfiguration, reloadsOn }),
  resourceModel(reports.templateMachine, { route: api.getReportTemplate, reloadsOn }),
  formModel<{ email_address: string }>(reports.recipientFormMachine, {
    route: api.addRecipient,
    bodyFor: (values) => values,
    changes: [reloadsOn],
    problemsOf: ({ email_address }) =>
      email_address.trim() ? undefined : { email_address: { kind: 'required' } },
  }),
  formModel<{ file?: File }>(reports.templateFormMachine, {
    route: api.uploadReportTemplate,
    bodyFor: ({ file = '' }) => fileForm(file),
    changes: [reloadsOn],
    problemsOf: ({ file }) => (file ? undefined : { file: { kind: 'required' } }),
  }),
];
