// Puts the terminal's entries into words.
import { toIso } from '../../api/kit/time-range';
import type { CommandResult } from '../../api/live-response/commands';
import type { ErrorCode } from '../../api/live-response/error-codes';
import type { CommandOutcome } from '../../machines/live-response/live-command.machine';
import type { Entry } from '../../machines/live-response/screen';
import { explainFailure, splitSupportMarker } from '../kit/failures';
import { formatNumber, revealControls } from '../kit/format';
import { liveMessages } from './messages';

const { terminal: words, verbs } = liveMessages;

export function promptFor(directory: string): string {
  return `${directory}${directory.startsWith('/') ? '#' : '>'} `;
}

/** A device's text can neither reorder itself nor drive the terminal that a transcript is read in. */
export function entryText(entry: Entry, codes: readonly ErrorCode[]): string {
  return revealControls(rawText(entry, codes))
    .replaceAll('\r\n', '\n')
    .replace(/[^\P{Cc}\n\t]/gu, '\uFFFD');
}

export function isProblem(entry: Entry): boolean {
  if (entry.kind === 'stopped')
    return entry.failure !== undefined || entry.command?.status === 'ERROR';
  return entry.kind === 'unknown' || entry.kind === 'usage';
}

function rawText(entry: Entry, codes: readonly ErrorCode[]): string {
  switch (entry.kind) {
    case 'input':
      return promptFor(entry.directory) + entry.text;
    case 'text':
      return entry.text;
    case 'result':
      return resultText(entry.result);
    case 'sessionFiles':
      return align(
        entry.files.map(({ upload_time, size, file_name }) => [
          upload_time,
          formatNumber(size),
          file_name,
        ]),
      );
    case 'help':
      return align(entry.verbs.map((verb) => verbs[verb]));
    case 'usage':
      return words.usage(verbs[entry.verb].join('  '));
    case 'unknown':
      return words.unknown(entry.word);
    case 'saved':
      return words.saved(entry.name, entry.size);
    case 'done':
      return words.done;
    case 'stopped':
      return stopText(entry, codes);
  }
}

function resultText({
  files = [],
  sub_keys = [],
  values = [],
  value,
  processes,
  process_details,
}: CommandResult): string {
  if (process_details) return words.started(process_details.pid);
  if (processes) {
    const rows = processes.map((one) => [
      String(one.process_pid),
      String(one.parent_pid),
      one.process_username,
      one.process_cmdline,
    ]);
    return align([words.processHeadings, ...rows]);
  }
  return align([
    ...files.map(({ last_write_time, attributes, size, filename }) => [
      `${toIso(last_write_time * 1000)
        .slice(0, 16)
        .replace('T', ' ')} UTC`,
      (attributes.includes('DIRECTORY') ? words.folder : formatNumber(size)).padStart(10),
      filename,
    ]),
    ...sub_keys.map((name) => [name, words.key]),
    ...(value ? [value] : values).map(({ value_name, value_type, value_data }) => [
      value_name,
      value_type,
      [value_data].flat().join(' | '),
    ]),
  ]);
}

function stopText({ command, failure }: CommandOutcome, codes: readonly ErrorCode[]): string {
  if (failure)
    return failure.status === 404
      ? words.sessionGone
      : splitSupportMarker(explainFailure(failure).detail).text;
  if (command?.status === 'PENDING') return words.unanswered;
  if (command?.status === 'RUNNING') return words.running;
  if (command?.status !== 'ERROR') return words.cancelled;
  const known = codes.find(
    ({ result_type, result_code }) =>
      result_type === command.result_type && result_code === command.result_code,
  );
  return known
    ? `${known.message} (${known.name})`
    : `${command.result_desc} (${command.result_code})`;
}

function align(rows: readonly string[][]): string {
  const widthOf = (column: number): number =>
    Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const widths = [0, 1, 2].map(widthOf);
  const lines = rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths[column] ?? 0))
      .join('  ')
      .trimEnd(),
  );
  return lines.join('\n') || words.nothing;
}
