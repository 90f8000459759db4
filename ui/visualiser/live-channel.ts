import type { Channel } from '../../machines/kit/services';
import type { LiveMessage } from '../../machines/visualiser/live-protocol';

export const LIVE_CHANNEL = 'parapet-live';

export const THIS_TAB = Math.random().toString(36).slice(2);

/** One end of the channel. It hears every other end in this browser, those in this tab included. */
export function openLiveChannel(): Channel<LiveMessage> {
  const channel = new BroadcastChannel(LIVE_CHANNEL);
  return {
    send: (message) => channel.postMessage(message),
    listen(listener) {
      const receive = ({ data }: MessageEvent<LiveMessage>): void => listener(data);
      channel.addEventListener('message', receive);
      return () => channel.removeEventListener('message', receive);
    },
  };
}
