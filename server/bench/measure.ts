export interface Figure {
  what: string;
  measured: string;
  /** Absent for a figure that only explains another. */
  goal?: string;
  isMet?: boolean;
}

export function atMost(what: string, value: number, limit: number, unit: string): Figure {
  return {
    what,
    measured: `${rounded(value)} ${unit}`,
    goal: `≤ ${limit} ${unit}`,
    isMet: value <= limit,
  };
}

export function rounded(value: number): string {
  return value.toLocaleString('en', { maximumSignificantDigits: 3 });
}

export async function timeOf(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** One run to warm up, and then the times of the others. */
export async function timesOf(
  runs: number,
  work: (run: number) => Promise<unknown>,
): Promise<number[]> {
  const times = [];
  for (let run = 0; run <= runs; run++) times.push(await timeOf(() => work(run)));
  return times.slice(1);
}

export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1] ?? Number.NaN;
}

export const median = (values: number[]): number => percentile(values, 0.5);
