import { findDevices } from '../../api/inventory/devices';
import type { ResponseOf } from '../../api/kit/route';
import { listLiveCommands } from '../../api/live-response/commands';
import { listErrorCodes, type ErrorCode } from '../../api/live-response/error-codes';
import { listLiveSessions, type LiveSession } from '../../api/live-response/sessions';
import { escapeWord } from '../../api/query/write';
import { createResource } from '../kit/resource.machine';

const PICKER_ROWS = 50;

export const errorCodesMachine = createResource<undefined, { results: ErrorCode[] }>({
  id: 'live-error-codes',
  description: 'The words for the codes of failed commands.',
  load: ({ api }, _, signal) => api.call(listErrorCodes, { signal }),
});

export const openSessionsMachine = createResource<undefined, LiveSession[]>({
  id: 'live-session-list',
  description: "The organisation's open live response sessions.",
  load: ({ api }, _, signal) => api.call(listLiveSessions, { signal }),
  topic: 'devices',
});

export const sessionCommandsMachine = createResource({
  id: 'live-session-commands',
  description: 'What has been sent in a session, by any of the responders who share it.',
  load: ({ api }, session_id: string, signal) =>
    api.call(listLiveCommands, { params: { session_id }, signal }),
});

export const devicePickerMachine = createResource<{ text: string }, ResponseOf<typeof findDevices>>(
  {
    id: 'device-picker',
    description: 'The first devices whose names hold some text.',
    load({ api }, { text }, signal) {
      const query = text.trim() === '' ? '' : `name.raw:*${escapeWord(text.trim())}*`;
      return api.call(findDevices, {
        body: {
          query,
          maxRows: PICKER_ROWS,
          sortDefinition: { fieldName: 'name', sortOrder: 'ASC' },
        },
        signal,
      });
    },
    topic: 'devices',
  },
);
