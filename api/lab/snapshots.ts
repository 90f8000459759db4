import { z } from 'zod';
import { defineRoute } from '../kit/route';
import { LAB, usesLab } from './access';

/** Taken at the first start. A reset returns to it. */
export const FIRST_SNAPSHOT = 'first-start';

/** It names a folder, on file systems that may ignore case. */
export const SNAPSHOT_NAME = /^[a-z\d][a-z\d_-]{0,59}$/;

const snapshot = z.object({ name: z.string(), create_time: z.string(), size_bytes: z.int() });

export type Snapshot = z.output<typeof snapshot>;

export const listSnapshots = defineRoute({
  method: 'GET',
  path: `${LAB}/snapshots`,
  summary: 'List the snapshots, oldest first',
  access: usesLab,
  response: z.object({ results: z.array(snapshot) }),
});

export const saveSnapshot = defineRoute({
  method: 'POST',
  path: `${LAB}/snapshots`,
  summary: "Save every organisation's data under a name",
  access: usesLab,
  body: z.object({
    name: z.string().regex(SNAPSHOT_NAME, 'Expected up to 60 small letters, digits, - and _'),
  }),
  response: snapshot,
});

export const restoreSnapshot = defineRoute({
  method: 'POST',
  path: `${LAB}/snapshots/{name}/_restore`,
  summary: 'Replace all data with a snapshot. Sessions and API keys stay valid',
  access: usesLab,
});

export const deleteSnapshot = defineRoute({
  method: 'DELETE',
  path: `${LAB}/snapshots/{name}`,
  summary: 'Delete a snapshot',
  access: usesLab,
});

export const resetLab = defineRoute({
  method: 'POST',
  path: `${LAB}/reset`,
  summary: 'Return to the first start, without faults, read-only mode or a request log',
  access: usesLab,
});

export const copyForBackup = defineRoute({
  method: 'POST',
  path: '/parapet/v1/backup',
  summary: 'Make the still copy, inside the data folder, that `parapet backup` then packs',
  access: { scope: 'platform', permission: 'staff.server:EXECUTE' },
  response: z.object({ name: z.string() }),
});
