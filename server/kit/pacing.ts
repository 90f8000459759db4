import { setImmediate as nextTurn } from 'node:timers/promises';
import { createLimiter } from './limiter';

const SLICE_MS = 15;

/** For long work on the event loop: other requests are served between its items. */
export async function* paced<Item>(items: Iterable<Item>): AsyncGenerator<Item> {
  let since = performance.now();
  for (const item of items) {
    yield item;
    if (performance.now() - since < SLICE_MS) continue;
    await nextTurn();
    since = performance.now();
  }
}

export async function flatMapPaced<Item, Result>(
  items: Iterable<Item>,
  transform: (item: Item) => readonly Result[],
): Promise<Result[]> {
  const results: Result[] = [];
  for await (const item of paced(items)) results.push(...transform(item));
  return results;
}

/** Lets one caller through in each turn of the event loop, so that a crowd cannot hold it up. */
export function createTurnstile(): () => Promise<void> {
  const oneAtATime = createLimiter(1);
  return () => oneAtATime(() => nextTurn());
}
