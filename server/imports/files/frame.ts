export const MAX_RECORD_LENGTH = 1024 * 1024;

/** The text of one record, or of something that stands where a record should. */
export interface Frame {
  /** Where it starts, from 1, counting blank lines as an editor does. */
  line: number;
  /** Cut short just past `MAX_RECORD_LENGTH`. */
  text: string;
}

/** Finds where records begin and end, without holding more than one of them. */
export interface Framer {
  /** Takes the next piece of a file, and returns the frames that end in it. */
  push(text: string): Frame[];
  end(): Frame[];
}

export function extend(frame: Frame, text: string): void {
  frame.text += text.slice(0, Math.max(MAX_RECORD_LENGTH + 1 - frame.text.length, 0));
}
