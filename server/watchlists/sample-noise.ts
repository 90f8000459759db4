// The large sample's flood of alerts comes about as a real one does: from rules that are too broad.
import { DAY } from '../../api/kit/time-range';
import { EVERYTHING } from '../../api/query/condition';
import { processCatalogue } from '../../api/query/telemetry-fields';
import { alerts } from '../alerts/alerts';
import type { SampleContext } from '../kit/sample';
import { requireField } from '../kit/search/request';
import { fileNameOf } from '../kit/text';
import { activeRules, evaluate } from './evaluation';
import { toReport } from './report-drafts';
import { addWatchlist, storeReports } from './watchlists';

const MOST_RULES = 50;

export async function addBroadRules({ org, size, random, now }: SampleContext): Promise<void> {
  const isEnough = (): boolean => org.records.all(alerts).length >= (size.alerts ?? 0);
  if (isEnough()) return;
  const then = now - 30 * DAY;
  const draft = { name: 'Broad rules', description: 'In need of tuning.', alerts_enabled: true };
  const watchlist = await org.transact((records) =>
    addWatchlist(records, draft, then, random.text(22)),
  );

  const field = requireField(processCatalogue, 'process_name');
  const common = await org.telemetry.processes.countValues(EVERYTHING, field, MOST_RULES);
  for (const name of new Set(common.map(({ value }) => fileNameOf(value)))) {
    const query = `process_name:"${name}"`;
    const report = toReport(
      {
        title: `${name} was run`,
        description: '',
        severity: 1,
        iocs_v2: [{ match_type: 'query', query }],
      },
      random.text(22),
      then,
    );
    await org.transact((records) => storeReports(records, watchlist.id, [report], then));
    const rules = activeRules(org.records).filter((rule) => rule.report.id === report.id);
    await evaluate(org, rules, EVERYTHING, { isBackdated: true });
    if (isEnough()) return;
  }
}
