// A process that only writes to an embedded store, so that its peak memory is the store's own.
import type { TelemetryBatch } from '../kit/telemetry';
import { DuckDbStore } from '../telemetry/duckdb-store';
import { timeOf } from './measure';

export interface Written {
  ms: number;
  peakMegabytes: number;
}

const [folder = '', org = ''] = process.argv.slice(2);
const opening = DuckDbStore.open(folder);

async function write(batch: TelemetryBatch): Promise<Written> {
  const telemetry = (await opening).org(org);
  const ms = await timeOf(() => telemetry.write(batch));
  return { ms, peakMegabytes: process.resourceUsage().maxRSS / 1e3 };
}

process.on('message', (batch: TelemetryBatch) => {
  void write(batch).then((written) => process.send?.(written));
});
