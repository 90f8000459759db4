// Replaces each expression of constants by its value.
import type { Technique } from '../../../api/investigate/reveal';
import { ConstantReader, type Budget, type Constant } from './constants';
import { MAX_TEXT_LENGTH } from './payloads';
import { isBlank, plain, quote, tokenise, type Token } from './tokens';

/** After one of these, what follows is only the end of a larger expression. */
const TAKES_NEXT_OPERAND = new Set([
  '-f',
  '-join',
  '-split',
  '-replace',
  '-creplace',
  '-bxor',
  '*',
  '/',
  '-',
  '::',
]);

const STATEMENT_ENDS = new Set(['', ';', '\n', '\r', '}']);

export function foldConstants(script: string, found: Set<Technique>, budget: Budget): string {
  const all = tokenise(script);
  const places = all.flatMap((token, index) => (isBlank(token) ? [] : [index]));
  const tokens = all.filter((token) => !isBlank(token));
  const texts = all.map(({ text }) => text);
  const variables = new Map<string, Constant>();
  const reader = new ConstantReader(tokens, variables, budget);
  const assignedOnce = variablesAssignedOnce(tokens);
  const calls = findCalls(all);
  let room = MAX_TEXT_LENGTH - script.length;

  for (let at = 0; at < tokens.length; at++) {
    const place = places[at] ?? 0;
    if (!canStart(tokens, at) || calls.openers.has(tokens[at])) continue;
    const constant = calls.operands.has(tokens[at]) ? reader.argument(at) : reader.pipeline(at);
    if (!constant) continue;

    const { value, end, techniques } = constant;
    const target = plain(tokens[at - 2]);
    const isWholeValue =
      plain(tokens[at - 1]) === '=' &&
      tokens[end]?.kind !== 'string' &&
      STATEMENT_ENDS.has(plain(tokens[end]));
    if (isWholeValue && assignedOnce.has(target)) variables.set(target, constant);

    if (typeof value !== 'string') {
      // A plain list has nothing to fold, and reading it again from each item would be slow.
      if (techniques.length === 0) at = end - 1;
    } else if (techniques.length > 0 && end > at + 1 && value.length < room) {
      texts.fill('', place, (places[end - 1] ?? place) + 1);
      texts[place] = quote(value);
      room -= value.length;
      for (const technique of techniques) found.add(technique);
      at = end - 1;
    }
  }
  return texts.join('');
}

function canStart(tokens: Token[], at: number): boolean {
  const previous = tokens[at - 1];
  if (TAKES_NEXT_OPERAND.has(plain(previous)) || previous?.kind === 'type') return false;
  return (
    plain(tokens[at]) !== '(' || !['if', 'elseif', 'while', 'switch'].includes(plain(previous))
  );
}

/** A call's brackets must stay, and the commas directly between them make no list. */
function findCalls(all: Token[]): Record<'openers' | 'operands', Set<Token | undefined>> {
  const [openers, operands] = [new Set<Token>(), new Set<Token>()];
  const open: Token[] = [];
  for (const [index, token] of all.entries()) {
    const [enclosing, touching] = [open.at(-1), all[index - 1]];
    if (enclosing && openers.has(enclosing)) operands.add(token);
    if (token.kind !== 'mark') continue;
    if (token.text === ')') open.pop();
    if (token.text.endsWith('(')) open.push(token);
    const followsName =
      touching && (['word', 'string', 'variable'].includes(touching.kind) || touching.text === ')');
    if (token.text === '(' && followsName) openers.add(token);
  }
  return { openers, operands };
}

/** Any other variable may hold something else by the time it is read. */
function variablesAssignedOnce(tokens: Token[]): Set<string> {
  const assignments = new Map<string, number>();
  for (const [at, token] of tokens.entries()) {
    if (token.kind !== 'variable') continue;
    const following = plain(tokens[at + 1]) + plain(tokens[at + 2]);
    const isChanged =
      /^(?:[-+*/]?=|\+\+|--|\[|in)/.test(following) || plain(tokens[at - 2]) === 'reverse';
    if (isChanged) assignments.set(plain(token), (assignments.get(plain(token)) ?? 0) + 1);
  }
  return new Set([...assignments].flatMap(([name, count]) => (count === 1 ? [name] : [])));
}
