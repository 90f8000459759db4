import { assign, fromCallback, fromPromise, setup, type EventObject } from 'xstate';
import { getPolicy, POLICY_ERRORS, updatePolicy, type Policy } from '../../api/policies/policies';
import {
  BINARY_UPLOADS,
  getSensorSettings,
  setSensorSetting,
  valueOfSetting,
} from '../../api/policies/sensor-settings';
import { eventOf, outputOf } from '../kit/event-params';
import { failureOf, type Failure } from '../kit/failure';
import type { Notification, Services } from '../kit/services';
import type { Section } from './draft';
import { listChanges, toUpdate } from './draft-changes';
import { faultySections } from './draft-problems';

export type PolicyNews = { kind: 'saved' } | { kind: 'uploadsFailed'; failure: Failure };

interface PolicyEditInput {
  services: Services;
  policyId: string;
  mayChangeFirewall: boolean;
  describe: (news: PolicyNews) => Notification;
}

interface PolicyEditContext extends PolicyEditInput {
  /** As it was loaded or last saved, and as it has been edited since. */
  copies?: { original: Policy; working: Policy };
  /** Every other section is read-only. */
  editable: Section[];
  /** The sections that the last attempt to save found wrong. */
  faulty: Section[];
  failure?: Failure;
  /** Where the user tried to go. */
  destination: string;
  uploadsBinaries: boolean;
}

type Edit = { changes: Partial<Policy> };

type PolicyEditEvent =
  | { type: 'load.retried' }
  | { type: 'section.unlocked'; section: Section }
  | ({ type: 'draft.edited' } & Edit)
  | { type: 'draft.undone' }
  | { type: 'review.requested' }
  | { type: 'review.cancelled' }
  | { type: 'save.confirmed' }
  | { type: 'leave.attempted'; destination: string }
  | { type: 'leave.confirmed' }
  | { type: 'leave.cancelled' }
  | { type: 'uploads.toggled' }
  | { type: 'uploads.retried' };

const UNTOUCHED = { editable: [], faulty: [], failure: undefined };

export const policyEditMachine = setup({
  types: {
    input: {} as PolicyEditInput,
    context: {} as PolicyEditContext,
    events: {} as PolicyEditEvent,
  },
  actors: {
    load: fromPromise<Policy, PolicyEditContext>(({ input: { services, policyId }, signal }) =>
      services.api.call(getPolicy, { params: { policy_id: policyId }, signal }),
    ),
    save: fromPromise<Policy, PolicyEditContext>(({ input }) => {
      const { services, policyId, copies, mayChangeFirewall } = input;
      const body = copies ? toUpdate(copies.original, copies.working, mayChangeFirewall) : {};
      return services.api.call(updatePolicy, { params: { policy_id: policyId }, body });
    }),
    holdPage: fromCallback<EventObject, PolicyEditContext>(({ input, sendBack }) =>
      input.services.location.hold((destination) =>
        sendBack({ type: 'leave.attempted', destination }),
      ),
    ),
    readUploads: fromPromise<boolean, PolicyEditContext>(async ({ input, signal }) => {
      const { sensor_settings } = await input.services.api.call(getSensorSettings, { signal });
      return valueOfSetting(sensor_settings, BINARY_UPLOADS) === true;
    }),
    saveUploads: fromPromise<unknown, PolicyEditContext>(
      ({ input: { services, uploadsBinaries } }) =>
        services.api.call(setSensorSetting, {
          body: { name: BINARY_UPLOADS, value: String(uploadsBinaries) },
        }),
    ),
  },
  guards: {
    changesNothing: ({ context: { copies } }, { changes }: Edit) =>
      !copies || listChanges(copies.original, { ...copies.working, ...changes }).length === 0,
    isValid: ({ context: { copies } }) => !!copies && faultySections(copies.working).length === 0,
    isNameTaken: (_, { code }: Failure) => POLICY_ERRORS.nameTaken.some((taken) => taken === code),
  },
  actions: {
    keepCopies: assign((_, policy: Policy) => ({
      ...UNTOUCHED,
      copies: { original: policy, working: policy },
    })),
    unlockSection: assign(({ context }, { section }: { section: Section }) => ({
      editable: [...new Set([...context.editable, section])],
    })),
    edit: assign(({ context: { copies, faulty } }, { changes }: Edit) => {
      if (!copies) return {};
      const working = { ...copies.working, ...changes };
      const stillFaulty = faultySections(working).filter((section) => faulty.includes(section));
      return { copies: { ...copies, working }, faulty: stillFaulty, failure: undefined };
    }),
    undo: assign(({ context: { copies } }) => ({
      ...UNTOUCHED,
      copies: copies && { ...copies, working: copies.original },
    })),
    showProblems: assign(({ context: { copies, editable } }) => {
      const faulty = copies ? faultySections(copies.working) : [];
      return { faulty, editable: [...new Set([...editable, ...faulty])] };
    }),
    showFailure: assign((_, failure: Failure) => ({ failure })),
    announceSave: ({ context: { services, describe } }) => {
      services.notifications.send(describe({ kind: 'saved' }));
      services.changes.send('policies');
    },
    keepDestination: assign((_, { destination }: { destination: string }) => ({ destination })),
    leave: ({ context: { services, destination } }) => services.location.push(destination),
    showUploads: assign((_, uploadsBinaries: boolean) => ({ uploadsBinaries })),
    flipUploads: assign({ uploadsBinaries: ({ context }) => !context.uploadsBinaries }),
    announceRollback: ({ context: { services, describe } }, failure: Failure) =>
      services.notifications.send(describe({ kind: 'uploadsFailed', failure })),
  },
}).createMachine({
  id: 'policy-edit',
  description:
    'Edits a working copy of a policy, and saves it once its changes have been reviewed.',
  context: ({ input }) => ({ ...input, ...UNTOUCHED, destination: '', uploadsBinaries: false }),
  type: 'parallel',
  states: {
    draft: {
      initial: 'loading',
      states: {
        loading: {
          invoke: {
            id: 'load',
            src: 'load',
            input: ({ context }) => context,
            onDone: { target: 'saved', actions: { type: 'keepCopies', params: outputOf } },
            onError: { target: 'unavailable', actions: { type: 'showFailure', params: failureOf } },
          },
        },
        unavailable: { on: { 'load.retried': 'loading' } },
        saved: {
          description: 'The working copy is the same as the original.',
          on: {
            'section.unlocked': { actions: { type: 'unlockSection', params: eventOf } },
            'draft.edited': { target: 'changed', actions: { type: 'edit', params: eventOf } },
          },
        },
        changed: {
          description: 'The page is held, so that leaving it asks first.',
          invoke: { id: 'holdPage', src: 'holdPage', input: ({ context }) => context },
          initial: 'editing',
          states: {
            editing: {
              on: {
                'section.unlocked': { actions: { type: 'unlockSection', params: eventOf } },
                'draft.edited': [
                  {
                    guard: { type: 'changesNothing', params: eventOf },
                    target: '#policy-edit.draft.saved',
                    actions: { type: 'edit', params: eventOf },
                  },
                  { actions: { type: 'edit', params: eventOf } },
                ],
                'draft.undone': { target: '#policy-edit.draft.saved', actions: 'undo' },
                'review.requested': [
                  { guard: 'isValid', target: 'reviewing' },
                  { actions: 'showProblems' },
                ],
                'leave.attempted': {
                  target: 'warning',
                  actions: { type: 'keepDestination', params: eventOf },
                },
              },
            },
            reviewing: {
              description: 'The list of changes is on screen.',
              on: { 'save.confirmed': 'saving', 'review.cancelled': 'editing' },
            },
            saving: {
              invoke: {
                id: 'save',
                src: 'save',
                input: ({ context }) => context,
                onDone: {
                  target: '#policy-edit.draft.saved',
                  actions: [{ type: 'keepCopies', params: outputOf }, 'announceSave'],
                },
                onError: [
                  {
                    guard: { type: 'isNameTaken', params: failureOf },
                    target: 'editing',
                    actions: { type: 'showFailure', params: failureOf },
                  },
                  { target: 'reviewing', actions: { type: 'showFailure', params: failureOf } },
                ],
              },
            },
            warning: {
              on: {
                'leave.cancelled': 'editing',
                'leave.confirmed': {
                  target: '#policy-edit.draft.saved',
                  actions: ['undo', 'leave'],
                },
              },
            },
          },
        },
      },
    },
    uploads: {
      description: "The organisation's binary uploads, which are saved apart from the draft.",
      initial: 'loading',
      states: {
        loading: {
          invoke: {
            id: 'readUploads',
            src: 'readUploads',
            input: ({ context }) => context,
            onDone: { target: 'ready', actions: { type: 'showUploads', params: outputOf } },
            onError: 'unknown',
          },
        },
        unknown: { on: { 'uploads.retried': 'loading' } },
        ready: { on: { 'uploads.toggled': { target: 'saving', actions: 'flipUploads' } } },
        saving: {
          description: 'The switch has already moved, and moves back if this fails.',
          invoke: {
            id: 'saveUploads',
            src: 'saveUploads',
            input: ({ context }) => context,
            onDone: 'ready',
            onError: {
              target: 'ready',
              actions: ['flipUploads', { type: 'announceRollback', params: failureOf }],
            },
          },
        },
      },
    },
  },
});
