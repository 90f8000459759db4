// Samples for the area's own charts.
import type { ReportHits } from '../../api/watchlists/hits';
import { toFailure } from '../kit/failure';
import { done, samplesFor, SERVER_ERROR } from '../kit/samples';
import type { reportHitsMachine } from './report-hits.machine';
import type { watchlistSwitchMachine } from './watchlist-switch.machine';

export const switchSamples = samplesFor<typeof watchlistSwitchMachine>({
  starts: {
    shown: {
      input: () => ({
        watchlistId: 'watchlist-1',
        describe: ({ aim, ending }) => `${aim}: ${ending}`,
      }),
    },
  },
  events: ['startTagging', 'startAlerting', 'stopAlerting', 'stopTagging'].map((id) =>
    done(id, undefined),
  ),
});

function hitsAfter(processed_segments: number, total_segments: number): ReportHits {
  const results = [{ watchlist_id: 'watchlist-1', report_id: 'report-1', severity: 7 }];
  return { results, num_found: 1, processed_segments, total_segments };
}

export const hitAnswers = {
  'not begun': hitsAfter(0, 0),
  partial: hitsAfter(1, 2),
  complete: hitsAfter(2, 2),
};

export const hitsSamples = samplesFor<typeof reportHitsMachine>({
  starts: { opened: { input: () => ({ processGuid: 'process-1' }) } },
  events: [
    done('start', 'job-1'),
    { type: 'hits.progressed', hits: hitAnswers.partial },
    done('poll', { ending: 'done', answer: hitAnswers.complete }, 'complete'),
    done('poll', { ending: 'timedOut', answer: hitAnswers.partial }, 'timed out'),
    done('poll', { ending: 'failed', failure: toFailure(SERVER_ERROR) }, 'failed'),
  ],
});
