import { existsSync } from 'node:fs';
import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Served } from './served';

export type Sample = 'none' | 'demo' | 'large';

/** Each sample is generated once. Every measurement gets a copy, so that none disturbs the next. */
export class Folders {
  constructor(private readonly originals: string) {}

  async withCopy<Result>(
    sample: Sample,
    work: (folder: string) => Promise<Result>,
  ): Promise<Result> {
    const original = join(this.originals, sample);
    if (!existsSync(join(original, 'credentials.json')))
      await (await Served.start(original, sample)).during(() => Promise.resolve());
    const copy = await mkdtemp(join(tmpdir(), 'parapet-bench-'));
    try {
      await cp(original, copy, { recursive: true });
      return await work(copy);
    } finally {
      await rm(copy, { recursive: true, force: true });
    }
  }

  serving<Result>(sample: Sample, work: (server: Served) => Promise<Result>): Promise<Result> {
    return this.withCopy(sample, async (folder) => (await Served.start(folder)).during(work));
  }
}
