import { formSamples, resourceSamples } from '../kit/chart-samples';
import { done, entriesFrom, samplesFor, type CatalogueEntry } from '../kit/samples';
import * as reports from './reports.machine';
import { testEmailMachine } from './test-email.machine';

const email_address = 'board@example.com';
const file = new File(['{{alerts}}'], 'report.html');

const testSamples = samplesFor<typeof testEmailMachine>({
  starts: { opened: {} },
  events: [
    { type: 'test.requested', email_address, org_key: 'CUSTOMER' },
    done('send', { status: 'OUTBOX' }),
  ],
  key: ({ sent, failure }) => [sent !== undefined, failure !== undefined],
  // The request is answered once.
  allows: ({ context }, { type }) =>
    !type.includes('.actor.') || !(context.sent ?? context.failure),
});

export const reportsCatalogue: CatalogueEntry[] = [
  ...entriesFrom('reports/test-email.machine.ts', [[testEmailMachine, testSamples]]),
  ...entriesFrom('reports/reports.machine.ts', [
    [reports.recipientsMachine, resourceSamples(undefined, { results: [] })],
    [reports.reportSettingsMachine, resourceSamples(undefined, { announcementsEnabled: true })],
    [reports.templateMachine, resourceSamples(undefined, { html: '' })],
    [
      reports.recipientFormMachine,
      formSamples({
        valid: { email_address },
        breaking: { email_address: ' ' },
        mending: { email_address: 'it@example.com' },
      }),
    ],
    [
      reports.templateFormMachine,
      formSamples<{ file?: File }>({
        valid: { file },
        breaking: { file: undefined },
        mending: { file },
      }),
    ],
  ]),
];
