// What a word or phrase means in a tokenised field.
import { addressToHex, integerToIpv4, networkPattern } from './addresses';
import type { Matcher } from './condition';
import type { TokenisedType } from './fields';
import { wildcardPattern } from './patterns';
import { ANY_RUN, hasWildcard } from './syntax';
import { joinTokens, TOKEN_EDGE, tokenise, VALUE_EDGE } from './tokens';

const TOKEN_CHARACTER = '[^\\t\\n]';
const MAX_DOTTED_ENDINGS = 2;

/** Alternatives, any of which is a hit. None means that the term can match nothing. */
export function textMatchers(type: TokenisedType, text: string, slop = 0): Matcher[] {
  if (type === 'ip' || type === 'ipv4' || type === 'ipv6') return addressMatchers(text);
  return readings(type, text)
    .filter((tokens) => tokens.length > 0)
    .flatMap((tokens) =>
      slop > 0 ? [nearby(tokens, slop)] : placements(type, text, tokens).map(toMatcher),
    );
}

/** A command-line term may stand anywhere in the line, where a slash has other meanings. */
function readings(type: TokenisedType, text: string): string[][] {
  if (type !== 'cmdline') return [tokenise(type, text)];
  const midLine = tokenise(type, ` ${text}`);
  if (text.startsWith(`${ANY_RUN}/`)) return [midLine, tokenise(type, ` ${text.slice(1)}`)];
  const isAbsolutePath = /^\/[^\s/]+\//.test(text);
  return isAbsolutePath ? [midLine, tokenise(type, text)] : [midLine];
}

/** The pieces of token text that the tokens may appear as. */
function placements(type: TokenisedType, text: string, tokens: string[]): string[] {
  const run = joinTokens(tokens);
  if (type === 'domain') {
    const start = text.endsWith('.') ? VALUE_EDGE : '';
    const end = text.startsWith('.') ? VALUE_EDGE : '';
    return [start + run + end];
  }
  const [only = ''] = tokens;
  const endings = tokens.length === 1 && only.startsWith('.') ? only.split('.').length - 1 : 0;
  if (type === 'cmdline' && endings > 0 && endings <= MAX_DOTTED_ENDINGS) {
    return [only + TOKEN_EDGE];
  }
  const isExtension = type === 'path' && endings === 1;
  return isExtension ? [run, only + TOKEN_EDGE + VALUE_EDGE] : [run];
}

function toMatcher(text: string): Matcher {
  return hasWildcard(text)
    ? { kind: 'tokensMatch', pattern: wildcardPattern(text, TOKEN_CHARACTER) }
    : { kind: 'tokensContain', text };
}

/** The tokens in order, with up to `slop` others between each two. */
function nearby(tokens: string[], slop: number): Matcher {
  const gap = `\\t(?:${TOKEN_CHARACTER}+\\t){0,${slop}}`;
  const words = tokens.map((token) => wildcardPattern(token, TOKEN_CHARACTER));
  return { kind: 'tokensMatch', pattern: `\\t${words.join(gap)}\\t` };
}

function addressMatchers(text: string): Matcher[] {
  if (hasWildcard(text)) return [{ kind: 'valueMatches', pattern: wildcardPattern(text, '.') }];
  const network = networkPattern(text);
  if (network) return [{ kind: 'tokensMatch', pattern: `\\t${network}\\t` }];
  const hex = addressToHex(/^-?\d{1,10}$/.test(text) ? integerToIpv4(Number(text)) : text);
  return hex ? [{ kind: 'tokensContain', text: joinTokens([hex]) }] : [];
}
