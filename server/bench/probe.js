// Loaded into the server's process. Each message asks for its memory, and its longest stall since the last.
import { monitorEventLoopDelay } from 'node:perf_hooks';

const delays = monitorEventLoopDelay({ resolution: 5 });
delays.enable();

process.on('message', () => {
  process.send?.({
    stallMs: delays.max / 1e6,
    megabytes: process.memoryUsage.rss() / 1e6,
    peakMegabytes: process.resourceUsage().maxRSS / 1e3,
  });
  delays.reset();
});
