import { openLiveChannel, THIS_TAB } from '../visualiser/live-channel';
import type { Broadcaster } from '../visualiser/broadcaster';

/** Until someone asks to watch, this only listens: nothing is inspected, recorded or fetched. */
export function answerWatchers(): void {
  const link = openLiveChannel();
  let broadcaster: Promise<Broadcaster> | undefined;
  link.listen((message) => {
    if (message.kind === 'watch') {
      broadcaster ??= import('../visualiser/broadcaster').then(
        (module) => new module.Broadcaster(link),
      );
      void broadcaster.then((loaded) => loaded.addWatcher(message.watcher));
    }
    if (message.kind === 'unwatch')
      void broadcaster?.then((loaded) => loaded.removeWatcher(message.watcher));
  });
  link.send({ kind: 'opened', tab: THIS_TAB });
  addEventListener('pagehide', () => {
    link.send({ kind: 'closed', tab: THIS_TAB });
    link.send({ kind: 'unwatch', watcher: THIS_TAB });
  });
}
