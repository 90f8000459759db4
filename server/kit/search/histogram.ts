import { badRequest } from '../../../api/kit/errors';
import { offsetReader } from '../../../api/kit/time-zone';

export const MAX_BUCKETS = 2000;

interface Span {
  start: number;
  end: number;
  sizeMs: number;
  timeZone: string;
}

export function checkBucketCount(count: number): void {
  if (count <= MAX_BUCKETS) return;
  const message = `That makes more than ${MAX_BUCKETS} buckets. Use larger ones or a shorter range.`;
  throw badRequest('TOO_MANY_BUCKETS', message, { field: 'bucket_size' });
}

/** Counts times in buckets that follow a zone's wall clock, so a day may last 23 or 25 hours. */
export function countOverTime(
  times: readonly number[],
  span: Span,
): { start: number; total: number }[] {
  const sorted = times.filter((time) => time >= span.start && time <= span.end);
  sorted.sort((a, b) => a - b);
  const starts = bucketStarts(span);
  let counted = 0;
  return starts.map((start, index) => {
    const before = counted;
    const next = starts[index + 1] ?? Infinity;
    while ((sorted[counted] ?? Infinity) < next) counted++;
    return { start, total: counted - before };
  });
}

function bucketStarts({ start, end, sizeMs, timeZone }: Span): number[] {
  checkBucketCount((end - start) / sizeMs);
  const offsetAt = offsetReader(timeZone);
  const floor = (time: number): number => {
    const wallClock = Math.floor((time + offsetAt(time)) / sizeMs) * sizeMs;
    const guess = wallClock - offsetAt(time);
    // The offset may have changed since a day began. Shorter buckets simply keep their length.
    const shift = offsetAt(time) - offsetAt(guess);
    return Math.abs(shift) < sizeMs / 2 ? guess + shift : guess;
  };
  const starts: number[] = [];
  for (let next = floor(start); next <= end; next = floor(next + sizeMs * 1.5)) starts.push(next);
  return starts;
}
