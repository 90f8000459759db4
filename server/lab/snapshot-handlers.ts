import { join } from 'node:path';
import { ApiError } from '../../api/kit/errors';
import {
  copyForBackup,
  deleteSnapshot,
  FIRST_SNAPSHOT,
  listSnapshots,
  resetLab,
  restoreSnapshot,
  saveSnapshot,
} from '../../api/lab/snapshots';
import { recordInAuditLog } from '../audit/audit-log';
import { handle, type Handler, type RequestFor } from '../kit/http/handler';
import { randomText } from '../kit/random';
import { copyFolder } from '../kit/store/folder-copy';
import { carryOver } from './carry-over';
import { refuseIfAlwaysReadOnly } from './control-handlers';
import type { Lab, LabHost } from './lab';
import { Snapshots } from './snapshots';

export function snapshotHandlers(lab: Lab, host: LabHost, folder: string): Handler[] {
  const snapshots = new Snapshots(folder);

  function refuseUnlessEmbedded(): void {
    if (host.hasEmbeddedTelemetry) return;
    throw new ApiError(
      409,
      'NOT_EMBEDDED',
      'A snapshot cannot hold telemetry that is in OpenSearch.',
    );
  }

  async function restore(name: string, request: RequestFor<typeof resetLab>): Promise<void> {
    const { caller, address, http } = request;
    refuseIfAlwaysReadOnly(host);
    refuseUnlessEmbedded();
    await snapshots.require(name);
    await host.whileClosed(
      http.req.raw,
      async () => {
        // A closed store can still be read.
        const before = { records: host.world.store.records, time: lab.clock.now() };
        await snapshots.restore(name);
        return before;
      },
      (before) =>
        host.world.store.transact((records) => {
          const now = lab.clock.now();
          carryOver(before.records, records, now - before.time);
          recordInAuditLog(records.org(caller.orgKey), {
            orgKey: caller.orgKey,
            actor: caller.name,
            address,
            path: http.req.path,
            description: `Restored a snapshot: ${name}`,
            flagged: false,
            now,
          });
        }),
    );
  }

  return [
    handle(listSnapshots, async () => ({ results: await snapshots.list() })),

    handle(saveSnapshot, ({ body, http }) => {
      refuseUnlessEmbedded();
      return host.whileClosed(http.req.raw, () => snapshots.save(body.name));
    }),

    handle(restoreSnapshot, (request) => restore(request.params.name, request)),

    handle(deleteSnapshot, ({ params: { name } }) => {
      refuseIfAlwaysReadOnly(host);
      if (name !== FIRST_SNAPSHOT) return snapshots.remove(name);
      throw new ApiError(409, 'FIRST_SNAPSHOT', 'A reset needs this snapshot.');
    }),

    handle(resetLab, async (request) => {
      refuseUnlessEmbedded();
      await snapshots.require(FIRST_SNAPSHOT).catch(() => {
        const message = `This folder was first started without the lab. Save a snapshot named ${FIRST_SNAPSHOT} to reset to.`;
        throw new ApiError(409, 'NO_FIRST_SNAPSHOT', message);
      });
      lab.faults.clear();
      lab.isReadOnly = false;
      await restore(FIRST_SNAPSHOT, request);
      lab.log.clear();
    }),

    handle(copyForBackup, async ({ http }) => {
      const name = `backup-${randomText(8)}`;
      await host.whileClosed(http.req.raw, () => copyFolder(folder, join(folder, name)));
      return { name };
    }),
  ];
}
