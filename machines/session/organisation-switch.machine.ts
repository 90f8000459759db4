import { assign, fromPromise, setup } from 'xstate';
import { switchOrganisation } from '../../api/session/delegations';
import type { Session } from '../../api/session/sessions';
import { eventOf, outputOf } from '../kit/event-params';
import { failureOf, type Failure } from '../kit/failure';
import type { Services } from '../kit/services';
import { watchLinks, type Destination, type OrganisationChosen } from './organisation-links';

/** The session in its new organisation, and the page to open there. */
export interface Arrival {
  session: Session;
  address: string;
}

interface SwitchInput {
  services: Services;
  session: Session;
  report: (arrival: Arrival) => void;
}

interface SwitchContext extends SwitchInput {
  destination: Destination;
  failure?: Failure;
}

export const organisationSwitchMachine = setup({
  types: {
    input: {} as SwitchInput,
    context: {} as SwitchContext,
    events: {} as OrganisationChosen | { type: 'refusal.dismissed' },
  },
  actors: {
    watchLinks,
    requestSwitch: fromPromise<Session, SwitchContext>(({ input: { services, destination } }) =>
      services.api.call(switchOrganisation, {
        query: { masquerade: true },
        body: { org_id: destination.org },
      }),
    ),
  },
  actions: {
    keepDestination: assign((_, { destination }: OrganisationChosen) => ({ destination })),
    showFailure: assign((_, failure: Failure) => ({ failure })),
    reportArrival: ({ context: { report, destination } }, session: Session) =>
      report({ session, address: destination.address }),
  },
}).createMachine({
  id: 'organisation-switch',
  description:
    'Moves the session into the organisation that is chosen in the switcher, or named by a link.',
  context: ({ input }) => ({ ...input, destination: { org: '', name: '', address: '/' } }),
  invoke: { id: 'watchLinks', src: 'watchLinks', input: ({ context }) => context },
  initial: 'staying',
  states: {
    staying: {
      on: {
        'organisation.chosen': {
          target: 'switching',
          actions: { type: 'keepDestination', params: eventOf },
        },
      },
    },
    switching: {
      invoke: {
        id: 'requestSwitch',
        src: 'requestSwitch',
        input: ({ context }) => context,
        onDone: { target: 'switched', actions: { type: 'reportArrival', params: outputOf } },
        onError: { target: 'refused', actions: { type: 'showFailure', params: failureOf } },
      },
    },
    refused: {
      description: 'The user is told why, and is still where they were.',
      on: { 'refusal.dismissed': 'staying' },
    },
    switched: { type: 'final' },
  },
});
