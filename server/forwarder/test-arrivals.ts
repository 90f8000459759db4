import { toIso } from '../../api/kit/time-range';
import { processCatalogue } from '../../api/query/telemetry-fields';
import type { TestBackend } from '../app/test-backend';
import { keywordIn } from '../kit/search/request';
import { orgWorld } from '../kit/world';
import { telemetryArrived } from '../telemetry/arrival';

/** Lets plain processes arrive in the main organisation, and remembers them. */
export class TestArrivals {
  readonly guids: string[] = [];

  constructor(private readonly server: TestBackend) {}

  async add(count: number): Promise<void> {
    const org = orgWorld(this.server.backend.world, this.server.account().org_key);
    const guids = Array.from({ length: count }, (_, index) => `guid-${this.guids.length + index}`);
    const device_timestamp = toIso(org.clock.now());
    this.guids.push(...guids);
    await org.telemetry.write({
      processes: guids.map((process_guid) => ({ process_guid, device_timestamp })),
    });
    await org.announce(telemetryArrived, {
      processes: keywordIn(processCatalogue, 'process_guid', guids),
    });
  }
}
