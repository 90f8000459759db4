import { deepEqual, equal, ok } from 'node:assert/strict';
import { readFilter } from '../../machines/dashboard/dashboard-filter';
import { dashboardFilterMachine } from '../../machines/dashboard/filter.machine';
import { dashboardLayoutMachine } from '../../machines/dashboard/layout.machine';
import { readPersisted, readSavedSearch } from '../../machines/kit/persistence';
import { includes } from '../kit/assertions';
import { defineModel } from '../kit/model';

const STANDARD = {
  window: '-2w',
  minimumSeverity: 3,
  includesClosed: false,
  isGrouped: false,
  policyId: '',
};

export const models = [
  defineModel(dashboardFilterMachine, {
    invariants: {
      'it starts with the saved filter, or else the standard one'({ start, event, after }) {
        if (event.type === 'xstate.init')
          deepEqual(after.context.filter, {
            ...STANDARD,
            window: start === 'first visit' ? '-2w' : '-3h',
          });
      },
      'only a custom filter is reset by MALFORMED_JSON, so it cannot loop'({ after }) {
        equal(after.can({ type: 'search.malformed' }), after.context.filter.window !== '-2w');
      },
    },
    effects: {
      changeFilter: ({ event, after }) => includes(after.context.filter, event.filter),
      resetFilter: ({ after }) => deepEqual(after.context.filter, STANDARD),
      saveFilter({ after, services }) {
        deepEqual(readFilter(services.location.read().slice('/?'.length)), after.context.filter);
        deepEqual(readFilter(readSavedSearch(services.localStorage, '/')), after.context.filter);
      },
      announceReset: ({ did }) =>
        deepEqual(did.notifications, [{ message: 'The filters were reset.', isError: true }]),
      startRound: ({ before, after }) => equal(after.context.round, before.context.round + 1),
    },
    causes: {
      'address.changed'({ sandbox: { services } }) {
        services.location.push('/alerts?s[searchWindow]=-1d');
        services.location.push('/?s[searchWindow]=-1w');
      },
    },
    wiring: {
      "it follows its own address, and not another page's"({ event, after }) {
        if (event.type === 'address.changed') equal(after.context.filter.window, '-1w');
      },
    },
  }),

  defineModel(dashboardLayoutMachine, {
    invariants: {
      'a widget that is not offered takes up no room': ({ after }) =>
        ok(after.context.layout.every(({ i }) => i !== 'compute')),
      'nothing can be changed while viewing'({ after }) {
        equal(after.can({ type: 'widget.removed', id: 'alerts' }), after.matches('arranging'));
      },
      'a drag is saved only when it ends'({ after, services }) {
        const saved = readPersisted(services.localStorage).dashboardLayout ?? [];
        const shown = after.context.drag?.from ?? after.context.layout;
        deepEqual(saved.slice(0, -1), shown);
      },
    },
    effects: {
      addWidget: ({ after }) =>
        equal(after.context.layout.filter(({ i }) => i === 'threats').length, 1),
      removeWidget: ({ after }) => ok(after.context.layout.every(({ i }) => i !== 'setup')),
      nudgeWidget: ({ after }) => equal(after.context.layout.find(({ i }) => i === 'alerts')?.w, 7),
      resetLayout: ({ after }) =>
        includes(after.context.layout, [
          { i: 'alerts', x: 0, y: 0 },
          { i: 'setup', x: 8, y: 0 },
          { i: 'threats', x: 0, y: 5 },
        ]),
      takeGrip: ({ before, after }) => equal(after.context.drag?.from, before.context.layout),
      followPointer: ({ after }) =>
        includes(after.context.layout, [
          { i: 'setup', x: 0, y: 0 },
          { i: 'alerts', x: 0, y: 5 },
        ]),
      putBack: ({ before, after }) => equal(after.context.layout, before.context.drag?.from),
      letGo: ({ after }) => equal(after.context.drag, undefined),
      saveLayout({ services }) {
        const { dashboardLayout } = JSON.parse(services.localStorage.read('persistence') ?? '') as {
          dashboardLayout: object[];
        };
        for (const item of dashboardLayout) deepEqual(Object.keys(item), ['h', 'w', 'i', 'x', 'y']);
        includes(dashboardLayout.at(-1), { i: 'compute' });
      },
    },
  }),
];
