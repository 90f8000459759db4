import { deepEqual, equal } from 'node:assert/strict';
import { drilldownMachine } from '../../machines/alerts/drilldown.machine';
import { GROUPED_LIST, THREAT_LIST } from '../../machines/alerts/samples';
import { defineModel, type Step } from '../kit/model';

function wayBack({ services }: Step<unknown>): string | undefined {
  return services.sessionStorage.read('alertsDrilldownReturnLink');
}

export const models = [
  defineModel(drilldownMachine, {
    invariants: {
      'the way back is offered after a reload, but only on the threat'({ start, event, after }) {
        if (event.type === 'xstate.init')
          equal(after.matches('drilledDown'), start === 'reloaded on a threat');
      },
    },
    effects: {
      goDown(step) {
        equal(step.services.location.read(), THREAT_LIST);
        equal(wayBack(step), step.before.matches('atList') ? GROUPED_LIST : THREAT_LIST);
      },
      goBack: ({ did }) => deepEqual(did.navigations, [{ method: 'push', address: GROUPED_LIST }]),
      forgetWayBack: (step) => equal(wayBack(step), undefined),
    },
    causes: {
      'threat.left': ({ sandbox }) => sandbox.services.location.push('/alerts?s[query]=x'),
    },
  }),
];
