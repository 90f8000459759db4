// A tokenised field is searched through its token text: every token between tabs, and every value
// between newlines. A word, a phrase, a prefix and a suffix then all become substring tests.
import { addressToHex } from './addresses';
import type { TokenisedType } from './fields';

export const TOKEN_EDGE = '\t';
export const VALUE_EDGE = '\n';

const COMMAND_LINE_SEPARATORS = /[\s\\()[\]{};"',=<>&|]+/;
// The two non-characters are a query's wildcards, which stay inside their token.
const TEXT_SEPARATORS = /[^\p{L}\p{N}\p{M}_$\uFDD0\uFDD1]+/u;

export function tokenise(type: TokenisedType, value: string): string[] {
  const text = value.toLowerCase().replace(/[\t\n]/g, ' ');
  return split(type, text).filter((token) => token !== '');
}

export function toTokenText(type: TokenisedType, values: readonly string[]): string {
  const lines = values.map((value) => joinTokens(tokenise(type, value)));
  return VALUE_EDGE + lines.join(VALUE_EDGE) + VALUE_EDGE;
}

export function joinTokens(tokens: readonly string[]): string {
  return TOKEN_EDGE + tokens.join(TOKEN_EDGE) + TOKEN_EDGE;
}

function split(type: TokenisedType, text: string): string[] {
  switch (type) {
    case 'path':
      return text.split(/[\\/]/);
    case 'registry':
      // Braces split too, so that a GUID is found with or without them.
      return text.split(/[\\/{}]/);
    case 'cmdline':
      return splitCommandLine(text);
    case 'domain':
      return text.split('.');
    case 'text':
      return text.split(TEXT_SEPARATORS);
    case 'ip':
    case 'ipv4':
    case 'ipv6':
      return [addressToHex(text) ?? ''];
  }
}

/** A leading slash makes a switch, except at the start of the line, where it starts a path. */
function splitCommandLine(text: string): string[] {
  const tokens: string[] = [];
  for (const [position, piece] of text.split(COMMAND_LINE_SEPARATORS).entries()) {
    const parts = piece.includes('/') ? piece.split('/') : [piece];
    const [before, first] = parts;
    if (before === '' && first && position > 0) parts.splice(0, 2, `/${first}`);
    for (const part of parts) tokens.push(part);
  }
  return tokens;
}
