// An organisation's kits, internal sensor settings and retention.
import { KIT_TYPES } from '../../api/inventory/devices';
import { ApiError, badRequest } from '../../api/kit/errors';
import * as api from '../../api/support/configuration';
import { chosenClass, expiryTask, RETENTION_CLASSES, retentionOf } from '../entitlements/retention';
import { internalSettings } from '../fleet/internal-settings';
import { kits, newestFirst } from '../fleet/kits';
import { handle } from '../kit/http/handler';
import { scheduleTask } from '../kit/schedule/task';
import type { Reader, Writer } from '../kit/store/collection';
import { changeWithin, recordsOf } from './within';

const BUILT_VERSIONS = ['4.2.0', '4.1.2', '4.1.0', '4.0.3', '3.9.2'];

const ALL_KITS: api.PublishableKit[] = KIT_TYPES.flatMap((type) =>
  BUILT_VERSIONS.map((version) => ({ id: `${type}-${version}`, type, version })),
);

export const sensorHandlers = [
  handle(api.listAllKits, () => ({ results: ALL_KITS })),

  handle(api.getPublishedKits, (request) => describeKits(recordsOf(request))),

  handle(api.publishKits, (request) =>
    changeWithin(request, (records) => {
      for (const type of KIT_TYPES) {
        const ids = request.body.kitIds[type];
        if (ids) replaceKits(records, type, ids, request.now);
      }
      return describeKits(records);
    }),
  ),

  handle(api.getInternalSettings, (request) => {
    const settings = recordsOf(request).get(internalSettings, 'settings');
    if (settings) return settings;
    throw new ApiError(404, api.NO_SETTINGS_YET, 'These settings have never been saved.');
  }),

  handle(api.saveInternalSettings, (request) =>
    changeWithin(request, (records) => {
      const version = records.get(internalSettings, 'settings')?.version ?? 0;
      if (request.body.version !== version)
        throw new ApiError(
          409,
          'CONCURRENT_CHANGE',
          'Somebody else has just saved these settings.',
        );
      return records.put(internalSettings, { ...request.body, version: version + 1 });
    }),
  ),

  handle(api.listRetentionClasses, () => ({ results: RETENTION_CLASSES })),

  handle(api.getRetention, (request) => retentionOf(recordsOf(request), request.now)),

  handle(api.setRetention, (request) =>
    changeWithin(request, (records) => {
      const chosen = RETENTION_CLASSES.find(({ id }) => id === request.body.id);
      if (!chosen) throw badRequest('UNKNOWN_CLASS', 'There is no such class.', { field: 'id' });
      records.put(chosenClass, chosen);
      scheduleTask(records, expiryTask, { dueAt: request.now, input: null });
      return retentionOf(records, request.now);
    }),
  ),
];

function describeKits(records: Reader): { kitIds: api.KitIds } {
  const published = newestFirst(records);
  const idsOf = (type: string): string[] =>
    published.filter((kit) => kit.type === type).map(({ version }) => `${type}-${version}`);
  return { kitIds: Object.fromEntries(KIT_TYPES.map((type) => [type, idsOf(type)])) };
}

function replaceKits(
  records: Writer,
  type: api.PublishableKit['type'],
  ids: string[],
  now: number,
): void {
  const ofType = ALL_KITS.filter((kit) => kit.type === type);
  const unknown = ids.find((id) => !ofType.some((kit) => kit.id === id && api.canBePublished(kit)));
  if (unknown !== undefined)
    throw badRequest('UNKNOWN_KIT', `${unknown} cannot be published for ${type}.`);
  for (const { id, version } of ofType) {
    const kit = { type, version, publishTime: now };
    const isPublished = records.get(kits, kits.idOf(kit)) !== undefined;
    if (ids.includes(id) && !isPublished) records.put(kits, kit);
    if (!ids.includes(id) && isPublished) records.remove(kits, kits.idOf(kit));
  }
}
