import { remembered } from '../../kit/lists';
import { deedOfEvent, deedOfStarting, type Deed } from '../../policies/enforcement/deeds';
import type { Run } from './programs';

interface RunDeeds {
  /** Its parent's deed in starting it. */
  launch: Deed;
  start: Deed;
  /** One for each item of its activity. */
  events: Deed[];
}

/** Habits are played again and again, and their deeds never change. */
const known = new WeakMap<Run, Map<string, RunDeeds>>();

export function commandLineOf({ path, args = '' }: Run): string {
  return [path.includes(' ') ? `"${path}"` : path, args].join(' ').trim();
}

export function deedsOf(run: Run, parent_name: string): RunDeeds {
  const byParent = remembered(known, run, () => new Map<string, RunDeeds>());
  return remembered(byParent, parent_name, () => {
    const cmdline = commandLineOf(run);
    const start = { process_name: run.path, process_cmdline: [cmdline], parent_name };
    return {
      launch: deedOfEvent(
        { process_name: parent_name },
        { event_type: 'childproc', childproc_name: run.path, childproc_cmdline: cmdline },
      ),
      start: deedOfStarting(start),
      events: (run.activity ?? []).map((event) => deedOfEvent(start, event)),
    };
  });
}
