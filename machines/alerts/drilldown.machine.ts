import { fromCallback, setup, type EventObject } from 'xstate';
import { eventOf } from '../kit/event-params';
import type { Services } from '../kit/services';
import { alertsPage } from './alerts-page';

const RETURN_LINK_KEY = 'alertsDrilldownReturnLink';
const THREAT_FILTER = 's[c][threat_id]';

interface DrilldownContext {
  services: Services;
}

type DrilldownEvent =
  | { type: 'drilldown.started'; address: string }
  | { type: 'return.requested' }
  | { type: 'threat.left' };

function isOnThreat({ location }: Services): boolean {
  const params = new URLSearchParams(location.read().split('?')[1]);
  return [...params.keys()].some((key) => key.startsWith(THREAT_FILTER));
}

function readReturnLink({ sessionStorage }: Services): string | undefined {
  const link = sessionStorage.read(RETURN_LINK_KEY);
  return link?.startsWith(`${alertsPage.path}?`) ? link : undefined;
}

export const drilldownMachine = setup({
  types: {
    input: {} as DrilldownContext,
    context: {} as DrilldownContext,
    events: {} as DrilldownEvent,
  },
  actors: {
    // Going on to a process or a device is not leaving: Back comes here again.
    watchFilter: fromCallback<EventObject, DrilldownContext>(({ input: { services }, sendBack }) =>
      services.location.listen(() => {
        const isOnList = services.location.read().split('?')[0] === alertsPage.path;
        if (isOnList && !isOnThreat(services)) sendBack({ type: 'threat.left' });
      }),
    ),
  },
  guards: {
    hasWayBack: ({ context: { services } }) =>
      readReturnLink(services) !== undefined && isOnThreat(services),
  },
  actions: {
    goDown: ({ context: { services } }, { address }: { address: string }) => {
      services.sessionStorage.write(RETURN_LINK_KEY, services.location.read());
      services.location.push(address);
    },
    goBack: ({ context: { services } }) =>
      services.location.push(readReturnLink(services) ?? alertsPage.path),
    forgetWayBack: ({ context }) =>
      context.services.sessionStorage.write(RETURN_LINK_KEY, undefined),
  },
}).createMachine({
  id: 'alert-drilldown',
  description: "Goes from a list to one threat's alerts, and keeps the way back across a reload.",
  context: ({ input }) => input,
  initial: 'starting',
  states: {
    starting: { always: [{ guard: 'hasWayBack', target: 'drilledDown' }, { target: 'atList' }] },
    atList: {
      on: {
        'drilldown.started': {
          target: 'drilledDown',
          actions: { type: 'goDown', params: eventOf },
        },
      },
    },
    drilledDown: {
      invoke: { id: 'watchFilter', src: 'watchFilter', input: ({ context }) => context },
      on: {
        'drilldown.started': { actions: { type: 'goDown', params: eventOf } },
        'return.requested': { target: 'atList', actions: ['goBack', 'forgetWayBack'] },
        'threat.left': { target: 'atList', actions: 'forgetWayBack' },
      },
    },
  },
});
