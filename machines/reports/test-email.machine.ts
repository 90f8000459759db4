import { assign, fromPromise, setup } from 'xstate';
import type { ResponseOf } from '../../api/kit/route';
import { sendTestReport } from '../../api/reports/reports';
import { eventOf, outputOf } from '../kit/event-params';
import { failureOf, type Failure } from '../kit/failure';
import type { Services } from '../kit/services';

type Sent = ResponseOf<typeof sendTestReport>;

interface TestRequest {
  email_address: string;
  org_key: string;
}

interface TestEmailContext extends TestRequest {
  services: Services;
  sent?: Sent;
  failure?: Failure;
}

export const testEmailMachine = setup({
  types: {
    input: {} as { services: Services },
    context: {} as TestEmailContext,
    events: {} as { type: 'test.requested' } & TestRequest,
  },
  actors: {
    send: fromPromise<Sent, TestEmailContext>(({ input: { services, email_address, org_key } }) =>
      services.api.call(sendTestReport, { body: { email_address, org_key } }),
    ),
  },
  guards: { isAnswered: ({ context }) => (context.sent ?? context.failure) !== undefined },
  actions: {
    keepRequest: assign((_, { email_address, org_key }: TestRequest) => ({
      email_address,
      org_key,
      sent: undefined,
      failure: undefined,
    })),
    keepReport: assign((_, sent: Sent) => ({ sent })),
    keepFailure: assign((_, failure: Failure) => ({ failure })),
  },
  delays: { shortestShowing: 1000 },
}).createMachine({
  id: 'report-test-email',
  description:
    "Sends one customer's report to one address, and shows that it does for at least a second.",
  context: ({ input }) => ({ ...input, email_address: '', org_key: '' }),
  initial: 'idle',
  states: {
    idle: {
      on: {
        'test.requested': { target: 'sending', actions: { type: 'keepRequest', params: eventOf } },
      },
    },
    sending: {
      invoke: {
        id: 'send',
        src: 'send',
        input: ({ context }) => context,
        onDone: { actions: { type: 'keepReport', params: outputOf } },
        onError: { actions: { type: 'keepFailure', params: failureOf } },
      },
      initial: 'early',
      states: {
        early: {
          description: 'An answer that comes now is held back.',
          after: { shortestShowing: 'late' },
        },
        late: { always: { guard: 'isAnswered', target: '#report-test-email.idle' } },
      },
    },
  },
});
