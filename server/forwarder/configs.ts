// A forwarder's settings, from a request.
import { randomUUID } from 'node:crypto';
import {
  MAX_FILTERS,
  type ConfigRequest,
  type FilterRequest,
  type ForwarderFilter,
} from '../../api/forwarder/configs';
import { ApiError, badRequest } from '../../api/kit/errors';
import { toIso } from '../../api/kit/time-range';
import { checkPlace } from './destinations';
import type { StoredForwarder } from './records';
import { compileFilter, resolveVersion, VERSIONS } from './schemas';

const toSecond = (now: number): string => toIso(now).replace(/\.\d+/, '');

export function newForwarder(
  request: ConfigRequest,
  org_key: string,
  now: number,
): StoredForwarder {
  const { name, type, azure_container_name } = request;
  const [version] = VERSIONS[type];
  const blank: StoredForwarder = {
    id: randomUUID(),
    org_key,
    name,
    type,
    destination: request.destination ?? (azure_container_name ? 'azure_blob_storage' : 'aws_s3'),
    enabled: true,
    version_constraint: version,
    current_version: version,
    filters: [],
    create_time: toSecond(now),
    update_time: toSecond(now),
    progress: { lines_delivered: 0, last_delivery_time: null, last_error: null },
    failures: 0,
  };
  return changed(blank, request, now);
}

export function changed(
  forwarder: StoredForwarder,
  request: Partial<ConfigRequest>,
  now: number,
): StoredForwarder {
  const { filters = forwarder.filters, include_stored: _stored, ...settings } = request;
  const fixed = (['type', 'destination'] as const).find(
    (field) => (settings[field] ?? forwarder[field]) !== forwarder[field],
  );
  if (fixed)
    throw badRequest('INVALID_VALUE', `A forwarder's ${fixed} cannot be changed.`, {
      field: fixed,
    });

  const given = Object.fromEntries(
    Object.entries(settings).filter(([, value]) => value !== undefined),
  );
  const merged = { ...forwarder, ...given, update_time: toSecond(now) };
  checkPlace(merged);
  const current_version = resolveVersion(merged.type, merged.version_constraint);
  if (filters.length > 0 && merged.type !== 'endpoint.event')
    throw badRequest('INVALID_VALUE', 'Only events can be filtered.', { field: 'filters' });
  if (filters.length > MAX_FILTERS)
    throw badRequest('INVALID_VALUE', `A forwarder has ${MAX_FILTERS} filters at most.`, {
      field: 'filters',
    });
  return {
    ...merged,
    current_version,
    filters: filters.map((filter) => toFilter(filter, current_version)),
  };
}

function toFilter(
  { id, name, action, enabled = true, query }: FilterRequest,
  version: string,
): ForwarderFilter {
  try {
    compileFilter(query, version);
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    throw badRequest('INVALID_FILTER', `The filter “${name}”: ${error.message}`, {
      field: 'filters',
    });
  }
  return { id: id ?? randomUUID(), name, action, enabled, query };
}
