// A preview changes nothing and is cheap to repeat, so it lives in memory, as a search does.
import { randomUUID } from 'node:crypto';
import { ApiError, notFound } from '../../api/kit/errors';
import { MINUTE } from '../../api/kit/time-range';
import type { JobFault } from '../../api/lab/faults';
import {
  cancelPreview,
  getPreviewStats,
  isPreviewRunning,
  startPreview,
  type PreviewStats,
} from '../../api/mdr/hunt-previews';
import type { Area } from '../kit/area';
import type { Caller } from '../kit/http/gatekeeper';
import { handle } from '../kit/http/handler';
import { reachedUnder } from '../kit/jobs/job';
import { conditionOfQuarry, planHunt, type HuntPlan } from './hunt-plan';

export const PREVIEW_LIFE_MS = 10 * MINUTE;
const MAX_RUNNING_PER_CALLER = 5;

type Status = PreviewStats['job_status'];

class Preview {
  readonly stats: PreviewStats;
  /** Resolves when it no longer uses the telemetry. */
  readonly ended: Promise<void>;
  private readonly controller = new AbortController();

  constructor(
    readonly owner: string,
    readonly startedAt: number,
    plan: HuntPlan,
    fault: JobFault | undefined,
    report: (error: unknown) => void,
  ) {
    this.stats = {
      job_status: 'NEW',
      org_status: plan.targets.map(({ key, name }) => ({
        org_key: key,
        org_name: name,
        status: 'NEW',
        results_count: 0,
      })),
    };
    this.ended = this.run(plan, fault).catch((error: unknown) => {
      if (!this.controller.signal.aborted) report(error);
      this.end('FAILED');
    });
  }

  cancel(): void {
    this.end('CANCELLED');
    this.controller.abort();
  }

  /** One organisation at a time, so that a wide hunt leaves the engine to others too. */
  private async run(plan: HuntPlan, fault: JobFault | undefined): Promise<void> {
    const { signal } = this.controller;
    const condition = conditionOfQuarry(plan);
    for (const [index, { telemetry }] of reachedUnder(fault, plan.targets).entries()) {
      const row = this.stats.org_status[index];
      if (!row) continue;
      this.stats.job_status = row.status = 'IN_PROGRESS';
      const count = await telemetry.processes.count(condition, signal);
      if (signal.aborted) return;
      row.results_count = count;
      row.status = 'COMPLETED';
    }
    if (fault !== 'JOB_HANGS') this.end(fault ? 'FAILED' : 'COMPLETED');
  }

  private end(status: Status): void {
    if (!isPreviewRunning(this.stats)) return;
    this.stats.job_status = status;
    for (const row of this.stats.org_status) if (row.status !== 'COMPLETED') row.status = status;
  }
}

export function huntPreviews(report: (error: unknown) => void): Pick<Area, 'handlers' | 'close'> {
  const previews = new Map<string, Preview>();

  function forgetOld(now: number): void {
    for (const [id, preview] of previews) {
      if (now - preview.startedAt < PREVIEW_LIFE_MS) continue;
      preview.cancel();
      previews.delete(id);
    }
  }

  function requirePreview(id: string, { principal }: Caller, now: number): Preview {
    forgetOld(now);
    const preview = previews.get(id);
    if (preview?.owner !== principal) throw notFound(`Preview ${id}`);
    return preview;
  }

  return {
    handlers: [
      handle(startPreview, ({ records, customers, body, caller, now }) => {
        forgetOld(now);
        const plan = planHunt(records, customers, body, now);
        const running = [...previews.values()].filter(
          ({ owner, stats }) => owner === caller.principal && isPreviewRunning(stats),
        );
        if (running.length >= MAX_RUNNING_PER_CALLER) {
          throw new ApiError(
            429,
            'TOO_MANY_PREVIEWS',
            'Cancel one of your running previews first.',
          );
        }
        const job_id = randomUUID();
        previews.set(job_id, new Preview(caller.principal, now, plan, caller.jobFault, report));
        return { job_id };
      }),

      handle(
        getPreviewStats,
        ({ params, caller, now }) => requirePreview(params.job_id, caller, now).stats,
      ),

      handle(cancelPreview, ({ params, caller, now }) =>
        requirePreview(params.job_id, caller, now).cancel(),
      ),
    ],

    async close() {
      for (const preview of previews.values()) preview.cancel();
      await Promise.all([...previews.values()].map(({ ended }) => ended));
    },
  };
}
