import { done, samplesFor, type CatalogueEntry, type Start } from '../kit/samples';
import { paletteMachine, type PaletteInput } from './palette.machine';
import { themeMachine, THEMES } from './theme.machine';

const commands = [
  { label: 'Alerts', section: 'Monitor', address: '/alerts' },
  { label: 'Users', section: 'Settings', address: '/settings/users' },
];

const holding = (...permissions: string[]): Start<Omit<PaletteInput, 'services'>> => ({
  input: () => ({ commands, rights: { permissions, entitlements: [], flags: [] } }),
});

export const shellCatalogue: CatalogueEntry[] = [
  {
    machine: paletteMachine,
    source: 'shell/palette.machine.ts',
    samples: samplesFor<typeof paletteMachine>({
      starts: { 'sees devices': holding('device:READ'), 'sees no devices': holding() },
      events: [
        { type: 'text.changed', label: 'a name', text: 'al' },
        { type: 'text.changed', label: 'a number', text: '12' },
        { type: 'text.changed', label: 'a hash', text: 'a'.repeat(32) },
        { type: 'text.changed', label: 'nothing', text: '' },
        { type: 'highlight.moved', label: 'down', step: 1 },
        { type: 'highlight.moved', label: 'up', step: -1 },
        done('findDevices', { results: [{ id: 12, name: 'sales-012' }] }),
      ],
      key: ({ text }) => text,
    }),
  },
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
