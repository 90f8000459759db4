import { assign, setup } from 'xstate';
import { eventOf } from '../kit/event-params';
import { persist, readPersisted } from '../kit/persistence';
import type { Services } from '../kit/services';

export const THEMES = ['system', 'light', 'dark'] as const;
export type Theme = (typeof THEMES)[number];

interface ThemeContext {
  services: Services;
  choice: Theme;
  systemIsDark: boolean;
}

type ThemeEvent =
  { type: 'theme.chosen'; choice: Theme } | { type: 'system.changed'; isDark: boolean };

function wantsDark({ choice, systemIsDark }: ThemeContext): boolean {
  return choice === 'system' ? systemIsDark : choice === 'dark';
}

export const themeMachine = setup({
  types: {
    input: {} as Omit<ThemeContext, 'choice'>,
    context: {} as ThemeContext,
    events: {} as ThemeEvent,
  },
  guards: {
    wantsDark: ({ context }) => wantsDark(context),
    wantsLight: ({ context }) => !wantsDark(context),
  },
  actions: {
    keepChoice: assign((_, { choice }: { choice: Theme }) => ({ choice })),
    saveChoice: ({ context }) =>
      persist(context.services.localStorage, () => ({ theme: context.choice })),
    followSystem: assign((_, { isDark }: { isDark: boolean }) => ({ systemIsDark: isDark })),
  },
}).createMachine({
  id: 'theme',
  description: "Light or dark: the user's choice, or else the system's.",
  context: ({ input }) => ({
    ...input,
    choice: readPersisted(input.services.localStorage).theme ?? 'system',
  }),
  on: {
    'theme.chosen': { actions: [{ type: 'keepChoice', params: eventOf }, 'saveChoice'] },
    'system.changed': { actions: { type: 'followSystem', params: eventOf } },
  },
  initial: 'light',
  states: {
    light: { always: { guard: 'wantsDark', target: 'dark' } },
    dark: { always: { guard: 'wantsLight', target: 'light' } },
  },
});
