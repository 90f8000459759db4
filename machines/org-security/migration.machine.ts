import { assertEvent, assign, fromPromise, setup } from 'xstate';
import {
  createRecoveryUser,
  getMigration,
  saveIdpMetadata,
  setMigrationStatus,
  verifyDomains,
  type Migration,
  type MigrationStatus,
  type RecoveryUser,
} from '../../api/org-security/migration';
import { outputOf } from '../kit/event-params';
import { toFailure, type Failure } from '../kit/failure';
import type { Services } from '../kit/services';

export type MigrationStep =
  'load' | 'domains' | 'metadata' | 'recovery' | 'start' | 'finalize' | 'revert';

interface StepFailure extends Failure {
  step: MigrationStep;
}

interface MigrationInput {
  services: Services;
}

interface MigrationContext extends MigrationInput {
  migration?: Migration;
  failure?: StepFailure;
  /** Known only from its creation until the user has stored it. */
  password?: string;
}

type MigrationEvent =
  | { type: 'load.retried' }
  | { type: 'verification.requested' }
  | { type: 'metadata.submitted'; metadata: string }
  | { type: 'recovery.requested' }
  | { type: 'password.stored' }
  | { type: 'start.requested' }
  | { type: 'finalize.requested' }
  | { type: 'finalize.confirmed' }
  | { type: 'finalize.cancelled' }
  | { type: 'revert.requested' };

export function areDomainsVerified({ domains }: Migration): boolean {
  return domains.every(({ verified }) => verified);
}

const inputOf = ({ context }: { context: MigrationInput }): MigrationInput => ({
  services: context.services,
});

const keepMigration = { type: 'keepMigration', params: outputOf<Migration> } as const;

function failureOn(step: MigrationStep): {
  type: 'showFailure';
  params: (args: { event: { error: unknown } }) => StepFailure;
} {
  return { type: 'showFailure', params: ({ event }) => ({ ...toFailure(event.error), step }) };
}

export const migrationMachine = setup({
  types: {
    input: {} as MigrationInput,
    context: {} as MigrationContext,
    events: {} as MigrationEvent,
  },
  actors: {
    load: fromPromise<Migration, MigrationInput>(({ input, signal }) =>
      input.services.api.call(getMigration, { signal }),
    ),
    verifyDomains: fromPromise<Migration, MigrationInput>(({ input }) =>
      input.services.api.call(verifyDomains, {}),
    ),
    saveMetadata: fromPromise<Migration, MigrationInput & { metadata: string }>(
      ({ input: { services, metadata } }) =>
        services.api.call(saveIdpMetadata, { body: { metadata } }),
    ),
    createRecoveryUser: fromPromise<RecoveryUser, MigrationInput>(({ input }) =>
      input.services.api.call(createRecoveryUser, {}),
    ),
    setStatus: fromPromise<Migration, MigrationInput & { status: MigrationStatus }>(
      ({ input: { services, status } }) =>
        services.api.call(setMigrationStatus, { body: { status } }),
    ),
  },
  guards: {
    isStarted: (_, { status }: Migration) => status === 'COMPLETED',
    isFinalized: (_, { status }: Migration) => status === 'CONFIRMED',
    isPrepared: ({ context: { migration } }) =>
      Boolean(migration?.idpMetadata && migration.recoveryUser && areDomainsVerified(migration)),
  },
  actions: {
    keepMigration: assign((_, migration: Migration) => ({ migration, failure: undefined })),
    showPassword: assign((_, { migration, password }: RecoveryUser) => ({
      migration,
      password,
      failure: undefined,
    })),
    forgetPassword: assign({ password: undefined }),
    showFailure: assign((_, failure: StepFailure) => ({ failure })),
  },
}).createMachine({
  id: 'idp-migration',
  description:
    'Moves an organisation from passwords to an identity provider: prepare, start, and then finalize or revert. A failure stays on its step.',
  context: ({ input }) => input,
  initial: 'loading',
  states: {
    loading: {
      invoke: {
        id: 'load',
        src: 'load',
        input: inputOf,
        onDone: [
          {
            guard: { type: 'isFinalized', params: outputOf },
            target: 'finalized',
            actions: keepMigration,
          },
          {
            guard: { type: 'isStarted', params: outputOf },
            target: 'started',
            actions: keepMigration,
          },
          { target: 'preparing', actions: keepMigration },
        ],
        onError: { target: 'unavailable', actions: failureOn('load') },
      },
    },
    unavailable: { on: { 'load.retried': 'loading' } },

    preparing: {
      description:
        'Three steps, in any order and as often as needed. Everyone still has a password.',
      initial: 'idle',
      states: {
        idle: {
          on: {
            'verification.requested': 'verifyingDomains',
            'metadata.submitted': 'savingMetadata',
            'recovery.requested': 'creatingRecoveryUser',
            'start.requested': { guard: 'isPrepared', target: '#idp-migration.starting' },
          },
        },
        verifyingDomains: {
          invoke: {
            id: 'verifyDomains',
            src: 'verifyDomains',
            input: inputOf,
            onDone: { target: 'idle', actions: keepMigration },
            onError: { target: 'idle', actions: failureOn('domains') },
          },
        },
        savingMetadata: {
          invoke: {
            id: 'saveMetadata',
            src: 'saveMetadata',
            input: ({ context, event }) => {
              assertEvent(event, 'metadata.submitted');
              return { services: context.services, metadata: event.metadata };
            },
            onDone: { target: 'idle', actions: keepMigration },
            onError: { target: 'idle', actions: failureOn('metadata') },
          },
        },
        creatingRecoveryUser: {
          invoke: {
            id: 'createRecoveryUser',
            src: 'createRecoveryUser',
            input: inputOf,
            onDone: {
              target: 'showingPassword',
              actions: { type: 'showPassword', params: outputOf },
            },
            onError: { target: 'idle', actions: failureOn('recovery') },
          },
        },
        showingPassword: {
          description: 'It is shown this once.',
          exit: 'forgetPassword',
          on: { 'password.stored': 'idle' },
        },
      },
    },

    starting: {
      invoke: {
        id: 'start',
        src: 'setStatus',
        input: ({ context: { services } }) => ({ services, status: 'COMPLETED' as const }),
        onDone: { target: 'started', actions: keepMigration },
        onError: { target: 'preparing', actions: failureOn('start') },
      },
    },
    started: {
      description: 'Passwords are refused, but kept.',
      on: { 'finalize.requested': 'confirming', 'revert.requested': 'reverting' },
    },
    reverting: {
      invoke: {
        id: 'revert',
        src: 'setStatus',
        input: ({ context: { services } }) => ({ services, status: 'REVERTED' as const }),
        onDone: { target: 'preparing', actions: keepMigration },
        onError: { target: 'started', actions: failureOn('revert') },
      },
    },
    confirming: {
      description: 'Finalizing erases the passwords, and cannot be undone.',
      on: { 'finalize.confirmed': 'finalizing', 'finalize.cancelled': 'started' },
    },
    finalizing: {
      invoke: {
        id: 'finalize',
        src: 'setStatus',
        input: ({ context: { services } }) => ({ services, status: 'CONFIRMED' as const }),
        onDone: { target: 'finalized', actions: keepMigration },
        onError: { target: 'started', actions: failureOn('finalize') },
      },
    },
    finalized: { type: 'final' },
  },
});
