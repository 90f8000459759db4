import { ApiError } from '../../api/kit/errors';
import type { ResponseOf } from '../../api/kit/route';
import * as routes from '../../api/support/configuration';
import type { Change } from '../kit/confirm.machine';
import { createForm, fileForm, type Problem } from '../kit/form.machine';
import { createResource } from '../kit/resource.machine';
import type { Topic } from '../kit/services';
import type { Named } from './organisations.machine';

const topic = 'organisation-settings';
const topics = (): Topic[] => [topic];

/** Without a key, the flags that every organisation inherits. */
export interface FlagValues extends Partial<Named> {
  changes: routes.FlagChange[];
}

export interface KitValues extends Named {
  kitIds: routes.KitIds;
}

export interface CanaryValues extends Named {
  file?: File;
}

export interface SettingValues extends Named {
  saved: routes.InternalSettings;
  changes: Partial<routes.InternalSettings>;
}

export interface RetentionValues extends Named {
  savedId: string;
  id: string;
}

function checkChanged(isChanged: boolean): Problem | undefined {
  return isChanged ? undefined : { kind: 'unchanged' };
}

export const flagsMachine = createResource<Partial<Named>, { uifeatureData: routes.FlagState[] }>({
  id: 'feature-flags',
  description: "An organisation's feature flags, or the global ones.",
  load: ({ api }, { org_key }, signal) =>
    org_key === undefined
      ? api.call(routes.getGlobalFlags, { signal })
      : api.call(routes.getOrganisationFlags, { params: { org_key }, signal }),
  topic,
});

export const flagFormMachine = createForm<FlagValues, unknown>({
  id: 'feature-flag-form',
  description: 'Sends only the flags that were changed, so that it undoes nobody else’s change.',
  validate: ({ changes }) => ({ changes: checkChanged(changes.length > 0) }),
  submit: ({ api }, { org_key, changes }) =>
    org_key === undefined
      ? api.call(routes.setGlobalFlags, { body: { uifeatureData: changes } })
      : api.call(routes.setOrganisationFlags, {
          params: { org_key },
          body: { uifeatureData: changes },
        }),
  topics,
});

export const allKitsMachine = createResource<undefined, { results: routes.PublishableKit[] }>({
  id: 'built-kits',
  description: 'Every sensor kit that has been built.',
  load: ({ api }, _, signal) => api.call(routes.listAllKits, { signal }),
});

export const publishedKitsMachine = createResource<Named, { kitIds: routes.KitIds }>({
  id: 'organisation-kits',
  description: 'The sensor kits that an organisation can install.',
  load: ({ api }, params, signal) => api.call(routes.getPublishedKits, { params, signal }),
  topic,
});

export const kitFormMachine = createForm<KitValues, unknown>({
  id: 'kit-publication',
  description: 'Chooses the kits to publish. An organisation keeps at least one.',
  validate: ({ kitIds }) => ({
    kitIds: Object.values(kitIds).flat().length > 0 ? undefined : { kind: 'required' },
  }),
  submit: ({ api }, { org_key, ...body }) =>
    api.call(routes.publishKits, { params: { org_key }, body }),
  topics,
});

export const canariesMachine = createResource<Named, ResponseOf<typeof routes.listCanaryFiles>>({
  id: 'canary-files',
  description: "An organisation's ransomware canary files.",
  load: ({ api }, params, signal) => api.call(routes.listCanaryFiles, { params, signal }),
  topic,
});

export const canaryFormMachine = createForm<CanaryValues, unknown>({
  id: 'canary-upload',
  description: 'Uploads one canary file.',
  validate: ({ file }) => ({ file: file ? undefined : { kind: 'required' } }),
  submit: ({ api }, { org_key, file = '' }) =>
    api.call(routes.uploadCanaryFile, { params: { org_key }, body: fileForm(file) }),
  topics,
});

export function canaryDeletion(org_key: string, name: string): Change {
  return {
    perform: (api) => api.call(routes.deleteCanaryFiles, { params: { org_key }, query: { name } }),
    topics: topics(),
  };
}

export const internalSettingsMachine = createResource<Named, routes.InternalSettings>({
  id: 'internal-sensor-settings',
  description:
    'The switches on all sensors of an organisation. Until they are saved, the defaults.',
  load: ({ api }, params, signal) =>
    api.call(routes.getInternalSettings, { params, signal }).catch((error: unknown) => {
      if (!(error instanceof ApiError && error.code === routes.NO_SETTINGS_YET)) throw error;
      return { ...routes.DEFAULT_INTERNAL_SETTINGS, version: 0 };
    }),
  topic,
});

export const settingsFormMachine = createForm<SettingValues, unknown>({
  id: 'internal-sensor-settings-form',
  description: 'Saves those switches over the version that was read, and over no other.',
  validate: ({ changes }) => ({ changes: checkChanged(Object.keys(changes).length > 0) }),
  submit: ({ api }, { org_key, saved, changes }) =>
    api.call(routes.saveInternalSettings, { params: { org_key }, body: { ...saved, ...changes } }),
  topics,
});

export const retentionClassesMachine = createResource<
  undefined,
  { results: routes.RetentionClass[] }
>({
  id: 'retention-classes',
  description: 'The retention classes to choose from.',
  load: ({ api }, _, signal) => api.call(routes.listRetentionClasses, { signal }),
});

export const retentionMachine = createResource<Named, routes.Retention>({
  id: 'retention',
  description: 'How long an organisation keeps simulated telemetry.',
  load: ({ api }, params, signal) => api.call(routes.getRetention, { params, signal }),
  topic,
});

export const retentionFormMachine = createForm<RetentionValues, unknown>({
  id: 'retention-form',
  description: "Chooses an organisation's retention class.",
  validate: ({ id, savedId }) => ({ id: checkChanged(id !== savedId) }),
  submit: ({ api }, { org_key, id }) =>
    api.call(routes.setRetention, { params: { org_key }, body: { id } }),
  topics,
});
