import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { TestImporter } from './test-importer';
import { shortSession } from './test-recording';

const importer = new TestImporter();

test('an import that a full disk kept from being taken back can be tried again', async () => {
  const { server } = importer;
  const { telemetry } = server.backend.world;
  const [write, remove] = [telemetry.write.bind(telemetry), vi.spyOn(telemetry, 'remove')];
  const full = new Error('IO Error: No space left on device');
  const writes = vi.spyOn(telemetry, 'write').mockImplementation((orgKey, batch) => {
    if (batch.sources) return write(orgKey, batch);
    remove.mockRejectedValue(full);
    return Promise.reject(full);
  });
  const failed = await server.finishJob((await importer.upload(shortSession())).job_id);
  expect(failed).toMatchObject({ status: 'FAILED', errors: expect.stringContaining('is full') });
  expect(server.reported.splice(0)).toEqual([full]);

  for (const spy of [writes, remove]) spy.mockRestore();
  expect(await importer.importing(shortSession())).toMatchObject({ duplicates: 0, processes: 5 });
});

test('an upload that a crash left without a job is removed by the next start', async () => {
  const { server } = importer;
  const abandoned = join(server.folder.path, 'uploads', 'half-sent');
  mkdirSync(abandoned, { recursive: true });
  await server.restart();
  expect(existsSync(abandoned)).toBe(false);
});
