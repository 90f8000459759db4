import { assign, setup } from 'xstate';
import { startRun } from '../../api/live-query/runs';
import { createTemplate } from '../../api/live-query/templates';
import { eventOf, outputOf } from '../kit/event-params';
import { createForm, type FormOutcome } from '../kit/form.machine';
import type { Services } from '../kit/services';
import { runLink, SCHEDULED_PATH } from './pages';
import { BLANK_QUERY, requestOf, validateQuery, type QueryValues } from './query-values';

type Outcome = FormOutcome<QueryValues, string>;

interface PanelContext extends Outcome {
  services: Services;
}

export const queryFormMachine = createForm<QueryValues, string>({
  id: 'live-query-form',
  description: "Checks a query's name, SQL, targets and schedule, and starts or schedules it.",
  validate: validateQuery,
  async submit({ api, clock }, values) {
    const body = requestOf(values, clock.timeZone);
    return (
      await (body.schedule ? api.call(createTemplate, { body }) : api.call(startRun, { body }))
    ).id;
  },
});

export const createQueryMachine = setup({
  types: {
    input: {} as { services: Services },
    context: {} as PanelContext,
    events: {} as { type: 'panel.opened'; values?: QueryValues },
    children: {} as { form: 'form' },
  },
  actors: { form: queryFormMachine },
  guards: {
    wasCancelled: (_, { result }: Outcome) => result === undefined,
    isOpenField: (_, { values }: Outcome) => values.builder === 'open',
  },
  actions: {
    chooseValues: assign(({ context }, { values = context.values }: { values?: QueryValues }) => ({
      values,
    })),
    keepOutcome: assign((_, { values, result }: Outcome) => ({ values, result })),
    showQuery: ({ context: { services, values, result = '' } }) => {
      services.changes.send('live-queries');
      services.location.push(values.repeat === 'ONCE' ? runLink(result) : SCHEDULED_PATH);
    },
    clearValues: assign({ values: BLANK_QUERY }),
  },
  delays: { firstAnswers: 1000 },
}).createMachine({
  id: 'live-query-create',
  description:
    'The panel that creates a query. A draft that is put aside is there when it opens again.',
  context: ({ input }) => ({ ...input, values: BLANK_QUERY }),
  initial: 'closed',
  states: {
    closed: {
      on: {
        'panel.opened': { target: 'open', actions: { type: 'chooseValues', params: eventOf } },
      },
    },
    open: {
      invoke: {
        id: 'form',
        src: 'form',
        input: ({ context: { services, values } }) => ({ services, values }),
        onDone: [
          {
            guard: { type: 'wasCancelled', params: outputOf },
            target: 'closed',
            actions: { type: 'keepOutcome', params: outputOf },
          },
          {
            guard: { type: 'isOpenField', params: outputOf },
            target: 'starting',
            actions: { type: 'keepOutcome', params: outputOf },
          },
          {
            target: 'closed',
            actions: [{ type: 'keepOutcome', params: outputOf }, 'showQuery', 'clearValues'],
          },
        ],
      },
    },
    starting: {
      description:
        "The panel has closed. The user's own SQL is shown once its first answers are in.",
      after: { firstAnswers: { target: 'closed', actions: ['showQuery', 'clearValues'] } },
    },
  },
});
