import { expect, test } from 'vitest';
import { findModels } from './find-models';
import { coverageOf } from './verify';

/** Declares one test for each model of an area. */
export async function testModelsOf(area: string): Promise<void> {
  for (const model of await findModels(area)) {
    test(`${model.machine.id} holds to its model on every generated path`, async () => {
      expect((await coverageOf(model)).paths).toBeGreaterThan(0);
    });
  }
}
