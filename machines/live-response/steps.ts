// The steps that a line is carried out in.
import type { CommandRequest, LiveCommand } from '../../api/live-response/commands';
import {
  deleteSessionFile,
  downloadSessionFile,
  listSessionFiles,
  uploadSessionFile,
} from '../../api/live-response/files';
import type { Services } from '../kit/services';
import type { ScreenChange } from './screen';

const MAX_SHOWN_LENGTH = 64 * 1024;

export interface Transfer {
  services: Services;
  params: { session_id: string; file_id: string };
  /** What the user chose for `put`. */
  file?: File;
}

export type Step =
  | {
      kind: 'command';
      request: (fileId: string, fileName: string) => CommandRequest;
      waits?: boolean;
      show: (command: LiveCommand) => ScreenChange;
      /** Its failure is not worth a line, as when it only completes a path. */
      isQuiet?: true;
    }
  | { kind: 'transfer'; perform: (transfer: Transfer) => Promise<ScreenChange> }
  | { kind: 'choice' };

const SHOW_DONE = (): ScreenChange => ({ adds: [{ kind: 'done' }] });

/** A command that only says that it is done. */
export function acting(request: CommandRequest, waits?: boolean): Step {
  return { kind: 'command', request: () => request, waits, show: SHOW_DONE };
}

export function showing(request: CommandRequest): Step {
  return {
    kind: 'command',
    request: () => request,
    show: (result) => ({ adds: [{ kind: 'result', result }] }),
  };
}

export function silently(request: CommandRequest, change: ScreenChange = {}): Step {
  return { kind: 'command', request: () => request, waits: true, show: () => change };
}

export function fetching(path: string): Step {
  return {
    kind: 'command',
    request: () => ({ name: 'get file', path }),
    show: ({ file_details }) => ({ fileId: file_details?.file_id }),
  };
}

export const SAVING: Step = {
  kind: 'transfer',
  async perform({ services, params }) {
    const file = await services.api.call(downloadSessionFile, { params });
    services.saveFile(file);
    return { adds: [{ kind: 'saved', name: file.name, size: file.size }] };
  },
};

export const PRINTING: Step = {
  kind: 'transfer',
  async perform({ services: { api }, params }) {
    const file = await api.call(downloadSessionFile, { params });
    // Without the right to delete it, the copy goes when the session ends.
    await api.call(deleteSessionFile, { params }).catch(() => undefined);
    const text = (await file.slice(0, MAX_SHOWN_LENGTH).text()).trimEnd();
    return { adds: [{ kind: 'text', text: file.size > MAX_SHOWN_LENGTH ? `${text}…` : text }] };
  },
};

export const LISTING_SESSION_FILES: Step = {
  kind: 'transfer',
  perform: async ({ services, params }) => ({
    adds: [{ kind: 'sessionFiles', files: await services.api.call(listSessionFiles, { params }) }],
  }),
};

const UPLOADING: Step = {
  kind: 'transfer',
  async perform({ services, params, file }) {
    const body = new FormData();
    if (file) body.set('file', file);
    return { fileId: (await services.api.call(uploadSessionFile, { params, body })).id };
  },
};

export function putting(pathFor: (fileName: string) => string): Step[] {
  const request = (file_id: string, fileName: string): CommandRequest => ({
    name: 'put file',
    path: pathFor(fileName),
    file_id,
  });
  return [{ kind: 'choice' }, UPLOADING, { kind: 'command', request, show: SHOW_DONE }];
}
