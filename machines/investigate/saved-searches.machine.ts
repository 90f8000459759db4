import {
  deleteSavedSearch,
  listSavedSearches,
  MAX_SEARCH_NAME_LENGTH,
  saveSearch,
  type SavedSearch,
} from '../../api/investigate/saved-searches';
import type { Change } from '../kit/confirm.machine';
import { checkText, createForm } from '../kit/form.machine';
import { createResource } from '../kit/resource.machine';
import { groupingOf, investigateLink, type InvestigateDefinition } from './investigate-page';

export interface SearchToSave {
  name: string;
  definition: InvestigateDefinition;
}

export const savedSearchesMachine = createResource({
  id: 'saved-searches',
  description: "The user's saved searches.",
  topic: 'saved-searches',
  load: ({ api }, _: undefined, signal) => api.call(listSavedSearches, { signal }),
});

export const saveSearchMachine = createForm<SearchToSave, SavedSearch>({
  id: 'save-search',
  description: 'Names the current search, and saves it with its filters, time range and grouping.',
  validate: ({ name }) => ({ name: checkText(name, MAX_SEARCH_NAME_LENGTH, true) }),
  async submit({ api, changes }, { name, definition }) {
    const {
      resultType,
      query,
      criteria,
      exclusions,
      sort,
      time = { searchWindow: 'all' },
    } = definition;
    const time_range =
      'searchWindow' in time
        ? { window: time.searchWindow }
        : { start: time.startTime, end: time.endTime };
    const saved = await api.call(saveSearch, {
      body: {
        name,
        result_type: resultType,
        query,
        criteria,
        exclusions,
        sort,
        time_range,
        group_by: groupingOf(definition),
      },
    });
    changes.send('saved-searches');
    return saved;
  },
});

export function deletionOf({ id }: SavedSearch): Change {
  return {
    perform: (api) => api.call(deleteSavedSearch, { params: { id } }),
    topics: ['saved-searches'],
  };
}

export function savedSearchLink(saved: SavedSearch): string {
  const {
    result_type: resultType,
    query,
    criteria,
    exclusions,
    sort,
    time_range: range,
    group_by,
  } = saved;
  return investigateLink({
    resultType,
    query,
    criteria,
    exclusions,
    sort,
    time:
      'window' in range
        ? { searchWindow: range.window }
        : { startTime: range.start, endTime: range.end },
    ...(group_by.length > 0 && { group_results: true, groupBy: group_by.join(',') }),
  });
}
