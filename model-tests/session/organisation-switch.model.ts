import { deepEqual, equal } from 'node:assert/strict';
import { listDelegations, switchOrganisation } from '../../api/session/delegations';
import { delegationsMachine } from '../../machines/session/delegations.machine';
import { organisationSwitchMachine } from '../../machines/session/organisation-switch.machine';
import { includes } from '../kit/assertions';
import { request } from '../kit/causes';
import { resourceModel } from '../kit/charts/resource';
import { defineModel, type Cause } from '../kit/model';

export const followingLink: Cause = ({ sandbox: { services } }) => {
  // Neither of these names another organisation.
  for (const own of ['EXAMPLE1', '1']) services.location.push(`/alerts?orgKey=${own}`);
  services.location.push('/help?orgKey=EXAMPLE2&from=provider');
};

export const models = [
  defineModel(organisationSwitchMachine, {
    invariants: {
      'only a switch that the server made is reported'({ after, did }) {
        equal(did.callbacks.length, after.matches('switched') ? 1 : 0);
      },
    },
    effects: {
      keepDestination: ({ event, after }) => equal(after.context.destination, event.destination),
      showFailure: ({ after }) => equal(after.context.failure?.code, 'PARENT_2FA_DISABLED'),
      reportArrival: ({ event, did }) =>
        deepEqual(did.callbacks[0]?.args, [
          { session: event.output, address: '/help?from=provider' },
        ]),
    },
    causes: { requestSwitch: request(switchOrganisation), 'organisation.chosen': followingLink },
    wiring: {
      'a link that names another organisation switches to it, once'(step) {
        const isChosen = step.event.type === 'organisation.chosen';
        const masquerade = { query: { masquerade: true }, body: { org_id: 'EXAMPLE2' } };
        includes(step.sent(switchOrganisation), isChosen ? [masquerade] : []);
        if (isChosen) deepEqual(step.after.context.destination, step.event.destination);
      },
    },
  }),

  resourceModel(delegationsMachine, {
    route: listDelegations,
    sends: { query: { q: 'clinic', fromRow: 1, maxRows: 200 } },
    reloadsOn: 'everything',
  }),
];
