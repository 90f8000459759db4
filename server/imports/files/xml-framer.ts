import { extend, type Frame, type Framer } from './frame';

export const EVENT_START = /<Event[\s>]/;

const BOUNDARY = /<Event(?=[\s>])|<\/Event>|\n/g;
const LONGEST_BOUNDARY = '</Event>'.length;

/** Frames `<Event>` elements. What stands between them, a root element or syslog's prefix, is ignored. */
export class XmlFramer implements Framer {
  private line = 1;
  private heldBack = '';
  private open: Frame | undefined;

  push(piece: string): Frame[] {
    const whole = this.heldBack + piece;
    // A tag may go on in the next piece.
    const lastTag = whole.lastIndexOf('<');
    const isCut = lastTag >= 0 && whole.length - lastTag < LONGEST_BOUNDARY;
    this.heldBack = isCut ? whole.slice(lastTag) : '';
    return this.scan(isCut ? whole.slice(0, lastTag) : whole);
  }

  end(): Frame[] {
    return [...this.scan(this.heldBack), ...(this.open ? [this.open] : [])];
  }

  private scan(text: string): Frame[] {
    const frames: Frame[] = [];
    let from = 0;
    for (const { 0: boundary, index } of text.matchAll(BOUNDARY)) {
      if (boundary === '\n') {
        this.line++;
        continue;
      }
      const isStart = boundary === '<Event';
      if (this.open) {
        extend(this.open, text.slice(from, isStart ? index : index + boundary.length));
        frames.push(this.open);
      }
      this.open = isStart ? { line: this.line, text: '' } : undefined;
      from = index;
    }
    if (this.open) extend(this.open, text.slice(from));
    return frames;
  }
}
