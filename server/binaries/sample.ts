import { HOUR } from '../../api/kit/time-range';
import { processCatalogue } from '../../api/query/telemetry-fields';
import type { SampleContext } from '../kit/sample';
import { queryCondition } from '../kit/search/query';
import { analyse } from './behaviours';
import { startExecution } from './sandbox';

const SMALLEST_FLEET = 100;

/** Somebody has already looked into one unsigned download. The intrusions' files are left to the user. */
export async function addSampleAnalysis({ org, size, now }: SampleContext): Promise<void> {
  if (size.devices < SMALLEST_FLEET) return;
  const condition = queryCondition(
    'process_name:downloads AND regmod_count:[1 TO *]',
    processCatalogue,
  );
  const [run] = await org.telemetry.processes.select({
    condition,
    rows: 1,
    fields: ['process_sha256'],
  });
  const sha256 = run?.process_sha256;
  if (!sha256) return;
  const analysis = await analyse(org.telemetry, sha256);
  await org.transact((records) =>
    startExecution(records, {
      ...analysis,
      sha256,
      environment: 'WINDOWS',
      requestedBy: 'SAMPLE_DATA',
      requestedAt: now - 26 * HOUR,
    }),
  );
}
