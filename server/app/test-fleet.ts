// For tests: plays runs on the simulated fleet, and reads what came of them.
import type { ProcessRow } from '../../api/query/telemetry-fields';
import { alerts, type StoredAlert } from '../alerts/alerts';
import type { TestBackend } from './test-backend';
import { requireSimulatedDevice } from '../inventory/devices';
import { SeededRandom } from '../kit/random';
import { orgWorld } from '../kit/world';
import { publishRecording } from '../telemetry/sample/playing';
import { EXPLORER, type Run } from '../telemetry/sample/programs';
import { Recorder, SETTLING_MS } from '../telemetry/sample/recorder';

export interface Played {
  /** Children come before their parents. */
  processes: ProcessRow[];
  /** Those of sensors, and not of watchlists. */
  alerts: StoredAlert[];
}

let plays = 0;

export async function play(
  server: TestBackend,
  deviceId: number,
  run: Run,
  parent = EXPLORER,
): Promise<Played> {
  const org = orgWorld(server.backend.world, server.account().org_key);
  const recorder = new Recorder(org, new SeededRandom(String(++plays)));
  const time = server.clock.now() - SETTLING_MS - plays;
  recorder.play(requireSimulatedDevice(org.records, deviceId), time, parent, run);
  await publishRecording(org, recorder);
  const guids = new Set<unknown>(recorder.processes.map(({ process_guid }) => process_guid));
  return {
    processes: recorder.processes,
    alerts: org.records
      .all(alerts)
      .filter(({ type, process_guid }) => type !== 'WATCHLIST' && guids.has(process_guid)),
  };
}
