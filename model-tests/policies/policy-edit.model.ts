import { deepEqual, equal, ok } from 'node:assert/strict';
import { getPolicy, updatePolicy } from '../../api/policies/policies';
import { getSensorSettings, setSensorSetting } from '../../api/policies/sensor-settings';
import { policyEditMachine } from '../../machines/policies/policy-edit.machine';
import { includes } from '../kit/assertions';
import { request } from '../kit/causes';
import { defineModel } from '../kit/model';

const params = { policy_id: '2' };

export const models = [
  defineModel(policyEditMachine, {
    invariants: {
      'there is something to save exactly when the copies differ'({ after }) {
        const { original, working } = after.context.copies ?? {};
        equal(after.matches({ draft: 'changed' }), original?.name !== working?.name);
      },
      'only loading and saving change the original'({ event, before, after }) {
        if (/done\.actor\.(load|save)$/.test(event.type)) return;
        equal(after.context.copies?.original, before.context.copies?.original);
      },
      'only a valid draft is reviewed, and nothing is saved unreviewed'({ event, before, after }) {
        if (event.type === 'review.requested') {
          const isNamed = after.context.copies?.working.name !== ' ';
          deepEqual(after.value.draft, { changed: isNamed ? 'reviewing' : 'editing' });
        }
        if (after.matches({ draft: { changed: 'saving' } }))
          deepEqual(before.value.draft, { changed: 'reviewing' });
      },
      'a refusal keeps the draft: a taken name goes back to its field, and any other stays in the review'({
        event,
        after,
      }) {
        if (event.type !== 'xstate.error.actor.save') return;
        deepEqual(after.value.draft, { changed: event.label === '409' ? 'editing' : 'reviewing' });
        equal(after.context.copies?.working.name, 'Hosts');
      },
      'the page is left only after the warning'({ event, did }) {
        equal(did.navigations.length, event.type === 'leave.confirmed' ? 1 : 0);
      },
    },
    effects: {
      keepCopies: ({ event: { output }, after }) =>
        includes(after.context, {
          copies: { original: output, working: output },
          editable: [],
          failure: undefined,
        }),
      unlockSection: ({ after }) => ok(after.context.editable.includes('firewall')),
      edit: ({ event, after }) =>
        includes(after.context, { copies: { working: event.changes }, failure: undefined }),
      undo({ after: { context } }) {
        equal(context.copies?.working, context.copies?.original);
        deepEqual(context.editable, []);
      },
      showProblems: ({ after }) =>
        includes(after.context, { faulty: ['general'], editable: ['general'] }),
      showFailure: ({ event, after }) =>
        equal(after.context.failure?.message, (event.error as Error).message),
      announceSave: ({ did }) =>
        includes(did, { notifications: [{ message: 'saved' }], changes: ['policies'] }),
      keepDestination: ({ after }) => equal(after.context.destination, '/alerts'),
      leave: ({ did }) => deepEqual(did.navigations, [{ method: 'push', address: '/alerts' }]),
      showUploads: ({ after }) => equal(after.context.uploadsBinaries, true),
      flipUploads: ({ before, after }) =>
        equal(after.context.uploadsBinaries, !before.context.uploadsBinaries),
      announceRollback: ({ did }) =>
        deepEqual(did.notifications, [{ message: 'uploadsFailed', isError: true }]),
    },
    causes: {
      load: request(getPolicy),
      save: request(updatePolicy),
      readUploads: request(getSensorSettings, () => ({
        sensor_settings: [{ name: 'UBS_OPT_IN', value: 'true' }],
      })),
      saveUploads: request(setSensorSetting),
      'leave.attempted': ({ sandbox }) => sandbox.departures.send('/alerts'),
    },
    wiring: {
      'saving sends what changed, and the firewall only with its permission'(step) {
        if (step.event.type !== 'save.confirmed') return deepEqual(step.sent(updatePolicy), []);
        const rule_configs = step.start === 'an administrator' ? [{ id: 'firewall' }] : [];
        includes(step.sent(updatePolicy), [
          { params, body: { name: 'Hosts', rules: undefined, rule_configs } },
        ]);
      },
      'the uploads switch sends its new position'(step) {
        const body = { name: 'UBS_OPT_IN', value: String(step.after.context.uploadsBinaries) };
        includes(
          step.sent(setSensorSetting),
          step.event.type === 'uploads.toggled' ? [{ body }] : [],
        );
      },
      'a page without changes is not held'({ after }, stage) {
        if (after.matches({ draft: 'changed' })) return;
        const heard = stage.eventsReceived.length;
        stage.sandbox.departures.send('/alerts');
        equal(stage.eventsReceived.length, heard);
      },
    },
  }),
];
