import {
  checkForwarder,
  createForwarder,
  deleteFilter,
  deleteForwarder,
  getForwarder,
  listFilters,
  listForwarders,
  MAX_FORWARDER_NAME_LENGTH,
  saveFilters,
  updateForwarder,
  type FilterRequest,
  type ForwardedType,
  type Forwarder,
  type ForwarderFilter,
} from '../../api/forwarder/configs';
import { getEventSchema, listVersions, validateFilter } from '../../api/forwarder/schemas';
import type { Change } from '../kit/confirm.machine';
import { checkText, createForm } from '../kit/form.machine';
import { createResource } from '../kit/resource.machine';
import { createWatch } from '../kit/watch.machine';

const MAX_BUCKET_LENGTH = 63;

export interface ForwarderValues extends Pick<Forwarder, 'name' | 'type' | 'destination'> {
  /** Without it, a new forwarder. */
  id?: string;
  /** Empty for the default. */
  version_constraint: string;
  s3_bucket_name: string;
  azure_container_name: string;
  s3_prefix: string;
  filters: FilterRequest[];
  include_stored: boolean;
}

export const BLANK_FORWARDER: ForwarderValues = {
  name: '',
  type: 'alert',
  destination: 'aws_s3',
  version_constraint: '',
  s3_bucket_name: '',
  azure_container_name: '',
  s3_prefix: '',
  filters: [],
  include_stored: false,
};

export function valuesOfForwarder(forwarder: Forwarder): ForwarderValues {
  const { id, name, type, destination, version_constraint, filters } = forwarder;
  const { s3_bucket_name = '', azure_container_name = '', s3_prefix = '' } = forwarder;
  return {
    id,
    name,
    type,
    destination,
    version_constraint,
    filters,
    s3_bucket_name,
    azure_container_name,
    s3_prefix,
    include_stored: false,
  };
}

export function bucketField({
  destination,
}: Pick<Forwarder, 'destination'>): 's3_bucket_name' | 'azure_container_name' {
  return destination === 'aws_s3' ? 's3_bucket_name' : 'azure_container_name';
}

export const forwarderListMachine = createWatch({
  id: 'forwarders',
  description: 'The forwarders, with their lag and last error.',
  topic: 'forwarders',
  intervalMs: 3000,
  load: ({ api }, _params: undefined, signal) => api.call(listForwarders, { signal }),
});

export const forwarderMachine = createResource({
  id: 'forwarder',
  description: 'One forwarder, with how its delivery stands.',
  topic: 'forwarders',
  load: ({ api }, config_id: string, signal) =>
    api.call(getForwarder, { params: { config_id }, signal }),
});

export const filtersMachine = createResource({
  id: 'forwarder-filters',
  description: "A forwarder's filters, each of which can be switched or deleted alone.",
  topic: 'forwarders',
  load: ({ api }, config_id: string, signal) =>
    api.call(listFilters, { params: { config_id }, signal }),
});

export const versionsMachine = createResource({
  id: 'forwarder-versions',
  description: 'The schema versions of a type of data.',
  load: ({ api }, type: ForwardedType, signal) =>
    api.call(listVersions, { query: { type }, signal }),
});

export const filterFieldsMachine = createResource({
  id: 'forwarder-filter-fields',
  description: 'The fields that a filter can test.',
  load: ({ api }, version: string, signal) =>
    api.call(getEventSchema, {
      query: { filterable: true, version_constraint: version || undefined },
      signal,
    }),
});

export const filterCheckMachine = createResource({
  id: 'forwarder-filter-check',
  description: "The server's verdict on one filter's query.",
  load: ({ api }, { query, version }: { query: string; version: string }, signal) =>
    api.call(validateFilter, { body: { query, version_constraint: version || undefined }, signal }),
});

export const healthMachine = createResource({
  id: 'forwarder-health',
  description: 'Whether the destination can be written to just now.',
  load: ({ api }, config_id: string, signal) =>
    api.call(checkForwarder, { params: { config_id }, signal }),
});

export const forwarderFormMachine = createForm<ForwarderValues, string>({
  id: 'forwarder-form',
  description: 'Creates or edits a forwarder with its filters, in one request.',
  validate: (values) => ({
    name: checkText(values.name, MAX_FORWARDER_NAME_LENGTH, true),
    [bucketField(values)]: checkText(values[bucketField(values)], MAX_BUCKET_LENGTH, true),
    filters: values.filters.some(({ name, query }) => !name.trim() || !query.trim())
      ? { kind: 'required' }
      : undefined,
  }),
  async submit(
    { api },
    { id, s3_bucket_name, azure_container_name, version_constraint, ...values },
  ) {
    const body = {
      ...values,
      ...(values.destination === 'aws_s3' ? { s3_bucket_name } : { azure_container_name }),
      version_constraint: version_constraint || undefined,
    };
    const saved = await (id === undefined
      ? api.call(createForwarder, { body })
      : api.call(updateForwarder, { params: { config_id: id }, body }));
    if (!saved.id) throw new Error('The server did not say which forwarder it saved.');
    return saved.id;
  },
  topics: () => ['forwarders'],
});

export function forwarderSwitch(config_id: string, enabled: boolean): Change {
  return {
    perform: (api) => api.call(updateForwarder, { params: { config_id }, body: { enabled } }),
    topics: ['forwarders'],
  };
}

export function forwarderDeletion(config_id: string): Change {
  return {
    perform: (api) => api.call(deleteForwarder, { params: { config_id } }),
    topics: ['forwarders'],
  };
}

export function filterSwitch(config_id: string, filter: ForwarderFilter, enabled: boolean): Change {
  return {
    perform: (api) =>
      api.call(saveFilters, { params: { config_id }, body: [{ ...filter, enabled }] }),
    topics: ['forwarders'],
  };
}

export function filterDeletion(config_id: string, filter_id: string): Change {
  return {
    perform: (api) => api.call(deleteFilter, { params: { config_id, filter_id } }),
    topics: ['forwarders'],
  };
}
