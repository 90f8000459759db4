import * as api from '../../api/forwarder/configs';
import { getEventSchema, listVersions, validateFilter } from '../../api/forwarder/schemas';
import { ApiError, notFound } from '../../api/kit/errors';
import { toIso } from '../../api/kit/time-range';
import { EVERYTHING } from '../../api/query/condition';
import { alerts } from '../alerts/alerts';
import type { Area } from '../kit/area';
import { handle, type Handler } from '../kit/http/handler';
import { DEFAULT_PUBLIC_URL, type OutsideSettings } from '../kit/outside/settings';
import { cancelTask } from '../kit/schedule/task';
import type { Reader } from '../kit/store/collection';
import { changed, newForwarder } from './configs';
import {
  deliverAt,
  DELIVERY_TASK,
  deliveryTask,
  forwardAlerts,
  forwardTelemetry,
  guidsOf,
  queue,
} from './delivery';
import { checkPlace, Destinations } from './destinations';
import { batches, batchesOf, forwarders, requireForwarder, type StoredForwarder } from './records';
import { compileFilter, filterableFields, OTHER_FIELDS, resolveVersion, VERSIONS } from './schemas';

const named = ({ name }: { name: string }): { detail: string } => ({ detail: name });

/** In the words that collectors' detection rules look for. */
const worded =
  (verb: string) =>
  ({
    id,
    name,
    type,
    enabled,
  }: Pick<api.Forwarder, 'id' | 'name' | 'type' | 'enabled'>): { wording: string } => ({
    wording: `${verb} Config: ${JSON.stringify({ id, name, type, enabled })}`,
  });

export function forwarderArea(dataFolder: string, outside: OutsideSettings): Area {
  const destinations = new Destinations(dataFolder, outside);
  return {
    handlers: [...configHandlers(destinations), ...filterHandlers, ...schemaHandlers],
    tasks: [deliveryTask(destinations, outside.publicUrl ?? DEFAULT_PUBLIC_URL)],
    listeners: [forwardAlerts, forwardTelemetry],
  };
}

function configHandlers(destinations: Destinations): Handler[] {
  function present(records: Reader, stored: StoredForwarder, now: number): api.Forwarder {
    const { progress, failures: _failures, ...settings } = stored;
    const waiting = batchesOf(records, stored.id);
    const pending = waiting.reduce((sum, { ids }) => sum + ids.length, 0);
    const delivery = { ...progress, pending, lag_ms: now - (waiting[0]?.queuedAt ?? now) };
    return { ...settings, is_local: destinations.isLocal(stored), delivery };
  }
  const writeMarker = (forwarder: StoredForwarder, now: number): Promise<string> =>
    destinations.put(
      forwarder,
      `healthcheck/${forwarder.org_key}.json`,
      new TextEncoder().encode(JSON.stringify({ time: toIso(now) })),
    );

  return [
    handle(api.listForwarders, ({ records, now }) =>
      records.all(forwarders).map((stored) => present(records, stored, now)),
    ),

    handle(api.getForwarder, ({ records, params, now }) =>
      present(records, requireForwarder(records, params.config_id), now),
    ),

    handle(api.createForwarder, async ({ body, orgKey, telemetry, now, commit }) => {
      const forwarder = newForwarder(body, orgKey, now);
      await writeMarker(forwarder, now);
      const isOfAlerts = forwarder.type === 'alert';
      const guids = body.include_stored && !isOfAlerts ? await guidsOf(telemetry, EVERYTHING) : [];
      return commit((records) => {
        records.put(forwarders, forwarder);
        const stored =
          body.include_stored && isOfAlerts ? records.all(alerts).map(({ id }) => id) : guids;
        queue(records, forwarder.id, stored, now);
        return present(records, forwarder, now);
      }, named);
    }),

    handle(api.updateForwarder, async ({ records, params, body, now, commit }) => {
      const before = requireForwarder(records, params.config_id);
      const after = changed(before, body, now);
      // Only a new place is tried, so that a forwarder can be disabled during an outage.
      if (JSON.stringify(checkPlace(after)) !== JSON.stringify(checkPlace(before)))
        await writeMarker(after, now);
      return commit((writer) => {
        const stored = writer.put(
          forwarders,
          changed(requireForwarder(writer, before.id), body, now),
        );
        deliverAt(writer, stored.id, now);
        return present(writer, stored, now);
      }, worded('Updated'));
    }),

    handle(api.deleteForwarder, async ({ params, commit }) => {
      await commit((records) => {
        const forwarder = requireForwarder(records, params.config_id);
        for (const { id } of batchesOf(records, forwarder.id)) records.remove(batches, id);
        cancelTask(records, DELIVERY_TASK, forwarder.id);
        records.remove(forwarders, forwarder.id);
        return forwarder;
      }, worded('Deleted'));
    }),

    handle(api.checkForwarder, async ({ records, params, now }) => ({
      success: true as const,
      key: await writeMarker(requireForwarder(records, params.config_id), now),
    })),
  ];
}

const filterHandlers = [
  handle(
    api.listFilters,
    ({ records, params }) => requireForwarder(records, params.config_id).filters,
  ),

  handle(api.saveFilters, async ({ params, body, now, commit }) => {
    const saved = await commit((records) => {
      const forwarder = requireForwarder(records, params.config_id);
      const unknown = body.find(
        ({ id }) => id && !forwarder.filters.some((filter) => filter.id === id),
      );
      if (unknown) throw notFound(`Filter ${unknown.id}`);
      const kept = forwarder.filters.map(
        (filter) => body.find(({ id }) => id === filter.id) ?? filter,
      );
      const filters = [...kept, ...body.filter(({ id }) => !id)];
      return records.put(forwarders, changed(forwarder, { filters }, now));
    }, named);
    return saved.filters;
  }),

  handle(api.deleteFilter, async ({ params, now, commit }) => {
    await commit((records) => {
      const forwarder = requireForwarder(records, params.config_id);
      const filters = forwarder.filters.filter(({ id }) => id !== params.filter_id);
      if (filters.length === forwarder.filters.length) throw notFound(`Filter ${params.filter_id}`);
      return records.put(forwarders, changed(forwarder, { filters }, now));
    }, named);
  }),
];

const schemaHandlers = [
  handle(listVersions, ({ query: { type } }) => ({
    versions: VERSIONS[type],
    default_version: VERSIONS[type][0],
  })),

  handle(getEventSchema, ({ query }) => {
    const version = resolveVersion('endpoint.event', query.version_constraint);
    const testable = Object.entries(filterableFields(version)).map(([name, { type }]) => ({
      name,
      type,
      filterable: true,
    }));
    const others = query.filterable
      ? []
      : OTHER_FIELDS.map((name) => ({ name, type: 'other', filterable: false }));
    return {
      version,
      fields: [...testable, ...others].toSorted((a, b) => a.name.localeCompare(b.name)),
    };
  }),

  handle(validateFilter, ({ body }) => {
    const version = resolveVersion('endpoint.event', body.version_constraint);
    try {
      compileFilter(body.query, version);
      return { valid: true };
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      return { valid: false, message: error.message };
    }
  }),
];
