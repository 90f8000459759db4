import { ANY_CHARACTER, ANY_RUN, QueryError } from './syntax';

const MAX_REGEX_LENGTH = 1000;
/** Such as `(?-i)`, which makes an expression mind case. */
const LEADING_FLAGS = /^\(\?[ims]*-?[ims]+\)/;

/** Turns text with wildcards into an RE2 pattern in which each stands for `character`. */
export function wildcardPattern(text: string, character: string): string {
  return text
    .replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
    .replaceAll(ANY_RUN, `${character}*`)
    .replaceAll(ANY_CHARACTER, character);
}

/** Refuses what a linear-time engine cannot run, with a cause that a user can act on. */
export function checkRegex(pattern: string, offset: number): string {
  const refuse = (cause: string): QueryError =>
    new QueryError('SYNTAX_ERROR', `This regular expression ${cause}.`, offset);

  if (pattern.length > MAX_REGEX_LENGTH) {
    throw refuse(`is longer than ${MAX_REGEX_LENGTH} characters`);
  }
  const unescaped = pattern.replace(/\\[^1-9]/g, '_');
  if (/\(\?<?[=!]/.test(unescaped)) throw refuse('looks ahead or behind, which is not supported');
  if (/\\[1-9]/.test(unescaped)) throw refuse('refers back to a group, which is not supported');
  try {
    RegExp(pattern.replace(LEADING_FLAGS, ''));
  } catch {
    throw refuse('is malformed');
  }
  return pattern;
}
