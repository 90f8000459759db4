import { toIso } from '../../api/kit/time-range';
import { processCatalogue, type ProcessRow } from '../../api/query/telemetry-fields';
import { randomText } from '../kit/random';
import { keywordIn } from '../kit/search/request';
import { orgWorld, type World } from '../kit/world';
import { telemetryArrived } from '../telemetry/arrival';

/** Stores processes as though a sensor had just sent them, and returns their GUIDs. */
export async function arrive(
  server: { backend: { world: World }; account(): { org_key: string } },
  ...given: Partial<ProcessRow>[]
): Promise<string[]> {
  const org = orgWorld(server.backend.world, server.account().org_key);
  const device_timestamp = toIso(org.clock.now());
  const processes = given.map((row) => ({
    process_guid: randomText(12),
    device_timestamp,
    ...row,
  }));
  const guids = processes.map(({ process_guid }) => process_guid);
  await org.telemetry.write({ processes });
  await org.announce(telemetryArrived, {
    processes: keywordIn(processCatalogue, 'process_guid', guids),
  });
  return guids;
}
