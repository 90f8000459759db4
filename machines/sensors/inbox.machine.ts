import { searchUploads, type Upload } from '../../api/sensors/file-actions';
import { countInboxValues, searchInbox, type InboxEntry } from '../../api/sensors/inbox';
import { INBOX_PATH, UPLOADS_PATH } from '../inventory/links';
import { countFacets } from '../kit/facet-requests';
import { defaultDefinition, untimedDefinition } from '../kit/search-definition';
import type { SearchPage } from '../kit/search-page';
import { toEntriesRequest, toPage, type PageOf } from '../kit/search-v5';
import { createSearch } from '../kit/search.machine';

export const INBOX_LISTS = ['status', 'action', 'requested_by', 'device_name'];

export const inboxPage: SearchPage = {
  path: INBOX_PATH,
  pageSizeKey: 'inboxMaxRows',
  defaults: defaultDefinition('create_time'),
};

export const uploadsPage: SearchPage = {
  path: UPLOADS_PATH,
  pageSizeKey: 'uploadsMaxRows',
  defaults: untimedDefinition('create_time', 'DESC'),
};

export const inboxSearchMachine = createSearch<PageOf<InboxEntry>>({
  id: 'inbox-search',
  description: 'What has been asked of sensors, and how each request stands.',
  page: inboxPage,
  topic: 'devices',
  loadRows: async ({ api }, definition, signal) =>
    toPage(await api.call(searchInbox, { body: toEntriesRequest(definition), signal })),
  loadFacets: ({ api }, wholeDefinition, signal) =>
    countFacets(wholeDefinition, INBOX_LISTS, (definition, lists) =>
      Promise.all(
        lists.map(async (list) => {
          const request = { params: { list }, body: toEntriesRequest(definition), signal };
          return { field: list, values: (await api.call(countInboxValues, request)).entries };
        }),
      ),
    ),
});

export const uploadSearchMachine = createSearch<PageOf<Upload>>({
  id: 'upload-search',
  description: 'The files that sensors have uploaded.',
  page: uploadsPage,
  topic: 'devices',
  loadRows: async ({ api }, definition, signal) =>
    toPage(await api.call(searchUploads, { body: toEntriesRequest(definition), signal })),
});
