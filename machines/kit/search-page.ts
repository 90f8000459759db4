// Keeps a list's search, its address and its saved state in agreement.
import { fromCallback, type EventObject } from 'xstate';
import { persist, readPersisted, type SearchPath } from './persistence';
import type { SearchDefinition } from './search-definition';
import type { Services } from './services';
import { encodeValue, hasSearch, readRowCount, readSearch, writeSearch } from './url-state';

/** What the address says about a list: its search, and the row whose panel is open. */
export interface ListView {
  definition: SearchDefinition;
  openId?: string;
}

export interface SearchPage {
  path: SearchPath;
  defaults: SearchDefinition;
  /** The local storage key under which its page size is remembered. */
  pageSizeKey: string;
  /** Lets a page give meaning to a link's parameters, or correct them. */
  interpret?: (view: ListView, params: URLSearchParams) => ListView;
}

export type AddressChanged = { type: 'address.changed'; view: ListView };

export function linkTo(
  path: SearchPath,
  definition: Partial<SearchDefinition>,
  openId?: string,
): string {
  const open = openId === undefined ? '' : `&open=${encodeValue(openId)}`;
  return `${path}?${writeSearch(definition)}${open}`;
}

/** The address decides; failing that, the page's last search; failing that, its defaults. */
export function readView({ location, localStorage }: Services, page: SearchPage): ListView {
  const queryString = location.read().replace(/^[^?]*\??/, '');
  const saved = readPersisted(localStorage).searches?.[page.path] ?? '';
  const search = hasSearch(queryString) ? queryString : saved;
  const maxRows = readRowCount(localStorage.read(page.pageSizeKey)) ?? page.defaults.maxRows;
  const view = {
    definition: readSearch(search, { ...page.defaults, maxRows }),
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
  persist(services.localStorage, ({ searches }) => ({
    searches: { ...searches, [page.path]: writeSearch(definition) },
  }));
  services.localStorage.write(page.pageSizeKey, String(definition.maxRows));
  if (isOnPage(services, page)) services.location[history](linkTo(page.path, definition, openId));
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
