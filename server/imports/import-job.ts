import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { ImportSummary } from '../../api/jobs/payloads';
import { badRequest } from '../../api/kit/errors';
import { sourceCatalogue } from '../../api/query/source-fields';
import { processCatalogue } from '../../api/query/telemetry-fields';
import { explainFailure, type JobRun, type JobType } from '../kit/jobs/job';
import { numberIn } from '../kit/search/request';
import type { OrgWorld } from '../kit/world';
import { telemetryArrived } from '../telemetry/arrival';
import { build } from './build';
import { uploadsIn } from './files/uploads';
import { countImportedAlerts } from './imported-alerts';
import { imports, requireImport, updateImport, type Plan } from './imports';
import { ingest } from './ingest';
import { planImport } from './plan';
import { retract, unbuild } from './retract';
import type { Survey } from './survey';

/** An import's progress is a percentage, in these shares. Detection takes the rest. */
const SHARES = { reading: 45, building: 50 };

/** An import and a removal rewrite the same processes, so they never run together. */
const LANE = 'imports';

export const IMPORT_JOB_TYPE = 'recording_import';

export interface ImportInput extends Survey {
  /** The folder that holds its files, within the uploads folder. */
  upload: string;
  names: string[];
  /** When set, the recording is moved so that it ends at this time. */
  endAt?: number;
  /** Kept as each stage ends, so that a resumed run can go on from there. */
  reached?: Milestone;
}

interface Milestone {
  stage: 'read' | 'built';
  plan: Plan;
  summary: ImportSummary;
  alertsBefore: number;
}

export function importJob(uploadsFolder: string): JobType<ImportInput> {
  return {
    type: IMPORT_JOB_TYPE,
    lane: LANE,
    waitsAs: 'QUEUED',
    async run(run) {
      try {
        const result = await runStages(run, uploadsFolder);
        return (records) => {
          updateImport(records, run.id, { status: 'COMPLETED', summary: result });
          return { result };
        };
      } catch (error) {
        await fail(run, error);
        throw error;
      }
    },
    cleanUp: ({ upload }) => rm(join(uploadsFolder, upload), { recursive: true, force: true }),
  };
}

export const removalJob: JobType<{ importId: number }> = {
  type: 'import_removal',
  lane: LANE,
  waitsAs: 'QUEUED',
  async run({ org, input: { importId } }) {
    // It may have been asked for twice.
    if (org.records.get(imports, importId)) await retract(org, importId);
    return (records) => {
      records.remove(imports, importId);
      return {};
    };
  },
};

async function runStages(run: JobRun<ImportInput>, uploadsFolder: string): Promise<ImportSummary> {
  const { id, org, input } = run;
  const { status, errors = '' } = requireImport(org.records, id);
  // A crash may have interrupted the taking back of a failed import.
  if (status === 'FAILED') throw badRequest('IMPORT_FAILED', errors);
  // An interrupted build starts again too, since a process counts its events as they are added.
  if (input.reached?.stage === 'read') await unbuild(org, requireImport(org.records, id));
  const read = input.reached ?? (await readStage(run, uploadsFolder));
  const { summary, alertsBefore } = read.stage === 'built' ? read : await buildStage(run, read);

  await org.announce(telemetryArrived, {
    processes: numberIn(processCatalogue, 'import_id', [id]),
  });
  return { ...summary, alerts: countImportedAlerts(org.records) - alertsBefore };
}

async function readStage(run: JobRun<ImportInput>, uploadsFolder: string): Promise<Milestone> {
  const { id, org, input } = run;
  await finishTakingBack(org);
  // An interrupted reading starts again, or it would take its own records for duplicates.
  await org.telemetry.remove({ sources: numberIn(sourceCatalogue, 'import_id', [id]) });
  const intake = await ingest(org.telemetry, {
    importId: id,
    uploads: uploadsIn(join(uploadsFolder, input.upload), input.names),
    skippedFiles: new Set(input.skippedFiles.map(({ index }) => index)),
    report: (bytes) => run.reportProgress(Math.floor((SHARES.reading * bytes) / input.bytes)),
  });

  return org.transact((records) => {
    const { plan, ...coverage } = planImport(records, intake, input.endAt);
    const { hosts: _hosts, overlaps: _overlaps, ...counts } = intake;
    const skipped_files = input.skippedFiles.map(({ name, reason }) => ({ name, reason }));
    const summary = {
      ...counts,
      ...coverage,
      skipped_files,
      processes: 0,
      events: 0,
      auth_events: 0,
      alerts: 0,
    };
    const reached: Milestone = {
      stage: 'read',
      plan,
      summary,
      alertsBefore: countImportedAlerts(records),
    };
    updateImport(records, id, { plan });
    run.remember(records, { ...input, reached });
    return reached;
  });
}

async function buildStage(run: JobRun<ImportInput>, read: Milestone): Promise<Milestone> {
  const { id: importId, org, input } = run;
  const { plan, summary } = read;
  const usable = summary.skipped.reduce(
    (left, { count }) => left - count,
    summary.records - summary.duplicates,
  );
  const report = (done: number): Promise<void> =>
    run.reportProgress(SHARES.reading + Math.floor((SHARES.building * done) / usable));
  const counts = await build(org, { importId, plan, report });
  const reached: Milestone = { ...read, stage: 'built', summary: { ...summary, ...counts } };
  await org.transact((records) => run.remember(records, { ...input, reached }));
  return reached;
}

/** Nothing is half stored. If even taking it back fails, the next import finishes that. */
async function fail({ id, org }: JobRun<ImportInput>, error: unknown): Promise<void> {
  const errors = explainFailure(error);
  await org.transact((records) => updateImport(records, id, { status: 'FAILED', errors }));
  await takeBack(org, id);
}

async function takeBack(org: OrgWorld, id: number): Promise<void> {
  await retract(org, id);
  await org.transact((records) => updateImport(records, id, { plan: undefined }));
}

/** Or a second try would take what is left of the first for duplicates. */
async function finishTakingBack(org: OrgWorld): Promise<void> {
  for (const { id, plan } of org.records.all(imports).filter(({ status }) => status === 'FAILED')) {
    const left = await org.telemetry.sources.count(numberIn(sourceCatalogue, 'import_id', [id]));
    if (plan || left > 0) await takeBack(org, id);
  }
}
