import { assign, setup } from 'xstate';
import { MAX_NOTE_LENGTH } from '../../api/alerts/workflow';
import { createHunt, MAX_HUNT_NAME, type Hunt } from '../../api/mdr/hunts';
import { outputOf } from '../kit/event-params';
import { checkText, createForm, type FormOutcome } from '../kit/form.machine';
import { createPoll, type PollOutcome } from '../kit/poll.machine';
import type { Services } from '../kit/services';
import { checkScope, NEW_HUNT, scopeOf, type HuntValues } from './hunt-values';
import { huntLink } from './pages';
import { isAvailable, readHunt, type HuntReading } from './read-hunt';

const RETRIES = 8;

export const huntFormMachine = createForm<HuntValues, string>({
  id: 'hunt-form',
  description: 'Starts a hunt for a feed report or an IOC, in chosen customers or in all.',
  validate: (values) => ({
    ...checkScope(values),
    name: checkText(values.name, MAX_HUNT_NAME, true),
    description: checkText(values.description, MAX_NOTE_LENGTH),
    internalNote: checkText(values.internalNote, MAX_NOTE_LENGTH),
  }),
  async submit({ api }, values) {
    const body = {
      ...scopeOf(values),
      name: values.name,
      description: values.description,
      severity: values.source === 'ioc' ? values.severity : undefined,
      apply_suppression_rules: values.appliesRules,
      internal_note: { note: values.internalNote },
    };
    return (await api.call(createHunt, { body })).id;
  },
});

export const newHuntPollMachine = createPoll<HuntReading>({
  id: 'new-hunt-poll',
  description: `Reads a new hunt, with up to ${RETRIES} retries until it is available.`,
  schedule: { firstDelayMs: 500, growth: 1.5, maxTries: RETRIES + 1 },
  isDone: isAvailable,
});

interface CreationInput {
  services: Services;
  describe: (hunt: Hunt) => string;
}

type Polled = PollOutcome<HuntReading>;

export const huntCreationMachine = setup({
  types: {
    input: {} as CreationInput,
    context: {} as CreationInput & { huntId: string },
    events: {} as
      { type: 'hunt.requested' } | { type: 'job.rechecked' } | { type: 'job.dismissed' },
    children: {} as { form: 'form' },
  },
  actors: { form: huntFormMachine, poll: newHuntPollMachine },
  guards: {
    wasSubmitted: (_, { result }: FormOutcome<HuntValues, string>) => result !== undefined,
    isAvailable: (_, { ending }: Polled) => ending === 'done',
  },
  actions: {
    keepHunt: assign((_, huntId: string) => ({ huntId })),
    reloadHunts: ({ context }) => context.services.changes.send('hunts'),
    openHunt: ({ context: { services, describe, huntId } }, { answer }: Polled) => {
      if (answer?.hunt)
        services.notifications.send({ message: describe(answer.hunt), isError: false });
      services.location.push(huntLink(huntId));
    },
  },
}).createMachine({
  id: 'hunt-creation',
  description: 'Creates a hunt, waits until it has raised its alerts, and opens it.',
  context: ({ input }) => ({ ...input, huntId: '' }),
  initial: 'idle',
  states: {
    idle: { on: { 'hunt.requested': 'describing' } },
    describing: {
      invoke: {
        id: 'form',
        src: 'form',
        input: ({ context }) => ({ services: context.services, values: NEW_HUNT }),
        onDone: [
          {
            guard: { type: 'wasSubmitted', params: outputOf },
            target: 'tracking',
            actions: { type: 'keepHunt', params: ({ event }) => event.output.result ?? '' },
          },
          { target: 'idle' },
        ],
      },
    },
    tracking: {
      description: 'The server is raising the alerts. Leaving the page does not stop it.',
      exit: 'reloadHunts',
      invoke: {
        id: 'poll',
        src: 'poll',
        input: readHunt,
        onDone: [
          {
            guard: { type: 'isAvailable', params: outputOf },
            target: 'idle',
            actions: { type: 'openHunt', params: outputOf },
          },
          { target: 'overdue' },
        ],
      },
    },
    overdue: {
      description: 'The hunt exists, and could not be read yet.',
      on: { 'job.rechecked': 'tracking', 'job.dismissed': 'idle', 'hunt.requested': 'describing' },
    },
  },
});
