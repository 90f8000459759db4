// The operations on constants that can be worked out. Each is plain text or number handling.
import type { Technique } from '../../../api/investigate/reveal';
import { fromBase64, MAX_TEXT_LENGTH } from './payloads';

export type Value = string | number | Value[];

export interface Operation {
  technique?: Technique;
  /** Undefined if the operands are not what it takes. */
  apply: (...operands: Value[]) => Value | undefined;
}

const MAX_CODE_POINT = 0x10_ffff;

export function listOf(value: Value): Value[] {
  return Array.isArray(value) ? value : [value];
}

export function textOf(value: Value): string {
  return Array.isArray(value) ? value.map(textOf).join(' ') : String(value);
}

/** Counted before a result is built, so that no script can make one of any size. */
export function sizeOf(value: Value): number {
  if (!Array.isArray(value)) return String(value).length + 1;
  return value.reduce<number>((sum, item) => sum + sizeOf(item), 1);
}

function numberOf(value: Value): number | undefined {
  const number = Array.isArray(value) || value === '' ? Number.NaN : Number(value);
  return Number.isInteger(number) ? number : undefined;
}

function charOf(value: Value): string | undefined {
  if (typeof value === 'string' && value.length === 1) return value;
  const code = numberOf(value) ?? -1;
  return code >= 0 && code <= MAX_CODE_POINT ? String.fromCodePoint(code) : undefined;
}

function each(values: Value[], convert: (value: Value) => Value | undefined): Value[] | undefined {
  const converted = values.map(convert);
  return converted.every((item) => item !== undefined) ? converted : undefined;
}

function join(items: Value[], separator: Value): string | undefined {
  const glue = textOf(separator);
  return items.length * glue.length > MAX_TEXT_LENGTH ? undefined : items.map(textOf).join(glue);
}

function arithmetic(compute: (left: number, right: number) => number): Operation {
  return {
    apply(left, right) {
      const [a, b] = [numberOf(left), numberOf(right)];
      return a === undefined || b === undefined ? undefined : compute(a, b);
    },
  };
}

function format(template: Value, values: Value): string | undefined {
  const texts = listOf(values).map(textOf);
  // Every second piece is the number in a placeholder.
  const pieces = textOf(template)
    .split(/\{(\d{1,4})\}/)
    .map((piece, index) => (index % 2 ? texts[Number(piece)] : piece));
  const length = pieces.reduce((sum, piece) => sum + (piece?.length ?? Infinity), 0);
  return length > MAX_TEXT_LENGTH ? undefined : pieces.join('');
}

/** A pattern from the script is never compiled: only one that is plain text is understood. */
function splitAt(text: Value, pattern: Value, flags: string): string[] | undefined {
  const source = textOf(pattern);
  if (
    source === '' ||
    source.length > 200 ||
    /[\\^$.|?*+()[\]{}]/.test(source.replace(/\\\W/g, ''))
  )
    return undefined;
  const literal = source.replace(/\\(\W)/g, '$1').replace(/[\\^$.|?*+()[\]{}]/g, '\\$&');
  return textOf(text).split(new RegExp(literal, flags));
}

function replacing(flags: string): Operation {
  return {
    technique: 'REPLACEMENT',
    apply(text, operands) {
      const [pattern = '', replacement = ''] = listOf(operands);
      const pieces = splitAt(text, pattern, flags);
      return pieces && join(pieces, replacement);
    },
  };
}

function decoding(encoding: BufferEncoding): Operation {
  return { apply: (bytes = []) => Buffer.from(listOf(bytes).map(Number)).toString(encoding) };
}

function fromRadix(digits: Value = '', radix: Value = 10): number | undefined {
  return numberOf(Number.parseInt(textOf(digits), Number(radix)));
}

export const OPERATORS = new Map<string, Operation>([
  [
    '+',
    {
      technique: 'CONCATENATION',
      apply(left, right) {
        if (typeof left === 'string') return left + textOf(right);
        return Array.isArray(left) ? [...left, ...listOf(right)] : numberOf(left + Number(right));
      },
    },
  ],
  ['-', arithmetic((a, b) => a - b)],
  ['-bxor', arithmetic((a, b) => a ^ b)],
  ['-f', { technique: 'FORMAT_STRING', apply: format }],
  [
    '-join',
    { technique: 'CONCATENATION', apply: (items, separator) => join(listOf(items), separator) },
  ],
  ['-split', { apply: (text, pattern) => splitAt(text, pattern, 'i') }],
  ['-replace', replacing('i')],
  ['-ireplace', replacing('i')],
  ['-creplace', replacing('')],
]);

export const CASTS = new Map<string, Operation>([
  ['char', { technique: 'CHAR_CODES', apply: charOf }],
  [
    'char[]',
    {
      technique: 'CHAR_CODES',
      apply: (value) => (typeof value === 'string' ? value.split('') : each(listOf(value), charOf)),
    },
  ],
  ['string', { apply: textOf }],
  ['int', { apply: numberOf }],
  ['byte', { apply: numberOf }],
  ['int[]', { apply: (value) => each(listOf(value), numberOf) }],
  ['byte[]', { apply: (value) => each(listOf(value), numberOf) }],
]);

/** The first operand is the text whose method it is. */
export const METHODS = new Map<string, Operation>([
  [
    'replace',
    {
      technique: 'REPLACEMENT',
      apply: (text, old = '', replacement = '') =>
        old === '' ? undefined : join(textOf(text).split(textOf(old)), replacement),
    },
  ],
  [
    'split',
    {
      apply(text, separators = ' ') {
        const marks = new Set(listOf(separators).map(textOf).join(''));
        return Array.from(textOf(text), (character) => (marks.has(character) ? '\0' : character))
          .join('')
          .split('\0');
      },
    },
  ],
  ['tolower', { apply: (text) => textOf(text).toLowerCase() }],
  ['toupper', { apply: (text) => textOf(text).toUpperCase() }],
  ['tostring', { apply: textOf }],
  ['tochararray', { apply: (text) => textOf(text).split('') }],
  ['trim', { apply: (text, marks) => (marks === undefined ? textOf(text).trim() : undefined) }],
]);

export const FUNCTIONS = new Map<string, Operation>([
  [
    'convert::frombase64string',
    {
      technique: 'BASE64',
      apply(text = '') {
        const bytes = fromBase64(textOf(text));
        return bytes && [...bytes];
      },
    },
  ],
  ['convert::toint16', { apply: fromRadix }],
  ['convert::toint32', { apply: fromRadix }],
  ['convert::tobyte', { apply: fromRadix }],
  ['text.encoding::unicode.getstring', decoding('utf16le')],
  ['text.encoding::utf8.getstring', decoding('utf8')],
  ['text.encoding::ascii.getstring', decoding('latin1')],
  ['text.encoding::default.getstring', decoding('latin1')],
  [
    'string::join',
    {
      technique: 'CONCATENATION',
      apply: (separator = '', ...items) => join(items.flatMap(listOf), separator),
    },
  ],
  [
    'string::concat',
    { technique: 'CONCATENATION', apply: (...items) => join(items.flatMap(listOf), '') },
  ],
  [
    'string::format',
    {
      technique: 'FORMAT_STRING',
      apply: (template = '', ...items) => format(template, items.flatMap(listOf)),
    },
  ],
]);
