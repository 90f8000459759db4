import { TRIAGE_KEYS, type TriageCommand } from '../../machines/alerts/triage-keys';

const triage: Record<TriageCommand, string> = {
  next: 'Next row',
  previous: 'Previous row',
  select: 'Tick or untick the row',
  open: 'Open the row',
  close: 'Close the ticked rows, or the current one',
  progress: 'Mark them in progress',
  reopen: 'Reopen them',
  note: 'Add a note',
  undo: 'Undo the last change',
};

type Shortcut = [keys: string, does: string];

export const shortcutMessages = {
  title: 'Keyboard shortcuts',
  mac: 'On a Mac, ⌘ stands for Ctrl, except in the terminal.',
  places: {
    Anywhere: [
      ['Ctrl+K', 'Go to a page, device, hash or alert'],
      ['?', 'Show this list'],
      ['Ctrl+Enter', 'Confirm a dialog, or send a note'],
      ['Esc', 'Close a dialog or a side panel'],
    ],
    Lists: [
      ['↑ ↓', 'Move between rows'],
      ['Enter', 'Open the row'],
      ['j k', 'Next and previous row, in a side panel'],
    ],
    'Live response': [
      ['↑ ↓', 'Earlier commands'],
      ['Tab', 'Complete a command or a path'],
      ['Ctrl+C', 'Interrupt'],
    ],
    Alerts: Object.entries(TRIAGE_KEYS).map(([key, command]) => [key, triage[command]]),
    'Threat tracer': [
      ['Ctrl+Z Ctrl+Y', 'Undo and redo'],
      ['Ctrl+A', 'Select everything'],
      ['← ↑ ↓ →', 'Move the selection'],
      ['Delete', 'Delete the selection'],
    ],
  } satisfies Record<string, Shortcut[]>,
};
