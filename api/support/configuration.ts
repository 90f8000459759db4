// What support staff set for an organisation.
import { z } from 'zod';
import { KIT_TYPES } from '../inventory/devices';
import { FEATURE_FLAG_DEFAULTS, type FeatureFlag } from '../kit/access';
import { boolean } from '../kit/lenient';
import { defineRoute } from '../kit/route';
import { SUPPORT_ORG_PATH, supportAccess } from './access';

export const MAX_CANARY_FILES = 10;
export const MAX_CANARY_BYTES = 1024 * 1024;
/** The 404 of internal sensor settings that have never been saved. */
export const NO_SETTINGS_YET = 'SEGMENT_NOT_FOUND_FOR_SCOPE';
export const DEFAULT_INTERNAL_SETTINGS = { telemetry: true, live_response: true, live_query: true };

const [reading, changing] = [supportAccess('READ'), supportAccess('UPDATE')];

const flagName = z.enum(Object.keys(FEATURE_FLAG_DEFAULTS) as FeatureFlag[]);

const flagList = z.object({
  uifeatureData: z.array(
    z.object({
      name: flagName,
      enabled: z.boolean(),
      /** What it would be without a value of its own here. */
      inherited: z.boolean(),
      own: z.boolean().nullable(),
    }),
  ),
});

/** Null returns a flag to what it inherits. Flags that are not named stay as they are. */
const flagChanges = z.object({
  uifeatureData: z.array(z.object({ name: flagName, enabled: boolean.nullable() })),
});

export type FlagState = z.output<typeof flagList>['uifeatureData'][number];
export type FlagChange = z.output<typeof flagChanges>['uifeatureData'][number];

export const getGlobalFlags = defineRoute({
  method: 'GET',
  path: '/adminServices/v5/ui-feature-flags',
  summary: 'List the feature flags that organisations inherit',
  access: reading,
  response: flagList,
});

export const setGlobalFlags = defineRoute({
  ...getGlobalFlags,
  method: 'PUT',
  summary: 'Set feature flags for every organisation that has no value of its own',
  access: changing,
  change: 'Changed the global feature flags',
  body: flagChanges,
});

export const getOrganisationFlags = defineRoute({
  ...getGlobalFlags,
  path: `${SUPPORT_ORG_PATH}/ui-feature-flags`,
  summary: "List an organisation's feature flags",
});

export const setOrganisationFlags = defineRoute({
  ...setGlobalFlags,
  path: getOrganisationFlags.path,
  summary: "Set an organisation's own feature flags",
  change: 'Changed the feature flags',
});

const kit = z.object({ id: z.string(), type: z.enum(KIT_TYPES), version: z.string() });
const kitIds = z.object({ kitIds: z.partialRecord(z.enum(KIT_TYPES), z.array(z.string())) });

export type PublishableKit = z.output<typeof kit>;
export type KitIds = z.output<typeof kitIds>['kitIds'];

/** Sensors 3.x were never released for macOS. */
export function canBePublished({ type, version }: PublishableKit): boolean {
  return type !== 'MAC' || !version.startsWith('3');
}

export const listAllKits = defineRoute({
  method: 'GET',
  path: '/adminServices/v5/kits',
  summary: 'List every simulated sensor kit that has been built',
  access: reading,
  response: z.object({ results: z.array(kit) }),
});

export const getPublishedKits = defineRoute({
  method: 'GET',
  path: `${SUPPORT_ORG_PATH}/kits`,
  summary: 'List the kits that an organisation can install, by type',
  access: reading,
  response: kitIds,
});

export const publishKits = defineRoute({
  ...getPublishedKits,
  method: 'POST',
  summary: "Replace an organisation's kits of each type that is named",
  access: changing,
  change: 'Published sensor kits',
  body: kitIds,
});

const canary = z.object({
  name: z.string(),
  size: z.int(),
  sha256: z.string(),
  upload_time: z.string(),
});

export type CanaryFile = z.output<typeof canary>;

export const listCanaryFiles = defineRoute({
  method: 'GET',
  path: `${SUPPORT_ORG_PATH}/ransomware-config`,
  summary: "List the decoy files on an organisation's simulated Windows devices",
  access: reading,
  response: z.object({ folder: z.string(), files: z.array(canary) }),
});

export const uploadCanaryFile = defineRoute({
  ...listCanaryFiles,
  method: 'POST',
  summary: 'Add a decoy file, as the multipart part `file`. It replaces one of the same name',
  access: changing,
  change: 'Uploaded a ransomware canary file',
  upload: true,
});

export const deleteCanaryFiles = defineRoute({
  ...listCanaryFiles,
  method: 'DELETE',
  summary: 'Delete the decoy file of this name, or all of them',
  access: changing,
  change: 'Deleted ransomware canary files',
  query: z.object({ name: z.string().optional() }),
});

const internalSettings = z.object({
  /** 0 before the first save. */
  version: z.int(),
  telemetry: z.boolean(),
  live_response: z.boolean(),
  live_query: z.boolean(),
});

export type InternalSettings = z.output<typeof internalSettings>;

export const getInternalSettings = defineRoute({
  method: 'GET',
  path: `${SUPPORT_ORG_PATH}/internal-sensor-settings`,
  summary: "Read the switches on all of an organisation's sensors. Not found until they are saved",
  access: reading,
  response: internalSettings,
});

export const saveInternalSettings = defineRoute({
  ...getInternalSettings,
  method: 'PUT',
  summary: 'Save those switches. A `version` that is not the current one is a 409',
  access: changing,
  change: 'Changed the internal sensor settings',
  body: internalSettings,
});

const retentionClass = z.object({ id: z.string(), retention_days: z.int() });

const retention = retentionClass.extend({
  /** The class's days, or those of a data-retention entitlement if they are more. */
  effective_days: z.int(),
});

export type RetentionClass = z.output<typeof retentionClass>;
export type Retention = z.output<typeof retention>;

export const listRetentionClasses = defineRoute({
  method: 'GET',
  path: '/adminServices/v5/retention-classes',
  summary: 'List the retention classes',
  access: reading,
  response: z.object({ results: z.array(retentionClass) }),
});

export const getRetention = defineRoute({
  method: 'GET',
  path: `${SUPPORT_ORG_PATH}/retention-classes`,
  summary: 'Read how long an organisation keeps simulated telemetry',
  access: reading,
  response: retention,
});

export const setRetention = defineRoute({
  ...getRetention,
  method: 'PUT',
  summary:
    'Set the retention class. Older simulated telemetry is removed at once; imports never are',
  access: changing,
  change: 'Changed the retention class',
  body: z.object({ id: z.string() }),
});
