// Sigma's condition grammar: `or` binds loosest, then `and`, then `not`, then `1 of` and `all of`.
import { MAX_QUERY_DEPTH } from '../../api/query/limits';
import { fitsPattern } from '../kit/text';
import { all, any, negate, type Expression } from './expression';
import { Refusal } from './refusal';

const MAX_CONDITION_LENGTH = 2000;
const KEYWORD = /^(?:and|or|not|of|\))$/i;

/** `search` converts the named search, and is called only for those that the condition uses. */
export function convertCondition(
  condition: string,
  names: readonly string[],
  search: (name: string) => Expression,
): Expression {
  if (condition.includes('|'))
    throw new Refusal(
      'The condition counts or correlates events, and a query tests one at a time.',
    );
  if (condition.length > MAX_CONDITION_LENGTH)
    throw new Refusal(`The condition is longer than ${MAX_CONDITION_LENGTH} characters.`);
  const tokens: string[] = condition.match(/[()]|[^\s()]+/g) ?? [];
  const take = (word: string): boolean =>
    tokens[0]?.toLowerCase() === word && tokens.shift() !== undefined;
  const unexpected = (token: string | undefined): Refusal =>
    new Refusal(
      token ? `The condition has an unexpected "${token}".` : 'The condition ends too soon.',
    );

  function chain(word: 'and' | 'or', operand: () => Expression): Expression {
    const parts = [operand()];
    while (take(word)) parts.push(operand());
    return word === 'and' ? all(...parts) : any(...parts);
  }

  function parseOr(depth: number): Expression {
    return chain('or', () => chain('and', () => parseOperand(depth)));
  }

  function parseOperand(depth: number): Expression {
    if (depth > MAX_QUERY_DEPTH) throw new Refusal('The condition nests too deeply.');
    if (take('not')) return negate(parseOperand(depth + 1));
    if (take('(')) {
      const group = parseOr(depth + 1);
      if (!take(')')) throw unexpected(tokens[0]);
      return group;
    }
    const word = takeName();
    if (take('of')) return quantify(word.toLowerCase(), takeName());
    if (!names.includes(word))
      throw new Refusal(`The condition names "${word}", which is not defined.`);
    return search(word);
  }

  function takeName(): string {
    const token = tokens.shift();
    if (token === undefined || KEYWORD.test(token)) throw unexpected(token);
    return token;
  }

  function quantify(quantity: string, pattern: string): Expression {
    if (!['1', 'any', 'all'].includes(quantity)) throw unexpected(`${quantity} of`);
    const chosen = names.filter((name) =>
      pattern === 'them' ? !name.startsWith('_') : fitsPattern(name, pattern),
    );
    if (chosen.length === 0) throw new Refusal(`No search is named like "${pattern}".`);
    return (quantity === 'all' ? all : any)(...chosen.map(search));
  }

  const expression = parseOr(0);
  if (tokens.length > 0) throw unexpected(tokens[0]);
  return expression;
}
