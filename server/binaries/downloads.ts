import { createHmac, randomBytes, timingSafeEqual } from 'node:crypto';
import { downloadBinary, MAX_LINK_SECONDS, requestDownloads } from '../../api/binaries/downloads';
import { isSha256 } from '../../api/binaries/hash';
import { ApiError } from '../../api/kit/errors';
import { allOf } from '../../api/query/condition';
import { processCatalogue } from '../../api/query/telemetry-fields';
import { handle, type Handler } from '../kit/http/handler';
import { keywordIn, requireField } from '../kit/search/request';
import { simulatedArchive } from './simulated-file';

/** The key that signs links is held only in memory, so a restart ends them all. */
export function downloadHandlers(): Handler[] {
  const key = randomBytes(32);
  const sign = (...parts: string[]): string =>
    createHmac('sha256', key).update(JSON.stringify(parts)).digest('hex');

  return [
    handle(requestDownloads, async ({ telemetry, body, orgKey, now, http, commit }) => {
      const hashes = body.sha256.filter(isSha256);
      const condition = allOf([
        keywordIn(processCatalogue, 'process_sha256', hashes),
        keywordIn(processCatalogue, 'data_origin', ['SIMULATED']),
      ]);
      const held = await telemetry.processes.countValues(
        condition,
        requireField(processCatalogue, 'process_sha256'),
        hashes.length,
      );
      const isHeld = (hash: string): boolean =>
        held.some(({ value }) => value === hash.toLowerCase());

      const expires = String(
        now + Math.min(body.expiration_seconds ?? MAX_LINK_SECONDS, MAX_LINK_SECONDS) * 1000,
      );
      const found = hashes.filter(isHeld).map((sha256) => {
        const hash = sha256.toLowerCase();
        const url = new URL(
          downloadBinary.path.replace('{org}', orgKey).replace('{hash}', hash),
          http.req.url,
        );
        url.search = new URLSearchParams({
          expires,
          signature: sign(orgKey, hash, expires),
        }).toString();
        return { sha256, url: url.href };
      });
      await commit(
        () => undefined,
        () => ({ detail: hashes.join(', ') }),
      );
      return {
        found,
        not_found: hashes.filter((hash) => !isHeld(hash)),
        error: body.sha256.filter((hash) => !isSha256(hash)),
      };
    }),

    handle(
      downloadBinary,
      ({ params: { hash }, query: { expires = '', signature = '' }, now, http }) => {
        const expected = Buffer.from(sign(http.req.param('org') ?? '', hash, expires));
        const given = Buffer.from(signature);
        if (
          given.length !== expected.length ||
          !timingSafeEqual(given, expected) ||
          now > Number(expires)
        ) {
          throw new ApiError(
            403,
            'INVALID_LINK',
            'This link is not valid, or has expired. Ask for a new one.',
          );
        }
        return simulatedArchive(hash);
      },
    ),
  ];
}
