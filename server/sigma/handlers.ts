import { randomUUID } from 'node:crypto';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import {
  DEFAULT_SIGMA_WATCHLIST,
  importSigmaRules,
  MAX_SIGMA_BYTES,
  type SigmaOutcome,
} from '../../api/sigma/sigma';
import { saveUploads, uploadsIn } from '../imports/files/uploads';
import type { Area } from '../kit/area';
import { handle, type RequestFor } from '../kit/http/handler';
import type { Writer } from '../kit/store/collection';
import { queueEvaluation } from '../watchlists/evaluation';
import { addWatchlist, putReports, watchlists } from '../watchlists/watchlists';
import { readRules, type Conversion } from './read-rules';

type Request = RequestFor<typeof importSigmaRules>;

export function sigmaArea(uploadsFolder: string): Area {
  return {
    handlers: [
      handle(importSigmaRules, async (request) => {
        const folder = join(uploadsFolder, randomUUID());
        const contentType = request.http.req.header('Content-Type');
        try {
          const names = await saveUploads(folder, {
            name: 'rules.yml',
            contentType,
            body: request.upload,
            maxBytes: MAX_SIGMA_BYTES,
          });
          const { converted, rejected } = await readRules(uploadsIn(folder, names));
          const stored = await request.commit(
            (records) => storeRules(records, converted, request),
            ({ reports }) => ({ detail: `${reports.length} converted` }),
          );
          return { ...stored, rejected: [...rejected, ...stored.rejected] };
        } finally {
          await rm(folder, { recursive: true, force: true });
        }
      }),
    ],
  };
}

function storeRules(records: Writer, converted: Conversion[], request: Request): SigmaOutcome {
  const {
    query: { watchlist: name = DEFAULT_SIGMA_WATCHLIST, evaluate },
    caller,
    orgKey,
    now,
  } = request;
  const known = records.all(watchlists).find((other) => other.name === name && !other.classifier);
  if (converted.length === 0) return { watchlist_id: known?.id ?? null, reports: [], rejected: [] };

  const { id: watchlistId } =
    known ??
    addWatchlist(
      records,
      { name, description: 'Converted from Sigma rules.', alerts_enabled: true },
      now,
    );
  const outcome = putReports(
    records,
    watchlistId,
    converted.map(({ draft }) => draft),
    now,
  );
  const reasons = new Map(outcome.rejected.map(({ index, reason }) => [index, reason]));
  const reports = converted
    .filter((_, index) => !reasons.has(index))
    .map(({ draft, title, query }) => ({ id: draft.id, title, query }));
  const rejected = converted.flatMap(({ title, file, line }, index) => {
    const reason = reasons.get(index);
    return reason ? [{ title, reason, file, line }] : [];
  });
  const reportIds = reports.map(({ id }) => id);
  const job_id =
    evaluate && reports.length > 0
      ? queueEvaluation(records, { watchlistId, reportIds }, { caller, orgKey, now })
      : undefined;
  return { watchlist_id: watchlistId, reports, rejected, job_id };
}
