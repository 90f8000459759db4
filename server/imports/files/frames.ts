import type { Frame, Framer } from './frame';
import { JsonFramer } from './json-framer';
import { decode } from './text';
import { EVENT_START, XmlFramer } from './xml-framer';

/** A file's records, a few at a time. Its content says whether they are JSON or XML. */
export async function* readFrames(bytes: AsyncIterable<Buffer>): AsyncGenerator<Frame[]> {
  let framer: Framer | undefined;
  for await (const text of decode(bytes)) {
    framer ??= isXml(text) ? new XmlFramer() : new JsonFramer();
    yield framer.push(text);
  }
  if (framer) yield framer.end();
}

/** Either kind may hold the other as text, so the one that starts first wins. */
function isXml(start: string): boolean {
  const [xmlAt, jsonAt] = [start.search(EVENT_START), start.search(/\{\s*"/)];
  return xmlAt >= 0 && (jsonAt < 0 || xmlAt < jsonAt);
}
