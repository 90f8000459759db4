import type { Pivot } from '../../../machines/shell/commands';
import type { Theme } from '../../../machines/shell/theme.machine';

export const paletteMessages = {
  title: 'Go to',
  placeholder: 'A page, an action, a device, a hash or an alert id',
  offers: 'Matches',
  nothing: 'Nothing matches.',
  noDevices: 'Devices could not be searched.',
  keys: '↑ ↓ to choose, Enter to go, Esc to close',
  sections: { action: 'Action', device: 'Device', search: 'Search' },
  pivots: {
    alert: () => 'Open this alert',
    binary: () => 'Open this binary',
    hashRuns: () => 'Find the processes with this hash',
    searchProcesses: (text) => `Search processes for “${text}”`,
    searchAlerts: (text) => `Search alerts for “${text}”`,
  } satisfies Record<Pivot, (text: string) => string>,
  themes: {
    light: 'Use the light theme',
    dark: 'Use the dark theme',
    system: 'Use the system’s theme',
  } satisfies Record<Theme, string>,
  shortcuts: 'Show keyboard shortcuts',
  signOut: 'Sign out',
};
