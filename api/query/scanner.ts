import { QueryError } from './syntax';

/** A position in a query, with the small moves that the parser is built from. */
export class Scanner {
  offset = 0;

  constructor(private readonly text: string) {}

  /** The character at a distance from here, or an empty string past the end. */
  peek(ahead = 0): string {
    return this.text.charAt(this.offset + ahead);
  }

  next(): string {
    return this.text.charAt(this.offset++);
  }

  /** Matches a sticky pattern here, without moving. */
  look(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.offset;
    return pattern.exec(this.text);
  }

  /** Matches a sticky pattern here, and moves past it. */
  take(pattern: RegExp): RegExpExecArray | null {
    const match = this.look(pattern);
    this.offset += match?.[0].length ?? 0;
    return match;
  }

  skipSpace(): boolean {
    return this.take(/\s+/y) !== null;
  }

  syntaxError(message: string, offset = this.offset): QueryError {
    return new QueryError('SYNTAX_ERROR', message, offset);
  }
}
