export const MARKUP = '<img src=x id=live>';

/** A formula, markup, quotes, a replacement pattern, a climbing path, and a reversed ending. */
export const HOSTILE_LINE = `=1+1 ${MARKUP} "a" 'b'; $& ..\\../c \u202Etxt.exe`;

export const HOSTILE_TEXT = `${HOSTILE_LINE}\r\nBcc: b@example.com`;
