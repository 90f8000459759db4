// Reads back the mail that this server wrote. It is not a parser for mail from anywhere else.
import { readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { OutboxMail } from '../../api/access/outbox';
import { OUTBOX_FOLDER } from '../kit/outside/mailer';
import { namesIn } from '../kit/store/durable-file';

const LATEST = 50;

export async function readOutbox(dataFolder: string): Promise<OutboxMail[]> {
  const folder = join(dataFolder, OUTBOX_FOLDER);
  const names = await namesIn(folder);
  // Each name starts with its time.
  const latest = names
    .filter((name) => name.endsWith('.eml'))
    .toSorted()
    .toReversed()
    .slice(0, LATEST);
  return Promise.all(
    latest.map(async (file) => {
      const path = join(folder, file);
      return {
        file,
        time: (await stat(path)).mtime.toISOString(),
        ...parse(await readFile(path, 'latin1')),
      };
    }),
  );
}

function parse(source: string): Pick<OutboxMail, 'to' | 'subject' | 'text'> {
  const [head = '', ...paragraphs] = source.replaceAll('\r\n', '\n').split('\n\n');
  const lines = head.replace(/\n[ \t]+/g, ' ').split('\n');
  const header = (name: string): string =>
    lines.find((line) => line.startsWith(`${name}: `))?.slice(name.length + 2) ?? '';
  const isText = header('Content-Type').startsWith('text/plain');
  return {
    to: header('To'),
    subject: header('Subject').replace(
      /=\?UTF-8\?([BQ])\?(.*?)\?=(?: (?==\?))?/g,
      (_, kind: string, word: string) =>
        kind === 'B'
          ? decode(word, 'base64')
          : decode(word.replaceAll('_', ' '), 'quoted-printable'),
    ),
    text: isText
      ? decode(paragraphs.join('\n\n'), header('Content-Transfer-Encoding')).trim()
      : null,
  };
}

function decode(text: string, encoding: string): string {
  if (encoding === 'base64') return Buffer.from(text, 'base64').toString();
  if (encoding !== 'quoted-printable') return text;
  const bytes = text
    .replaceAll('=\n', '')
    .replace(/=([\dA-F]{2})/g, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)));
  return Buffer.from(bytes, 'latin1').toString();
}
