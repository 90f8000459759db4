import {
  createOverride,
  deleteOverride,
  deleteOverrides,
  getOverride,
  OVERRIDE_SORT_FIELDS,
  searchOverrides,
  subjectName,
  type Override,
} from '../../api/reputation/overrides';
import { handle, type AuditNote } from '../kit/http/handler';
import { RecordSearch } from '../kit/search/record-search';
import {
  addOverride,
  checkListSize,
  keyOf,
  overrides,
  removeOverride,
  requireOverride,
} from './overrides';

const overrideSearch = new RecordSearch<Override>({
  catalogue: {
    fields: {
      override_list: { type: 'keyword' },
      override_type: { type: 'keyword' },
      source: { type: 'keyword' },
      create_time: { type: 'time' },
    },
  },
  defaultSort: { field: 'create_time', order: 'DESC' },
  firstRow: 0,
  defaultRows: 50,
});

/** Paths and publishers are full of what the search language reserves, so this is plain text. */
function mentions(override: Override, query: string): boolean {
  const wanted = query.trim().toLowerCase();
  const filename = override.override_type === 'SHA256' ? override.filename : '';
  const text = [keyOf(override), filename, override.description, override.created_by].join('\n');
  // The SDK escapes what it is given.
  const forms = [wanted, wanted.replace(/\\(.)/g, '$1').replace(/^["*]+|(?<!["*])["*]+$/g, '')];
  return wanted === '*:*' || forms.some((form) => text.toLowerCase().includes(form));
}

function describe(override: Override): AuditNote {
  return { detail: `${override.override_list} ${override.override_type} ${subjectName(override)}` };
}

export const overrideHandlers = [
  handle(createOverride, ({ body, caller, now, commit }) =>
    commit((records) => {
      const override = addOverride(records, body, { name: caller.name, now });
      checkListSize(records);
      return override;
    }, describe),
  ),

  handle(getOverride, ({ records, params }) => requireOverride(records, params.override_id)),

  handle(searchOverrides, ({ records, body, now }) => {
    const { query = '', sort_field, sort_order: order = 'DESC', ...request } = body;
    const field = OVERRIDE_SORT_FIELDS.find((name) => name === sort_field) ?? 'create_time';
    const matches = records.all(overrides).filter((override) => mentions(override, query));
    return overrideSearch.search(matches, { ...request, sort: [{ field, order }] }, now);
  }),

  handle(deleteOverride, async ({ params, commit }) => {
    await commit((records) => {
      const override = requireOverride(records, params.override_id);
      removeOverride(records, override);
      return override;
    }, describe);
  }),

  handle(deleteOverrides, async ({ body, commit }) => {
    const ids = new Set(body.map((id) => id.toLowerCase()));
    const removed = await commit(
      (records) => {
        const found = records.all(overrides).filter(({ id }) => ids.has(id));
        for (const override of found) removeOverride(records, override);
        return found;
      },
      (found) =>
        found.length === 1 && found[0] ? describe(found[0]) : { detail: `${found.length} entries` },
    );
    for (const { id } of removed) ids.delete(id);
    return {
      results: removed.map(({ id }) => id),
      errors: Array.from(ids, (id) => ({ id, error_code: 'NOT_FOUND' })),
    };
  }),
];
