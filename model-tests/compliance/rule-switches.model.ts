import { deepEqual, equal } from 'node:assert/strict';
import { switchRules } from '../../api/compliance/rules';
import {
  isShownEnabled,
  ruleSwitchesMachine,
} from '../../machines/compliance/rule-switches.machine';
import { includes } from '../kit/assertions';
import { request } from '../kit/causes';
import { defineModel } from '../kit/model';

const rule = { id: 'firewall', enabled: true };

export const models = [
  defineModel(ruleSwitchesMachine, {
    invariants: {
      'it saves for exactly as long as something is unsaved': ({ after }) =>
        equal(after.matches('saving'), after.context.unsaved.length > 0),
      'another rule is never touched': ({ after }) =>
        equal(isShownEnabled(after.context, { ...rule, id: 'lockout' }), true),
    },
    effects: {
      showAtOnce: ({ event, after }) =>
        equal(isShownEnabled(after.context, rule), event.label === 'on'),
      keep({ before, after }) {
        equal(isShownEnabled(after.context, rule), isShownEnabled(before.context, rule));
        equal(after.context.unsaved.length, before.context.unsaved.length - 1);
      },
      revert({ before: { context }, after }) {
        const [, later] = context.unsaved;
        equal(isShownEnabled(after.context, rule), (later ?? context.saved.at(-1) ?? rule).enabled);
        equal(after.context.unsaved.length, context.unsaved.length - 1);
      },
      trustRows: ({ after }) => deepEqual(after.context.saved, []),
      reloadLists: ({ did }) => deepEqual(did.changes, ['compliance']),
      announceFailure: ({ did }) =>
        deepEqual(did.notifications, [{ message: 'Failed with 500.', isError: true }]),
    },
    causes: { save: request(switchRules) },
    wiring: {
      'one switch is in flight at a time, and it is the oldest'({ after }, stage) {
        const expected = after.context.unsaved
          .slice(0, 1)
          .map((change) => ({ request: { params: { set_id: 'set-1' }, body: [change] } }));
        includes(stage.pending(switchRules), expected);
      },
    },
  }),
];
