import { narrowQuery, writeTerm } from '../../api/query/write';
import { defaultDefinition, type SearchDefinition } from '../kit/search-definition';
import { linkTo, type SearchPage } from '../kit/search-page';

export const PROCESS_FACETS = [
  'process_name',
  'device_name',
  'process_username',
  'parent_name',
  'event_type',
  'device_os',
  'data_origin',
] as const;

export const investigatePage: SearchPage = {
  path: '/investigate',
  pageSizeKey: 'investigateMaxRows',
  defaults: defaultDefinition('device_timestamp'),
};

/** Every process with this value, at any time. */
export function processesWith(field: string, value: string | number): string {
  return linkTo('/investigate', { query: writeTerm(field, value), time: { searchWindow: 'all' } });
}

export function processLink(guid: string): string {
  const query = writeTerm('process_guid', guid);
  return linkTo('/investigate', { query, time: { searchWindow: 'all' } }, guid);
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
