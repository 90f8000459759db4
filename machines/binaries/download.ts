import { downloadBinary, requestDownloads } from '../../api/binaries/downloads';
import { notFound } from '../../api/kit/errors';
import type { Change } from '../kit/confirm.machine';

const LINK_SECONDS = 60;

export function downloadOf(hash: string): Change {
  return {
    topics: [],
    async perform(api, saveFile) {
      const { found } = await api.call(requestDownloads, {
        body: { sha256: [hash], expiration_seconds: LINK_SECONDS },
      });
      if (!found[0]) throw notFound('The file');
      const query = Object.fromEntries(new URL(found[0].url).searchParams);
      saveFile(await api.call(downloadBinary, { params: { hash }, query }));
    },
  };
}
