import { assign, fromCallback, setup, type EventObject } from 'xstate';
import { eventOf } from '../kit/event-params';
import type { Channel } from '../kit/services';
import { mergeReport, type Frame, type LiveMessage, type TabReport } from './live-protocol';

export interface LiveInput {
  link: Channel<LiveMessage>;
  watcher: string;
  /** Follow this tab and no other. */
  onlyTab?: string;
}

export interface LiveContext extends LiveInput {
  tabs: TabReport[];
  chosenTab?: string;
  /** While scrubbing: the timeline as it stood, and the frame on screen. */
  held?: { frames: Frame[]; index: number };
}

type LiveEvent =
  | { type: 'frames.received'; report: TabReport }
  | { type: 'tab.closed'; tab: string }
  | { type: 'tab.chosen'; tab: string }
  | { type: 'timeline.scrubbed'; index: number }
  | { type: 'present.resumed' };

export function watchedTab({ tabs, chosenTab }: LiveContext): TabReport | undefined {
  return tabs.find(({ tab }) => tab === chosenTab) ?? tabs[0];
}

export function timelineOf(context: LiveContext): { frames: Frame[]; index: number } {
  const frames = watchedTab(context)?.frames ?? [];
  return context.held ?? { frames, index: frames.length - 1 };
}

export const liveMachine = setup({
  types: { input: {} as LiveInput, context: {} as LiveContext, events: {} as LiveEvent },
  actors: {
    watchConsoles: fromCallback<EventObject, LiveInput>(
      ({ input: { link, watcher, onlyTab }, sendBack }) => {
        const stopListening = link.listen((message) => {
          if (!('tab' in message) || (onlyTab !== undefined && message.tab !== onlyTab)) return;
          if (message.kind === 'opened') link.send({ kind: 'watch', watcher });
          if (message.kind === 'closed') sendBack({ type: 'tab.closed', tab: message.tab });
          if (message.kind === 'frames') sendBack({ type: 'frames.received', report: message });
        });
        link.send({ kind: 'watch', watcher });
        return () => {
          link.send({ kind: 'unwatch', watcher });
          stopListening();
        };
      },
    ),
  },
  guards: {
    hasTabs: ({ context }) => context.tabs.length > 0,
    hasNoTabs: ({ context }) => context.tabs.length === 0,
  },
  actions: {
    keepFrames: assign(({ context: { tabs } }, { report }: { report: TabReport }) => {
      const known = tabs.find(({ tab }) => tab === report.tab);
      const merged = mergeReport(known, report);
      return {
        tabs: known ? tabs.map((tab) => (tab === known ? merged : tab)) : [...tabs, merged],
      };
    }),
    forgetTab: assign(({ context }, closed: { tab: string }) => ({
      tabs: context.tabs.filter(({ tab }) => tab !== closed.tab),
    })),
    chooseTab: assign((_, { tab }: { tab: string }) => ({ chosenTab: tab })),
    holdFrame: assign(({ context }, { index }: { index: number }) => ({
      held: { frames: timelineOf(context).frames, index },
    })),
    releaseFrame: assign({ held: undefined }),
  },
}).createMachine({
  id: 'visualiser-live',
  description: 'Follows the actors of open consoles. They report only while one of these runs.',
  context: ({ input }) => ({ ...input, tabs: [] }),
  invoke: {
    id: 'watchConsoles',
    src: 'watchConsoles',
    input: ({ context: { link, watcher, onlyTab } }) => ({ link, watcher, onlyTab }),
  },
  on: { 'frames.received': { actions: { type: 'keepFrames', params: eventOf } } },
  initial: 'searching',
  states: {
    searching: {
      description: 'No console has answered yet.',
      always: { guard: 'hasTabs', target: 'watching' },
    },
    watching: {
      always: { guard: 'hasNoTabs', target: 'searching' },
      on: {
        'tab.closed': { actions: { type: 'forgetTab', params: eventOf } },
        'tab.chosen': { target: '.present', actions: { type: 'chooseTab', params: eventOf } },
        'timeline.scrubbed': { target: '.past', actions: { type: 'holdFrame', params: eventOf } },
      },
      initial: 'present',
      states: {
        present: { entry: 'releaseFrame' },
        past: {
          description: 'New frames are kept, but the timeline holds still.',
          on: { 'present.resumed': 'present' },
        },
      },
    },
  },
});
