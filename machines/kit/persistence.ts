import { z } from 'zod';
import '../../api/kit/zod-config';
import type { KeyValueStore } from './services';

const KEY = 'persistence';

const INVENTORY_PATHS = (
  ['endpoints', 'workloads', 'vdis', 'aws', 'azure', 'gcp'] as const
).flatMap(
  (section) =>
    [
      `/inventory/${section}`,
      `/inventory/${section}/not-enabled`,
      `/inventory/${section}/sensor-update-status`,
    ] as const,
);

/** Pages whose last search is restored when they are opened without one. */
export const SEARCH_PATHS = [
  '/',
  '/alerts',
  '/enforce/recommendations',
  '/incidents',
  '/investigate',
  '/inventory/asset-groups',
  '/inventory/containers',
  '/inventory/devices',
  ...INVENTORY_PATHS,
  '/livequery/history',
  '/mdr/alert-queue',
  '/mdr/orgs',
  '/mdr/suppressions',
  '/mdr/threat-hunting-manager',
  '/settings/auditlog',
  '/settings/connectors/api-keys',
  '/settings/connectors/sensor-gateways',
  '/settings/inbox',
  '/settings/inbox/uploads',
  '/settings/policies-v2/rule-groups',
  '/settings/public-cloud',
  '/settings/reputation',
  '/vulnerabilities',
  '/threat-tracer',
] as const;
type SearchPath = (typeof SEARCH_PATHS)[number];

export function isSearchPath(path: string): path is SearchPath {
  return SEARCH_PATHS.some((known) => known === path);
}

export function readSavedSearch(storage: KeyValueStore, path: string): string {
  return (isSearchPath(path) && readPersisted(storage).searches?.[path]) || '';
}

/** The popovers that a new user is shown, in order. */
export const TIPS = ['navigation', 'machines', 'account'] as const;

const tableLayout = z.object({
  hidden: z.array(z.string()),
  widths: z.record(z.string(), z.number()),
});

export type TableLayout = z.output<typeof tableLayout>;

/** A namespace that is damaged falls back alone. */
function namespace<Schema extends z.ZodType>(schema: Schema): z.ZodCatch<z.ZodOptional<Schema>> {
  return schema.optional().catch(undefined);
}

/** The known namespaces. Anything else in the entry is dropped. */
const persisted = z.object({
  /** The organisation that the saved searches belong to. */
  orgKey: namespace(z.string()),
  /** Each page's search, in the form it has in the address. */
  searches: namespace(z.partialRecord(z.enum(SEARCH_PATHS), z.string())),
  tables: namespace(z.record(z.string(), tableLayout)),
  /** The popovers that have been seen. */
  tutorials: namespace(
    z.array(z.string()).transform((seen) => TIPS.filter((tip) => seen.includes(tip))),
  ),
  dashboardLayout: namespace(
    z.array(z.object({ h: z.int(), w: z.int(), i: z.string(), x: z.int(), y: z.int() })),
  ),
  theme: namespace(z.enum(['system', 'light', 'dark'])),
});

export type Persisted = Partial<z.output<typeof persisted>>;

export function readPersisted(storage: KeyValueStore): Persisted {
  try {
    return persisted.parse(JSON.parse(storage.read(KEY) ?? '{}'));
  } catch {
    return {};
  }
}

export function persist(storage: KeyValueStore, change: (current: Persisted) => Persisted): void {
  const current = readPersisted(storage);
  storage.write(KEY, JSON.stringify({ ...current, ...change(current) }));
}
