// Deobfuscates PowerShell by rewriting its text. Nothing in the script is ever run.
import { TECHNIQUES, type Revealed, type Technique } from '../../../api/investigate/reveal';
import type { Budget } from './constants';
import { foldConstants } from './fold';
import { asText, decompress, fromBase64, MAX_TEXT_LENGTH } from './payloads';
import { contentOf, plain, tokenise, type Token } from './tokens';
import { inlineCalls, removeBackticks, unwrapCommandLine } from './unwrap';

const MAX_ROUNDS = 20;
const MAX_PAYLOADS = 5;
const MAX_LISTED = 500;
const STEPS = 500_000;

const PAYLOAD_HEADING = '# Decoded from the base64 above:';

export function reveal(input: string): Revealed {
  const found = new Set<Technique>();
  const budget: Budget = { left: STEPS };
  const scripts = [simplify(input, found, budget)];

  // Each payload joins the list that is being walked, since it may hold another.
  for (const script of scripts) {
    for (const payload of payloadsIn(script, found)) {
      if (scripts.length > MAX_PAYLOADS || budget.left < 0) break;
      scripts.push(simplify(payload, found, budget));
    }
  }

  const code = scripts.join(`\n\n${PAYLOAD_HEADING}\n`).slice(0, MAX_TEXT_LENGTH);
  const tokens = tokenise(code);
  return {
    original_code: input,
    deobfuscated_code: code,
    identities: distinct(identitiesIn(tokens)),
    strings: distinct(tokens.filter(({ kind }) => kind === 'string').map(contentOf)),
    techniques: [...found],
    obfuscation_level: Math.round((found.size / TECHNIQUES.length) * 100) / 100,
  };
}

function simplify(input: string, found: Set<Technique>, budget: Budget): string {
  let script = input.trim();
  for (let round = 0; round < MAX_ROUNDS; round++) {
    budget.left -= script.length;
    if (budget.left < 0) break;
    const unwrapped = unwrapCommandLine(script, found);
    const next =
      unwrapped === script
        ? inlineCalls(foldConstants(removeBackticks(script, found), found, budget), found)
        : unwrapped;
    if (next === script) break;
    script = next.trim();
  }
  return script;
}

/** Base64 that is left because the script decodes it through streams, or into bytes. */
function* payloadsIn(script: string, found: Set<Technique>): Generator<string> {
  if (!/frombase64string/i.test(script)) return;
  const candidates = tokenise(script).filter(
    ({ kind, text }) => kind === 'string' && text.length >= 18,
  );
  for (const token of candidates.slice(0, 20)) {
    const bytes = fromBase64(contentOf(token));
    const expanded = bytes && /gzip|deflate/i.test(script) ? decompress(bytes) : undefined;
    const text = bytes && asText(expanded ?? bytes);
    if (text === undefined) continue;
    found.add('BASE64');
    if (expanded) found.add('COMPRESSION');
    yield text;
  }
}

/** A dotted name that follows no other, such as `Net.WebClient`, is listed whole. */
function identitiesIn(tokens: Token[]): string[] {
  const names: string[] = [];
  for (const [index, token] of tokens.entries()) {
    const [before, dot] = [tokens[index - 2], tokens[index - 1]];
    if (token.kind === 'variable') names.push(token.text);
    if (token.kind === 'type') names.push(token.text.slice(1, -1));
    if (token.kind !== 'word') continue;
    const continues =
      plain(dot) === '.' && before?.kind === 'word' && plain(tokens[index + 1]) !== '(';
    names.push(continues ? `${names.pop()}.${token.text}` : token.text);
  }
  return names;
}

function distinct(texts: string[]): string[] {
  return [...new Set(texts)].filter((text) => text.trim() !== '').slice(0, MAX_LISTED);
}
