import { ApiError } from '../../api/kit/errors';
import { hasErrorCode } from './startup-error';

/** No space, a quota, or a limit on a file's size. */
const CODES = ['ENOSPC', 'EDQUOT', 'EFBIG'];

/** DuckDB gives no code, only the system's words. The last are Windows's. */
const WORDS = /No space left on device|quota exceeded|File too large|not enough space on the disk/i;

/** The refusal for a failure that a full disk caused. */
export function asDiskFull(error: unknown): ApiError | undefined {
  const isFull =
    hasErrorCode(error, ...CODES) || (error instanceof Error && WORDS.test(error.message));
  if (!isFull) return undefined;
  return new ApiError(
    507,
    'DISK_FULL',
    "The server's disk is full. Free some space, and try again.",
  );
}
