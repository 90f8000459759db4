import { expect, test } from 'vitest';
import { listIndicators, listThreatNotices } from '../../api/dashboard/reference';
import { searchAffectedDevices } from '../../api/vulnerabilities/assets';
import { sharedBackend, SMALL_SAMPLE } from '../app/test-backend';
import { alerts } from '../alerts/alerts';

const server = sharedBackend({ sample: SMALL_SAMPLE });

test.each(['admin', 'outsider'])(
  "notices are newest first, and count the %s's own devices",
  async (persona) => {
    const api = server.as(persona);
    const { tautins } = await api.call(listThreatNotices, {});
    const dates = tautins.map(({ published_time }) => published_time);
    expect(dates).toEqual(dates.toSorted((a, b) => b.localeCompare(a)));
    for (const { id, affected_devices } of tautins) {
      const request = {
        params: { cve_id: id },
        query: { vulnerabilityVisibility: 'ACTIVE' },
        body: {},
      };
      expect((await api.call(searchAffectedDevices, request)).num_found).toBe(affected_devices);
    }
    expect(tautins.some(({ affected_devices }) => affected_devices > 0)).toBe(true);
  },
);

test("the reference explains every indicator on the sample's alerts", async () => {
  const { ttpcategories, values } = await server.as('viewer').call(listIndicators, {});
  const seen = server.backend.world.store.records
    .org(server.account().org_key)
    .all(alerts)
    .flatMap(({ ttps = [] }) => ttps);
  expect(seen).not.toHaveLength(0);
  expect(values.map(({ name }) => name)).toEqual(expect.arrayContaining([...new Set(seen)]));
  expect(new Set(values.map(({ category }) => category))).toEqual(
    new Set(ttpcategories.map(({ id }) => id)),
  );
});
