// Applies a field's modifiers to one value.
import { ANY_CHARACTER, ANY_RUN, hasWildcard } from '../../api/query/syntax';
import { Refusal } from './refusal';

/** Stands for any of the characters that Windows programs take to start a switch. */
export const ANY_DASH = '\uFDD2';

const BOUNDS = ['gt', 'gte', 'lt', 'lte'] as const;
const REGEX_FLAGS = new Map([
  ['i', 'i'],
  ['m', 'm'],
  ['s', 's'],
  ['ignorecase', 'i'],
  ['multiline', 'm'],
  ['dotall', 's'],
]);
const LEADING_FLAGS = /^\(\?([ims]+)\)/;

export type Test =
  /** The whole value, with wildcards as in a parsed query. */
  | { kind: 'text'; pattern: string; isCased: boolean }
  /** Anywhere in the value. */
  | { kind: 'regex'; pattern: string; flags: string }
  | { kind: 'network'; cidr: string }
  | { kind: 'bound'; bound: (typeof BOUNDS)[number]; limit: string }
  | { kind: 'present'; isPresent: boolean }
  | { kind: 'sameAs'; field: string };

interface Draft {
  patterns: string[];
  isCased: boolean;
  /** Set by `wide` and its kin, for the base64 modifier that must follow. */
  encode?: (text: string) => Buffer;
}

const utf16le = (text: string): Buffer => Buffer.from(text, 'utf16le');
const each =
  (change: (pattern: string) => string) =>
  (draft: Draft): Draft => ({ ...draft, patterns: draft.patterns.map(change) });

const TEXT_MODIFIERS = new Map<string, (draft: Draft) => Draft>([
  ['contains', each((pattern) => ANY_RUN + pattern + ANY_RUN)],
  ['startswith', each((pattern) => pattern + ANY_RUN)],
  ['endswith', each((pattern) => ANY_RUN + pattern)],
  ['windash', each((pattern) => pattern.replace(/\B[-/]\b/g, ANY_DASH))],
  ['cased', (draft) => ({ ...draft, isCased: true })],
  ['wide', (draft) => ({ ...draft, encode: utf16le })],
  ['utf16le', (draft) => ({ ...draft, encode: utf16le })],
  ['utf16be', (draft) => ({ ...draft, encode: (text) => utf16le(text).swap16() })],
  ['utf16', (draft) => ({ ...draft, encode: (text) => utf16le(`\uFEFF${text}`) })],
  ['base64', (draft) => inBase64(draft, (bytes) => [bytes.toString('base64')])],
  ['base64offset', (draft) => inBase64(draft, atEveryOffset)],
]);

/** Alternatives, any of which is a hit. `all` and `neq` are the caller's to apply. */
export function applyModifiers(modifiers: readonly string[], value: string | null): Test[] {
  const [first = '', ...rest] = modifiers;
  if (value === null) {
    if (modifiers.length > 0) throw new Refusal(`null cannot take the modifier "${first}".`);
    return [{ kind: 'present', isPresent: false }];
  }
  if (first === 're') return [regexTest(value, rest)];

  const special = specialTest(first, value);
  if (special && rest.length > 0)
    throw new Refusal(`"${first}" cannot be combined with "${rest.join('|')}".`);
  return special ? [special] : textTests(modifiers, value);
}

function specialTest(modifier: string, value: string): Test | undefined {
  const bound = BOUNDS.find((name) => name === modifier);
  if (bound) return { kind: 'bound', bound, limit: value };
  if (modifier === 'cidr') return { kind: 'network', cidr: value };
  if (modifier === 'fieldref') return { kind: 'sameAs', field: value };
  if (modifier !== 'exists') return undefined;
  if (!/^(?:true|false)$/i.test(value)) throw new Refusal('"exists" takes true or false.');
  return { kind: 'present', isPresent: value.toLowerCase() === 'true' };
}

function regexTest(written: string, modifiers: string[]): Test {
  const flags = modifiers.map((modifier) => {
    const flag = REGEX_FLAGS.get(modifier);
    if (!flag) throw new Refusal(`"re" cannot be combined with "${modifier}".`);
    return flag;
  });
  const inline = LEADING_FLAGS.exec(written)?.[1] ?? '';
  return {
    kind: 'regex',
    pattern: written.replace(LEADING_FLAGS, ''),
    flags: flags.join('') + inline,
  };
}

function textTests(modifiers: readonly string[], value: string): Test[] {
  if (/[\uFDD0-\uFDEF]/.test(value))
    throw new Refusal('A value holds a character that is not text.');
  let draft: Draft = { patterns: [readWildcards(value)], isCased: false };
  for (const modifier of modifiers) {
    const apply = TEXT_MODIFIERS.get(modifier);
    if (!apply) throw new Refusal(`The modifier "${modifier}" is not supported here.`);
    draft = apply(draft);
  }
  if (draft.encode) throw new Refusal('A UTF-16 modifier must be followed by a base64 one.');
  return draft.patterns.map((pattern) =>
    // Logs write these for "none", and they are stored as absent.
    pattern === '' || pattern === '-'
      ? { kind: 'present', isPresent: false }
      : { kind: 'text', pattern: pattern.replace(/\uFDD0+/g, ANY_RUN), isCased: draft.isCased },
  );
}

/** A backslash escapes only a wildcard or another backslash. */
function readWildcards(value: string): string {
  return value.replace(
    /\\([*?\\])|[*?]/g,
    (found, escaped?: string) => escaped ?? (found === '*' ? ANY_RUN : ANY_CHARACTER),
  );
}

function inBase64(
  { patterns, isCased, encode = (text) => Buffer.from(text) }: Draft,
  forms: (bytes: Buffer) => string[],
): Draft {
  if (patterns.some((pattern) => hasWildcard(pattern) || pattern.includes(ANY_DASH))) {
    throw new Refusal('A value with wildcards cannot be encoded. Put the base64 modifier first.');
  }
  const encoded = patterns.flatMap((pattern) => forms(encode(pattern)));
  if (encoded.includes('')) throw new Refusal('A value is too short to be found in base64.');
  return { patterns: encoded, isCased };
}

/** The characters that the bytes alone decide, for each place where they can start in a longer text. */
function atEveryOffset(bytes: Buffer): string[] {
  return [0, 1, 2].map((offset) => {
    const text = Buffer.concat([Buffer.alloc(offset), bytes]).toString('base64');
    return text.slice(Math.ceil((offset * 8) / 6), Math.floor(((offset + bytes.length) * 8) / 6));
  });
}
