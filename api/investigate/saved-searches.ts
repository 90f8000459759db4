import { z } from 'zod';
import { defineRoute } from '../kit/route';
import { RELATIVE_WINDOW, timestamp } from '../kit/time-range';
import { MAX_QUERY_LENGTH } from '../query/limits';
import { RESULT_TYPES } from './result-types';
import { MAX_GROUP_FIELDS } from './search-jobs';

export const MAX_SEARCH_NAME_LENGTH = 100;
export const MAX_SAVED_SEARCHES = 200;

const fieldName = z.string().max(100);
const fieldValues = z.record(fieldName, z.array(z.string().max(2000)).max(100));

const draft = z.object({
  name: z.string().trim().min(1).max(MAX_SEARCH_NAME_LENGTH),
  result_type: z.enum(RESULT_TYPES),
  query: z.string().max(MAX_QUERY_LENGTH),
  criteria: fieldValues.default({}),
  exclusions: fieldValues.default({}),
  time_range: z
    .union([
      z.object({ window: z.string().regex(RELATIVE_WINDOW) }),
      z.object({ start: timestamp, end: timestamp }),
    ])
    .default({ window: 'all' }),
  group_by: z.array(fieldName).max(MAX_GROUP_FIELDS).default([]),
  sort: z.object({ field: fieldName, order: z.enum(['ASC', 'DESC']) }).optional(),
});

const savedSearch = draft.extend({ id: z.int(), create_time: z.string() });

export type SavedSearch = z.output<typeof savedSearch>;

const access = { scope: 'org', permission: 'org.search.events:CREATE' } as const;

export const listSavedSearches = defineRoute({
  method: 'GET',
  path: '/parapet/v1/orgs/{org}/saved_searches',
  summary: 'List your saved searches, by name',
  access: { ...access, permission: 'org.search.events:READ' },
  response: z.object({ results: z.array(savedSearch) }),
});

export const saveSearch = defineRoute({
  method: 'POST',
  path: '/parapet/v1/orgs/{org}/saved_searches',
  summary: 'Save a search for yourself',
  access,
  change: 'Saved a search',
  body: draft,
  response: savedSearch,
});

export const deleteSavedSearch = defineRoute({
  method: 'DELETE',
  path: '/parapet/v1/orgs/{org}/saved_searches/{id}',
  summary: 'Delete one of your saved searches',
  access,
  change: 'Deleted a saved search',
});
