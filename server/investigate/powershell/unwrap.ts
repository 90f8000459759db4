// Takes off what a script is wrapped in: a command line, escapes, and calls through strings.
import type { Technique } from '../../../api/investigate/reveal';
import { asText, fromBase64 } from './payloads';
import { contentOf, isBlank, isLiteral, plain, tokenise, type Token } from './tokens';

/** PowerShell takes any unambiguous start of a switch's name, after a slash or any kind of dash. */
const SWITCH_WITH_BASE64 =
  /(?<!\S)[-/–—―](e[a-z]{0,13})\s+(["']?)([A-Za-z\d+/]{8,}={0,2})\2(?![^\s;)"'|&])/gi;
const COMMAND_SWITCH = /\s[-/–—―](c[a-z]{0,6})\s+/gi;
const QUOTED_SCRIPT = /\s"/;
const LAUNCHER = /(?:powershell|pwsh)(?:\.exe)?"?(?=\s)/i;

const IEX = new Set(['iex', 'invoke-expression']);
const NAME = /^[a-z][\w-]*$/i;

export function unwrapCommandLine(script: string, found: Set<Technique>): string {
  if (/^[^\n]{0,80}?\bcmd(?:\.exe)?"?\s/i.test(script) && /\^[^^\s]/.test(script)) {
    found.add('ESCAPE_CHARACTERS');
    return script.replace(/\^(.)/g, '$1');
  }
  return decodeCommands(script, found) ?? commandText(script) ?? script;
}

function decodeCommands(script: string, found: Set<Technique>): string | undefined {
  for (const { 0: whole, 1: name = '', 3: digits = '', index } of script.matchAll(
    SWITCH_WITH_BASE64,
  )) {
    const bytes =
      name.toLowerCase() === 'ec' || 'encodedcommand'.startsWith(name.toLowerCase())
        ? fromBase64(digits)
        : undefined;
    const decoded = bytes && asText(bytes);
    if (decoded === undefined) continue;
    found.add('ENCODED_COMMAND');
    const [before, after] = [script.slice(0, index), script.slice(index + whole.length)];
    return isOneCommand(before + after) ? decoded : `${before}-Command { ${decoded} }${after}`;
  }
  return undefined;
}

/** The script that a command line hands to PowerShell in the clear. */
function commandText(script: string): string | undefined {
  const launcher = LAUNCHER.exec(script.slice(0, 300));
  if (!launcher || !isOneCommand(script.slice(0, launcher.index))) return undefined;
  const rest = script.slice(launcher.index + launcher[0].length);
  const named = [...rest.matchAll(COMMAND_SWITCH)].find(([, name = '']) =>
    'command'.startsWith(name.toLowerCase()),
  );
  const start = named ? named.index + named[0].length : (QUOTED_SCRIPT.exec(rest)?.index ?? -1);
  if (
    start < 0 ||
    !isOneCommand(rest.slice(0, start)) ||
    /[-/]f[a-z]*$/i.test(rest.slice(Math.max(start - 8, 0), start))
  )
    return undefined;
  const text = rest.slice(start).trim();
  return /^".*"$/s.test(text) ? text.slice(1, -1).replaceAll('\\"', '"') : text;
}

function isOneCommand(text: string): boolean {
  return !/[;|&({=\n]/.test(text.replace('(x86)', ''));
}

/** A backtick before an ordinary letter changes nothing, so it serves only to break searches. */
export function removeBackticks(script: string, found: Set<Technique>): string {
  return tokenise(script)
    .map(({ kind, text }, index, tokens) => {
      const isMember = kind === 'string' && ['.', '::'].includes(plain(tokens[index - 1]));
      if (!isMember && !['word', 'variable', 'operator'].includes(kind)) return text;
      const bare = text.replace(/`(?=[\w-])/g, '');
      if (bare !== text) found.add('ESCAPE_CHARACTERS');
      return bare;
    })
    .join('');
}

/** `&('name')`, `.'Member'` and `Invoke-Expression 'code'` become what they would run. */
export function inlineCalls(script: string, found: Set<Technique>): string {
  const all = tokenise(script);
  const places = all.flatMap((token, index) => (isBlank(token) ? [] : [index]));
  const tokens = all.filter((token) => !isBlank(token));
  const texts = all.map(({ text }) => text);

  for (let at = 0; at < tokens.length; at++) {
    const place = places[at] ?? 0;
    const call = callAt(tokens, at, all[place - 1]);
    if (!call) continue;
    found.add('INDIRECT_CALL');
    texts.fill('', place, (places[call.end - 1] ?? place) + 1);
    texts[place] = call.text;
    at = call.end - 1;
  }
  return texts.join('');
}

interface Replacement {
  text: string;
  end: number;
}

function callAt(tokens: Token[], at: number, touching: Token | undefined): Replacement | undefined {
  const word = plain(tokens[at]);
  const endsStatement = (index: number): boolean =>
    index === tokens.length || [';', '\n', '\r', '}', ')'].includes(plain(tokens[index]));

  const piped = literalAt(tokens, at);
  const startsStatement = at === 0 || [';', '\n', '{', '('].includes(plain(tokens[at - 1]));
  if (
    piped &&
    startsStatement &&
    plain(tokens[piped.end]) === '|' &&
    IEX.has(plain(tokens[piped.end + 1]))
  ) {
    return { text: piped.text, end: piped.end + 2 };
  }

  const operand = literalAt(tokens, at + 1);
  if (!operand) return undefined;
  if (IEX.has(word)) return endsStatement(operand.end) ? operand : undefined;
  if (!['&', '.', '::'].includes(word) || !NAME.test(operand.text)) return undefined;

  const isMember =
    word !== '&' &&
    touching !== undefined &&
    !isBlank(touching) &&
    (touching.kind !== 'mark' || ')]'.includes(touching.text));
  return {
    text: isMember
      ? word + operand.text
      : operand.text + (tokens[operand.end]?.kind === 'string' ? ' ' : ''),
    end: operand.end,
  };
}

/** A literal string, in brackets or not. */
function literalAt(tokens: Token[], at: number): Replacement | undefined {
  const isBracketed = plain(tokens[at]) === '(' && plain(tokens[at + 2]) === ')';
  const token = tokens[isBracketed ? at + 1 : at];
  return token && isLiteral(token)
    ? { text: contentOf(token), end: at + (isBracketed ? 3 : 1) }
    : undefined;
}
