import { RESULT_TYPES, type ResultType } from '../../api/investigate/result-types';
import { MAX_GROUP_FIELDS } from '../../api/investigate/search-jobs';
import { narrowQuery, writeTerm } from '../../api/query/write';
import { defaultDefinition, type SearchDefinition } from '../kit/search-definition';
import { linkTo, type ListView, type SearchPage } from '../kit/search-page';

/** A list's search, and which of Investigate's lists it is for. All of it is in the address. */
export interface InvestigateDefinition extends SearchDefinition {
  resultType: ResultType;
  /** The grouping fields, between commas. They apply while `group_results` is set. */
  groupBy?: string;
}

export interface InvestigateView extends ListView {
  definition: InvestigateDefinition;
}

export const DEFAULT_SEARCH: InvestigateDefinition = {
  ...defaultDefinition('device_timestamp'),
  resultType: 'processes',
};

export const investigatePage: SearchPage = {
  path: '/investigate',
  pageSizeKey: 'investigateMaxRows',
  defaults: DEFAULT_SEARCH,
  interpret(view, params): InvestigateView {
    const resultType =
      RESULT_TYPES.find((type) => type === params.get('s[resultType]')) ?? 'processes';
    const groupBy = params.get('s[groupBy]');
    return { ...view, definition: { ...view.definition, resultType, ...(groupBy && { groupBy }) } };
  },
};

/** No fields means that rows are shown, not groups. */
export function groupingOf({ group_results, groupBy }: InvestigateDefinition): string[] {
  return group_results && groupBy
    ? [...new Set(groupBy.split(','))].slice(0, MAX_GROUP_FIELDS)
    : [];
}

export function investigateLink(
  definition: Partial<InvestigateDefinition>,
  openId?: string,
): string {
  return linkTo(investigatePage.path, definition, openId);
}

/** Every result with this value, at any time. */
export function resultsWith(resultType: ResultType, field: string, value: string | number): string {
  return investigateLink({
    resultType,
    query: writeTerm(field, value),
    time: { searchWindow: 'all' },
  });
}

export function processesWith(field: string, value: string | number): string {
  return resultsWith('processes', field, value);
}

const ID_FIELDS: Record<ResultType, string> = {
  processes: 'process_guid',
  observations: 'observation_id',
  auth_events: 'event_id',
  binaries: 'process_sha256',
  watchlist_hits: 'process_guid',
};

/** One result, however old, with its panel open. */
export function rowLink(resultType: ResultType, id: string): string {
  return investigateLink(
    { resultType, query: writeTerm(ID_FIELDS[resultType], id), time: { searchWindow: 'all' } },
    id,
  );
}

export function processLink(guid: string): string {
  return rowLink('processes', guid);
}

/** The query and the ticked facets as one query, which is what a watchlist can hold. */
export function asOneQuery({ query, criteria, exclusions }: SearchDefinition): string {
  const anyOf = ([field, values]: [string, string[]]): string => {
    const terms = values.map((value) => writeTerm(field, value));
    return terms.length > 1 ? `(${terms.join(' OR ')})` : terms.join('');
  };
  const filters = [
    ...Object.entries(criteria).map(anyOf),
    ...Object.entries(exclusions).map((entry) => `NOT ${anyOf(entry)}`),
  ];
  return filters.reduce(narrowQuery, query);
}
