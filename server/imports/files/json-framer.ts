import { extend, type Frame, type Framer } from './frame';

const BETWEEN_RECORDS = new Set(' \t\n,[]\uFEFF\u001E');

const PLAIN_RUN = /[^"\\\n]*/y;

interface OpenFrame extends Frame {
  /** The indentation of its first line. */
  indent: number;
  /** Brackets still open. None in stray text. */
  depth: number;
}

/**
 * Frames JSON objects, whether they stand one to a line, over many lines, side by side or in an
 * array. A record that was cut off ends where the next one begins, so it costs only itself.
 */
export class JsonFramer implements Framer {
  private line = 1;
  private indent = 0;
  private isLineBlank = true;
  private isInString = false;
  private isEscaped = false;
  private open: OpenFrame | undefined;

  push(text: string): Frame[] {
    const frames: Frame[] = [];
    let from = 0;
    const close = (end: number): void => {
      if (this.open) extend(this.open, text.slice(from, end));
      frames.push(...this.end());
    };

    for (let at = 0; at < text.length; at++) {
      if (this.isInString && !this.isEscaped) at = endOfPlainRun(text, at);
      const character = text.charAt(at);
      if (character === '\n') {
        if (this.endsWithItsLine()) close(at);
        this.startLine();
      } else if (this.isInString) {
        this.isInString = this.isEscaped || character !== '"';
        this.isEscaped = !this.isEscaped && character === '\\';
      } else if (character === ' ' || character === '\t') {
        if (this.isLineBlank) this.indent++;
      } else {
        if (character === '{' && this.isCutOff()) close(at);
        // Stray text before a record on its line is a prefix, such as syslog's.
        if (character === '{' && this.open?.depth === 0) this.open = undefined;
        this.isLineBlank = false;
        if (!this.open && !BETWEEN_RECORDS.has(character)) {
          this.open = { line: this.line, text: '', indent: this.indent, depth: 0 };
          from = at;
        }
        if (this.open && this.closesRecord(this.open, character)) close(at + 1);
      }
    }
    if (this.open) extend(this.open, text.slice(from));
    return frames;
  }

  end(): Frame[] {
    const { open } = this;
    this.open = undefined;
    return open ? [{ line: open.line, text: open.text }] : [];
  }

  /** Stray text does, and so does a one-line record that breaks off inside a string. */
  private endsWithItsLine(): boolean {
    return this.open?.depth === 0 || (this.isInString && this.open?.line === this.line);
  }

  /** Whatever a record holds is indented further than it is. */
  private isCutOff(): boolean {
    return this.isLineBlank && this.open !== undefined && this.indent <= this.open.indent;
  }

  private startLine(): void {
    this.line++;
    this.indent = 0;
    this.isLineBlank = true;
    this.isInString = false;
    this.isEscaped = false;
  }

  private closesRecord(open: OpenFrame, character: string): boolean {
    if (character === '{') open.depth++;
    if (open.depth === 0) return false;
    this.isInString = character === '"';
    return character === '}' && --open.depth === 0;
  }
}

/** Most of a record is text within strings, which is passed over at once. */
function endOfPlainRun(text: string, from: number): number {
  PLAIN_RUN.lastIndex = from;
  PLAIN_RUN.test(text);
  return PLAIN_RUN.lastIndex;
}
