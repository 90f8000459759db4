import { join } from 'node:path';
import { AwsClient } from 'aws4fetch';
import type { Forwarder } from '../../api/forwarder/configs';
import { ApiError, badRequest } from '../../api/kit/errors';
import type { OutsideSettings } from '../kit/outside/settings';
import { writeDurably } from '../kit/store/durable-file';

export const BUCKETS_FOLDER = 'buckets';

const TIMEOUT_MS = 30_000;
const BUCKET_NAME = /^[a-z\d](?!.*\.\.)[a-z\d.-]{1,61}[a-z\d]$/;
const PREFIX_PART = /^[\w-][\w.=-]*$/;

export type Place = Pick<
  Forwarder,
  'destination' | 's3_bucket_name' | 's3_prefix' | 'azure_container_name'
>;

/** The operator's object stores. A tenant chooses a bucket in them, and never an address. */
export class Destinations {
  constructor(
    private readonly dataFolder: string,
    private readonly settings: OutsideSettings,
  ) {}

  isLocal({ destination }: Place): boolean {
    return (destination === 'aws_s3' ? this.settings.s3 : this.settings.azureSasUrl) === undefined;
  }

  /** Writes an object under the place's prefix, and returns its whole key. */
  async put(place: Place, name: string, content: Uint8Array<ArrayBuffer>): Promise<string> {
    const { bucket, prefix } = checkPlace(place);
    const key = [...prefix, name].join('/');
    if (this.isLocal(place)) {
      await writeDurably(join(this.dataFolder, BUCKETS_FOLDER, bucket, key), content);
      return key;
    }
    const path = [bucket, ...key.split('/')].map(encodeURIComponent).join('/');
    const status = await this.send(place, path, content).catch(() => undefined);
    if (status === undefined || status >= 300) throw refusal(status, bucket);
    return key;
  }

  private async send(
    { destination }: Place,
    path: string,
    body: Uint8Array<ArrayBuffer>,
  ): Promise<number> {
    const { s3, azureSasUrl = '' } = this.settings;
    const isS3 = destination === 'aws_s3' && s3 !== undefined;
    const url = new URL(isS3 ? s3.url : azureSasUrl);
    url.pathname = `${url.pathname.replace(/\/$/, '')}/${path}`;
    const request = isS3
      ? await new AwsClient({ ...s3, service: 's3' }).sign(url, { method: 'PUT', body })
      : new Request(url, { method: 'PUT', body, headers: { 'x-ms-blob-type': 'BlockBlob' } });
    const response = await fetch(request, {
      redirect: 'manual',
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    await response.body?.cancel();
    return response.status;
  }
}

/** Both become parts of a path, on a server or on disk, so only plain names pass. */
export function checkPlace(place: Place): { bucket: string; prefix: string[] } {
  const field = place.destination === 'aws_s3' ? 's3_bucket_name' : 'azure_container_name';
  const bucket = place[field] ?? '';
  if (!BUCKET_NAME.test(bucket))
    throw badRequest('INVALID_VALUE', 'Use 3 to 63 lower-case letters, digits, dots and hyphens.', {
      field,
    });
  const prefix = place.s3_prefix?.split('/').filter(Boolean) ?? [];
  if (!prefix.every((part) => PREFIX_PART.test(part)))
    throw badRequest(
      'INVALID_VALUE',
      'Use letters, digits, - _ . = and /, with no part starting with a dot.',
      { field: 's3_prefix' },
    );
  return { bucket, prefix };
}

/** The store's own words may name the operator's hosts, so they are not passed on. */
function refusal(status: number | undefined, bucket: string): ApiError {
  if (status === 401 || status === 403)
    return badRequest('ACCESS_DENIED', `Parapet may not write to ${bucket}.`, { args: [bucket] });
  if (status === 404)
    return badRequest('NO_SUCH_BUCKET', `There is no bucket or container ${bucket}.`, {
      args: [bucket],
    });
  const cause = status === undefined ? 'could not be reached' : `answered ${status}`;
  return new ApiError(424, 'DESTINATION_UNAVAILABLE', `The storage server ${cause}.`);
}
