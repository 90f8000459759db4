// Reads an expression that is made of constants alone, and works out its value.
import type { Technique } from '../../../api/investigate/reveal';
import {
  CASTS,
  FUNCTIONS,
  listOf,
  METHODS,
  OPERATORS,
  sizeOf,
  type Operation,
  type Value,
} from './operations';
import { MAX_TEXT_LENGTH } from './payloads';
import { contentOf, isLiteral, plain, type Token } from './tokens';

const MAX_DEPTH = 40;

/** From the loosest to the tightest. Commas, casts and members bind tighter still. */
const PRECEDENCE = [
  ['-bxor'],
  ['-join', '-split', '-replace', '-ireplace', '-creplace'],
  ['+', '-'],
  ['-f'],
];

const EACH = new Set(['%', 'foreach', 'foreach-object']);

/** What would take the operand before it, had it been understood. */
const BINDS_TIGHTLY = new Set(['*', '/', '%', '-f', ',', '.', '[', '::']);

/** The steps and characters that one script may use up, over all its rounds. */
export interface Budget {
  left: number;
}

export interface Constant {
  value: Value;
  /** The index of the token after it. */
  end: number;
  techniques: Technique[];
}

type Reading = Constant | undefined;

/** Each method reads from a token's index, and gives nothing unless all that it read is constant. */
export class ConstantReader {
  private depth = 0;

  constructor(
    /** Without the blanks. */
    private readonly tokens: readonly Token[],
    private readonly variables: Map<string, Constant>,
    private readonly budget: Budget,
  ) {}

  /** An expression, with any `| ForEach-Object { … }` that turns each item into a constant. */
  pipeline(at: number): Reading {
    let left = this.expression(at);
    while (left && this.is(left.end, '|') && EACH.has(plain(this.tokens[left.end + 1]))) {
      const mapped = this.mapEach(left, left.end + 2);
      if (!mapped) break;
      left = mapped;
    }
    return left;
  }

  /** One argument of a call, which ends at a comma. */
  argument(at: number): Reading {
    return this.expression(at, 0, false);
  }

  private mapEach(items: Constant, at: number): Reading {
    if (!this.is(at, '{')) return undefined;
    const outer = this.variables.get('$_');
    const results: Constant[] = [];
    for (const value of listOf(items.value)) {
      this.variables.set('$_', { value, end: 0, techniques: [] });
      const result = this.enclosed(at, '}');
      if (!result) break;
      results.push(result);
    }
    if (outer) this.variables.set('$_', outer);
    else this.variables.delete('$_');

    const [first] = results;
    if (!first || results.length < listOf(items.value).length) return undefined;
    return {
      value: results.map(({ value }) => value),
      end: first.end,
      techniques: [...items.techniques, ...first.techniques],
    };
  }

  private expression(at: number, level = 0, allowsCommas = true): Reading {
    const operators = PRECEDENCE[level];
    if (!operators) return allowsCommas ? this.list(at) : this.unary(at);

    let left = this.expression(at, level + 1, allowsCommas);
    while (left && operators.includes(plain(this.tokens[left.end]))) {
      const right = this.expression(left.end + 1, level + 1, allowsCommas);
      const next = right && plain(this.tokens[right.end]);
      const isWhole = right && !(BINDS_TIGHTLY.has(next ?? '') && (allowsCommas || next !== ','));
      const result =
        isWhole &&
        this.apply(OPERATORS.get(plain(this.tokens[left.end])), [left, right], right.end);
      if (!result) break;
      left = result;
    }
    return left;
  }

  private list(at: number): Reading {
    const items = this.separated(at, (index) => this.unary(index));
    const last = items.at(-1);
    if (!last || items.length === 1) return last;
    return this.apply({ apply: () => items.map(({ value }) => value) }, items, last.end);
  }

  private separated(at: number, read: (at: number) => Reading): Constant[] {
    const items: Constant[] = [];
    for (let item = read(at); item; item = this.is(item.end, ',') ? read(item.end + 1) : undefined)
      items.push(item);
    return items;
  }

  private unary(at: number): Reading {
    if (this.budget.left-- < 0 || this.depth >= MAX_DEPTH) return undefined;
    this.depth++;
    const result = this.prefixed(at);
    this.depth--;
    return result;
  }

  private prefixed(at: number): Reading {
    const isJoin = this.is(at, '-join');
    const isCast = this.tokens[at]?.kind === 'type' && !this.is(at + 1, '::');
    if (!isJoin && !isCast) return this.withMethods(this.primary(at));

    const operand = this.unary(at + 1);
    if (!operand) return undefined;
    if (isCast) return this.apply(CASTS.get(this.typeAt(at)), [operand], operand.end);
    return this.apply(OPERATORS.get('-join'), [operand, { ...operand, value: '' }], operand.end);
  }

  private withMethods(receiver: Reading): Reading {
    let current = receiver;
    while (current && this.is(current.end, '.')) {
      current = this.call(METHODS.get(plain(this.tokens[current.end + 1])), current.end + 2, [
        current,
      ]);
    }
    return current && !this.is(current.end, '[') ? current : undefined;
  }

  private primary(at: number): Reading {
    const token = this.tokens[at];
    const end = at + 1;
    if (!token) return undefined;
    if (isLiteral(token)) return { value: contentOf(token), end, techniques: [] };
    if (token.kind === 'number') return { value: Number(token.text), end, techniques: [] };
    if (token.kind === 'type') return this.staticCall(at);
    if (['(', '@(', '$('].includes(token.text)) return this.enclosed(at, ')');
    const known = token.kind === 'variable' ? this.variables.get(plain(token)) : undefined;
    return known && { ...known, end };
  }

  private enclosed(at: number, closer: string): Reading {
    const inner = this.pipeline(at + 1);
    return inner && this.is(inner.end, closer) ? { ...inner, end: inner.end + 1 } : undefined;
  }

  private staticCall(at: number): Reading {
    const hasProperty = this.is(at + 3, '.');
    const end = at + (hasProperty ? 5 : 3);
    const member = this.tokens
      .slice(at + 1, end)
      .map(plain)
      .join('');
    return this.call(FUNCTIONS.get(this.typeAt(at) + member), end, []);
  }

  private call(operation: Operation | undefined, at: number, receiver: Constant[]): Reading {
    if (!operation || !this.is(at, '(')) return undefined;
    const operands = this.separated(at + 1, (index) => this.argument(index));
    const closer = operands.at(-1)?.end ?? at + 1;
    return this.is(closer, ')')
      ? this.apply(operation, [...receiver, ...operands], closer + 1)
      : undefined;
  }

  private apply(operation: Operation | undefined, operands: Constant[], end: number): Reading {
    const values = operands.map(({ value }) => value);
    const size = this.budget.left < 0 ? Infinity : this.charge(values);
    if (!operation || size > MAX_TEXT_LENGTH) return undefined;
    // No operation takes more, and spreading a long list would overflow the stack.
    const value = operation.apply(...values.slice(0, 1000));
    if (value === undefined) return undefined;
    const own = typeof value !== 'number' && operation.technique ? [operation.technique] : [];
    return {
      value,
      end,
      techniques: [...new Set([...operands.flatMap(({ techniques }) => techniques), ...own])],
    };
  }

  /** Adding to a text is cheap, however long it has grown. Walking a list is not. */
  private charge(values: Value[]): number {
    let total = 0;
    for (const value of values) {
      const size = sizeOf(value);
      this.budget.left -= Array.isArray(value) ? size / 4 : size / 100;
      total += size;
      if (total > MAX_TEXT_LENGTH) break;
    }
    return total;
  }

  private typeAt(at: number): string {
    return plain(this.tokens[at])
      .slice(1, -1)
      .replace(/^system\./, '');
  }

  private is(at: number, text: string): boolean {
    return plain(this.tokens[at]) === text;
  }
}
