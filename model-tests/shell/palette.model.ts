import { deepEqual, equal } from 'node:assert/strict';
import { searchDevices } from '../../api/inventory/devices';
import { offersFor } from '../../machines/shell/commands';
import { paletteMachine } from '../../machines/shell/palette.machine';
import { includes } from '../kit/assertions';
import { request } from '../kit/causes';
import { defineModel } from '../kit/model';

const QUERIES = new Map([
  ['al', 'name.equals:*al*'],
  ['12', 'id:12 OR name.equals:*12*'],
]);

export const models = [
  defineModel(paletteMachine, {
    delays: { typingPause: () => 150 },
    invariants: {
      'devices are searched only by a name or a number, and for those who may see them'(step) {
        if (!step.event.type.startsWith('xstate.after')) return;
        const isSearched = step.start === 'sees devices' && QUERIES.has(step.after.context.text);
        equal(step.after.value, isSearched ? 'findingDevices' : 'offering');
      },
      'the highlight stays on an offer'({ after: { context } }) {
        equal(context.highlighted < Math.max(offersFor(context).length, 1), true);
      },
    },
    effects: {
      keepText({ event, after: { context } }) {
        deepEqual([context.text, context.devices, context.highlighted], [event.text, [], 0]);
      },
      offerDevices: ({ after }) =>
        includes(offersFor(after.context).at(-1), { address: '/inventory/devices/12' }),
      moveHighlight({ event, before, after }) {
        const last = Math.max(offersFor(after.context).length - 1, 0);
        const wanted = before.context.highlighted + Number(event.step);
        const wrapped = wanted < 0 ? last : 0;
        equal(after.context.highlighted, wanted < 0 || wanted > last ? wrapped : wanted);
      },
    },
    causes: { findDevices: request(searchDevices) },
    wiring: {
      'it asks once for what was typed'(step) {
        const isAsking =
          step.after.matches('findingDevices') && !step.before.matches('findingDevices');
        const body = { query: QUERIES.get(step.after.context.text), rows: 5 };
        includes(step.sent(searchDevices), isAsking ? [{ body }] : []);
      },
      'typing on abandons the request'({ after }, stage) {
        equal(stage.pending(searchDevices).length, after.matches('findingDevices') ? 1 : 0);
      },
    },
  }),
];
