import { deepEqual, equal } from 'node:assert/strict';
import {
  cancelPreview,
  getPreviewStats,
  startPreview,
  type PreviewStats,
} from '../../api/mdr/hunt-previews';
import type { PollOutcome } from '../../machines/kit/poll.machine';
import { SERVER_ERROR } from '../../machines/kit/samples';
import { huntPreviewMachine, previewPollMachine } from '../../machines/mdr/hunt-preview.machine';
import { includes } from '../kit/assertions';
import { polling, progress } from '../kit/causes';
import { pollModel } from '../kit/charts/poll';
import { defineModel } from '../kit/model';
import type { Stage } from '../kit/stage';

const ENDINGS: Record<string, string> = {
  completed: 'completed',
  'timed out': 'timedOut',
  'cancelled elsewhere': 'failed',
  failed: 'failed',
};

const startJob = (stage: Stage): Promise<void> => stage.answer(startPreview, { job_id: 'job-1' });

export const models = [
  defineModel(huntPreviewMachine, {
    invariants: {
      'it ends as the job did'({ event, after }) {
        if (event.type.endsWith('done.actor.poll'))
          deepEqual(after.value, { ended: ENDINGS[event.label ?? ''] });
      },
      'any edit ends a running preview'({ event, before, after }) {
        if (event.type === 'form.edited' && before.matches('running')) equal(after.value, 'idle');
      },
      'finished counts outlast a new name, but not a new IOC'({ after }) {
        if (!after.matches('ended')) return;
        equal(after.can({ type: 'form.edited', edit: { name: 'Miners' } }), false);
        equal(after.can({ type: 'form.edited', edit: { ioc: 'process_name:xmrig' } }), true);
      },
      'no counts are shown for another scope'({ after }) {
        if (after.matches('idle') || after.matches({ running: 'starting' }))
          equal(after.context.stats, undefined);
      },
    },
    effects: {
      keepScope: ({ event, after }) => equal(after.context.scope, event.scope),
      keepJob: ({ after }) => equal(after.context.jobId, 'job-1'),
      showCounts: ({ event, after }) =>
        equal(
          after.context.stats,
          event.stats ?? (event.output as PollOutcome<PreviewStats>).answer,
        ),
      showFailure: ({ event, after }) =>
        equal(
          after.context.failure?.status,
          event.label === 'cancelled elsewhere' ? undefined : 500,
        ),
      clearCounts: ({ after }) => equal(after.context.stats, undefined),
    },
    causes: {
      'job.started': startJob,
      'job.refused': (stage) => stage.refuse(startPreview, SERVER_ERROR),
      'job.progressed': progress(getPreviewStats, ({ stats }) => stats),
      poll: polling(getPreviewStats),
    },
    wiring: {
      'each preview is one job, for the scope in the form'(step) {
        const body = {
          ioc: 'process_cmdline.raw:*stratum*',
          all_orgs: true,
          time_range: { range: '-2w' },
        };
        includes(
          step.sent(startPreview),
          step.event.type === 'preview.requested' ? [{ body }] : [],
        );
      },
      'a job is cancelled on the server as soon as it is left'(step) {
        const isLeft =
          step.before.matches({ running: 'polling' }) && !step.after.matches('running');
        includes(step.sent(cancelPreview), isLeft ? [{ params: { job_id: 'job-1' } }] : []);
      },
      'nothing is polled once it is left'({ after }, stage) {
        if (!after.matches('running')) equal(stage.pending(getPreviewStats).length, 0);
      },
    },
    // Closing the dialog stops the machine. Even a job whose start is answered later is cancelled.
    async afterStop(stage) {
      if (stage.pending(startPreview).length > 0) await startJob(stage);
      const refusals = stage.eventsReceived.filter((type) => type === 'job.refused');
      equal(
        stage.callsTo(cancelPreview).length,
        stage.callsTo(startPreview).length - refusals.length,
      );
    },
  }),

  pollModel(previewPollMachine, {
    maxTries: 14,
    waitAfter: (tries) => 500 * 1.5 ** (tries - 1),
    doneOn: ['completed', 'cancelled'],
  }),
];
