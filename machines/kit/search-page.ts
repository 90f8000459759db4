// Keeps a list's search, its address and its saved state in agreement.
import { fromCallback, type EventObject } from 'xstate';
import { isSearchPath, persist, readSavedSearch } from './persistence';
import type { FieldValues, SearchDefinition } from './search-definition';
import type { Services } from './services';
import {
  encodeValue,
  fromJsonValues,
  toJsonValues,
  hasSearch,
  readRowCount,
  readSearch,
  writeSearch,
} from './url-state';

/** What the address says about a list: its search, and the row whose panel is open. */
export interface ListView {
  definition: SearchDefinition;
  openId?: string;
}

export interface SearchPage {
  /** Its last search is remembered if this is one of `SEARCH_PATHS`. */
  path: string;
  defaults: SearchDefinition;
  /** Criteria that every request carries, and that neither the address nor the user sees. */
  scope?: FieldValues;
  /** For a machine that serves several pages: the facets of this one. */
  facets?: readonly string[];
  /** An address that sorts by any other field takes the default order. */
  sortFields?: readonly string[];
  /** The local storage key under which its page size is remembered. */
  pageSizeKey: string;
  /** Its address holds each value as JSON. */
  isJsonEncoded?: true;
  /** Lets a page give meaning to a link's parameters, or correct them. */
  interpret?: (view: ListView, params: URLSearchParams) => ListView;
}

export type AddressChanged = { type: 'address.changed'; view: ListView };

export function linkTo(
  path: string,
  definition: Partial<SearchDefinition>,
  openId?: string,
): string {
  const open = openId === undefined ? '' : `&open=${encodeValue(openId)}`;
  return `${path}?${writeSearch(definition)}${open}`;
}

/** The address decides; failing that, the page's last search; failing that, its defaults. */
export function readView({ location, localStorage }: Services, page: SearchPage): ListView {
  const written = location.read().replace(/^[^?]*\??/, '');
  const queryString = page.isJsonEncoded ? fromJsonValues(written) : written;
  const saved = readSavedSearch(localStorage, page.path);
  const search = hasSearch(queryString) ? queryString : saved;
  const maxRows = readRowCount(localStorage.read(page.pageSizeKey)) ?? page.defaults.maxRows;
  const definition = readSearch(search, { ...page.defaults, maxRows });
  const canSort = page.sortFields?.includes(definition.sort.field) ?? true;
  const view = {
    definition: canSort ? definition : { ...definition, sort: page.defaults.sort },
    openId: new URLSearchParams(queryString).get('open') ?? undefined,
  };
  return page.interpret?.(view, new URLSearchParams(search)) ?? view;
}

export function writeView(
  services: Services,
  page: SearchPage,
  { definition, openId }: ListView,
  history: 'push' | 'replace',
): void {
  if (isSearchPath(page.path)) {
    persist(services.localStorage, ({ searches }) => ({
      searches: { ...searches, [page.path]: writeSearch(definition) },
    }));
  }
  services.localStorage.write(page.pageSizeKey, String(definition.maxRows));
  if (!isOnPage(services, page)) return;
  const search = linkTo('', definition, openId).slice('?'.length);
  services.location[history](`${page.path}?${page.isJsonEncoded ? toJsonValues(search) : search}`);
}

/** The search as the server is asked for it. */
export function inScope({ scope }: SearchPage, definition: SearchDefinition): SearchDefinition {
  return { ...definition, criteria: { ...definition.criteria, ...scope } };
}

export function isSameSearch(one: SearchDefinition, other: SearchDefinition): boolean {
  const normal = (definition: SearchDefinition): string =>
    writeSearch(definition).split('&').toSorted().join('&');
  return normal(one) === normal(other);
}

/** Reports going back or forward, and following a link, while the page stays open. */
export const watchAddress = fromCallback<EventObject, { services: Services; page: SearchPage }>(
  ({ input: { services, page }, sendBack }) =>
    services.location.listen(() => {
      if (!isOnPage(services, page)) return;
      sendBack({
        type: 'address.changed',
        view: readView(services, page),
      } satisfies AddressChanged);
    }),
);

function isOnPage({ location }: Services, { path }: SearchPage): boolean {
  return location.read().replace(/\/?(\?.*)?$/, '') === path;
}
