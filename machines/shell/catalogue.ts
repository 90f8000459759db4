import { samplesFor, type CatalogueEntry } from '../kit/samples';
import { themeMachine, THEMES } from './theme.machine';

export const shellCatalogue: CatalogueEntry[] = [
  {
    machine: themeMachine,
    source: 'shell/theme.machine.ts',
    samples: samplesFor<typeof themeMachine>({
      starts: {
        'first visit': { input: () => ({ systemIsDark: false }) },
        'dark was chosen': {
          input: () => ({ systemIsDark: false }),
          localStorage: { persistence: '{"theme":"dark"}' },
        },
      },
      events: [
        ...THEMES.map((choice) => ({ type: 'theme.chosen', label: choice, choice }) as const),
        { type: 'system.changed', label: 'dark', isDark: true },
        { type: 'system.changed', label: 'light', isDark: false },
      ],
      key: ({ choice, systemIsDark }) => [choice, systemIsDark],
    }),
  },
];
