import type { Page } from 'playwright';
import type { Frame, LiveMessage } from '../../../machines/visualiser/live-protocol';
import { LIVE_CHANNEL } from '../../../ui/visualiser/live-channel';

declare global {
  interface Window {
    liveFrames: Frame[];
  }
}

/** Watches the page's machines as the visualiser does, so a test can read their real states. */
export async function watchMachines(page: Page): Promise<void> {
  await page.addInitScript((name) => {
    const channel = new BroadcastChannel(name);
    window.liveFrames = [];
    channel.addEventListener('message', ({ data }: MessageEvent<LiveMessage>) => {
      if (data.kind === 'opened')
        channel.postMessage({ kind: 'watch', watcher: 'test' } satisfies LiveMessage);
      if (data.kind === 'frames') window.liveFrames.push(...data.frames);
    });
  }, LIVE_CHANNEL);
}

export function framesOf(page: Page): Promise<Frame[]> {
  return page.evaluate(() => window.liveFrames);
}
