// What a terminal shows, as data. The view puts it into words, for the screen and the transcript alike.
import type { CommandResult } from '../../api/live-response/commands';
import type { SessionFile } from '../../api/live-response/files';
import type { CommandOutcome } from './live-command.machine';
import type { Verb } from './verbs';

const MAX_ENTRIES = 2000;

export type Entry =
  | { kind: 'input'; directory: string; text: string }
  | { kind: 'text'; text: string }
  | { kind: 'result'; result: CommandResult }
  | { kind: 'sessionFiles'; files: SessionFile[] }
  | { kind: 'help'; verbs: Verb[] }
  | { kind: 'usage'; verb: Verb }
  | { kind: 'unknown'; word: string }
  | { kind: 'saved'; name: string; size: number }
  | { kind: 'done' }
  | ({ kind: 'stopped' } & CommandOutcome);

export interface Screen {
  entries: Entry[];
  draft: string;
  /** The session's own until it is changed. */
  directory?: string;
  /** The session's file that the next step is about. */
  fileId?: string;
}

export interface ScreenChange extends Partial<Omit<Screen, 'entries'>> {
  adds?: Entry[];
  clears?: true;
}

export function changeScreen(screen: Screen, { adds = [], clears, ...rest }: ScreenChange): Screen {
  return {
    ...screen,
    ...rest,
    entries: clears ? [] : [...screen.entries, ...adds].slice(-MAX_ENTRIES),
  };
}
