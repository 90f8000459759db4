import { assertEvent, assign, fromPromise, setup } from 'xstate';
import { proveSecondFactor, type Session } from '../../api/session/sessions';
import { outputOf } from '../kit/event-params';
import { failureOf, type Failure } from '../kit/failure';
import type { Services } from '../kit/services';

export type Proof = { code: string } | { approved: boolean };

/** There is no failure if the user went back. */
export type Confirmation = Session | { success: false; failure?: Failure };

interface SecondFactorInput {
  services: Services;
  challengeId: string;
}

interface SecondFactorContext extends SecondFactorInput {
  session?: Session;
  failure?: Failure;
}

export const secondFactorMachine = setup({
  types: {
    input: {} as SecondFactorInput,
    context: {} as SecondFactorContext,
    events: {} as { type: 'proof.submitted'; proof: Proof } | { type: 'signIn.abandoned' },
    output: {} as Confirmation,
  },
  actors: {
    prove: fromPromise<Session, SecondFactorInput & { proof: Proof }>(
      ({ input: { services, challengeId, proof } }) =>
        services.api.call(proveSecondFactor, { body: { challenge: challengeId, ...proof } }),
    ),
  },
  guards: {
    isChallengeOver: (_, { status }: Failure) => status === 401,
  },
  actions: {
    keepSession: assign((_, session: Session) => ({ session })),
    showFailure: assign((_, failure: Failure) => ({ failure })),
    forgetFailure: assign({ failure: undefined }),
  },
}).createMachine({
  id: 'second-factor',
  description: "Answers a sign-in's challenge, with an authenticator's code or the simulated push.",
  context: ({ input }) => input,
  output: ({ context: { session, failure } }) => session ?? { success: false, failure },
  initial: 'waiting',
  states: {
    waiting: {
      on: {
        'proof.submitted': 'proving',
        'signIn.abandoned': { target: 'unconfirmed', actions: 'forgetFailure' },
      },
    },
    proving: {
      description: 'A wrong code may be tried again. A denied or expired challenge may not.',
      invoke: {
        id: 'prove',
        src: 'prove',
        input: ({ context: { services, challengeId }, event }) => {
          assertEvent(event, 'proof.submitted');
          return { services, challengeId, proof: event.proof };
        },
        onDone: { target: 'confirmed', actions: { type: 'keepSession', params: outputOf } },
        onError: [
          {
            guard: { type: 'isChallengeOver', params: failureOf },
            target: 'unconfirmed',
            actions: { type: 'showFailure', params: failureOf },
          },
          { target: 'waiting', actions: { type: 'showFailure', params: failureOf } },
        ],
      },
    },
    confirmed: { type: 'final' },
    unconfirmed: { type: 'final' },
  },
});
