import { assign, fromPromise, setup } from 'xstate';
import { searchDevices } from '../../api/inventory/devices';
import { findMissingRight } from '../../api/kit/access';
import { escapeWord } from '../../api/query/write';
import { eventOf, outputOf } from '../kit/event-params';
import type { Services } from '../kit/services';
import { isIdentifier, offersFor, seesDevices, type OfferSources } from './commands';

const DEVICES_OFFERED = 5;

export type PaletteInput = { services: Services } & Pick<OfferSources, 'commands' | 'rights'>;

interface PaletteContext extends PaletteInput, OfferSources {
  /** An index into the offers. */
  highlighted: number;
}

type PaletteEvent =
  { type: 'text.changed'; text: string } | { type: 'highlight.moved'; step: 1 | -1 };

type Found = { results: OfferSources['devices'] };

function deviceQuery(text: string): string {
  const byName = `name.equals:*${escapeWord(text)}*`;
  return /^\d{1,15}$/.test(text) ? `id:${text} OR ${byName}` : byName;
}

export const paletteMachine = setup({
  types: { input: {} as PaletteInput, context: {} as PaletteContext, events: {} as PaletteEvent },
  actors: {
    findDevices: fromPromise<Found, PaletteContext>(({ input: { services, text }, signal }) => {
      const body = { query: deviceQuery(text.trim()), rows: DEVICES_OFFERED };
      return services.api.call(searchDevices, { body, signal });
    }),
  },
  guards: {
    mayNameDevice: ({ context: { text, rights } }) =>
      text.trim() !== '' && !isIdentifier(text.trim()) && !findMissingRight(seesDevices, rights),
  },
  actions: {
    keepText: assign((_, { text }: { text: string }) => ({ text, devices: [], highlighted: 0 })),
    offerDevices: assign((_, { results }: Found) => ({ devices: results })),
    moveHighlight: assign(({ context }, { step }: { step: number }) => {
      const places = Math.max(offersFor(context).length, 1);
      return { highlighted: (context.highlighted + step + places) % places };
    }),
  },
  delays: { typingPause: 150 },
}).createMachine({
  id: 'command-palette',
  description: 'Finds a page, an action, a device, a hash or an alert from what is typed.',
  context: ({ input }) => ({ ...input, text: '', devices: [], highlighted: 0 }),
  on: {
    'text.changed': { target: '.typing', actions: { type: 'keepText', params: eventOf } },
    'highlight.moved': { actions: { type: 'moveHighlight', params: eventOf } },
  },
  initial: 'offering',
  states: {
    offering: {},
    typing: {
      description: 'Pages and actions follow each key. Only devices wait for a pause.',
      after: {
        typingPause: [{ guard: 'mayNameDevice', target: 'findingDevices' }, { target: 'offering' }],
      },
    },
    findingDevices: {
      invoke: {
        id: 'findDevices',
        src: 'findDevices',
        input: ({ context }) => context,
        onDone: { target: 'offering', actions: { type: 'offerDevices', params: outputOf } },
        onError: 'offeringWithoutDevices',
      },
    },
    offeringWithoutDevices: { description: 'The devices could not be searched, and it says so.' },
  },
});
