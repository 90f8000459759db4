/** A file's text in pieces, whether it is UTF-8 or UTF-16, with every line end made `\n`. */
export async function* decode(bytes: AsyncIterable<Buffer>): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  let heldBack = '';
  for await (const chunk of bytes) {
    decoder ??= new TextDecoder(encodingOf(chunk));
    const text = heldBack + decoder.decode(chunk, { stream: true });
    // The next piece may start with the rest of this line end.
    heldBack = /\r{1,2}$/.exec(text.slice(-2))?.[0] ?? '';
    yield text.slice(0, text.length - heldBack.length).replace(/\r\r\n|\r\n?/g, '\n');
  }
}

/** Windows PowerShell redirects output as UTF-16. Without a mark, its zero bytes give it away. */
function encodingOf([first, second]: Buffer): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  const isBigEndian = (first === 0xfe && second === 0xff) || (first === 0 && second !== 0);
  return isBigEndian ? 'utf-16be' : 'utf-8';
}
