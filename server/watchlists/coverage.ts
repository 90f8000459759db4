import { techniquesAmong } from '../../api/alerts/attack';
import type { TechniqueCoverage } from '../../api/watchlists/coverage';
import type { Report } from '../../api/watchlists/reports';
import { alerts } from '../alerts/alerts';
import { addTo } from '../kit/lists';
import type { Reader } from '../kit/store/collection';
import { activeRules } from './evaluation';
import { allFeeds, reportsOfFeed } from './feeds';
import { severityOf } from './tuning';
import { reportsOfWatchlist, watchlists } from './watchlists';

const REPORTS_LISTED = 25;

type CoveringReport = TechniqueCoverage['reports'][number];

function parentTechniques(tags: readonly string[]): Set<string> {
  return new Set(techniquesAmong(tags).map((id) => id.replace(/\..*/, '')));
}

export function attackCoverage(records: Reader): TechniqueCoverage[] {
  const covering = new Map<string, CoveringReport[]>();
  for (const [report, place] of placeReports(records)) {
    const entry = {
      ...place,
      id: report.id,
      title: report.title,
      severity: severityOf(records, report),
    };
    for (const technique of parentTechniques(report.tags)) addTo(covering, technique, entry);
  }

  const fired = new Map<string, number>();
  for (const { attack_technique = '', report_tags = [] } of records.all(alerts)) {
    for (const technique of parentTechniques([attack_technique, ...report_tags])) {
      fired.set(technique, (fired.get(technique) ?? 0) + 1);
    }
  }

  return [...new Set([...covering.keys(), ...fired.keys()])].toSorted().map((id) => {
    const all = covering.get(id) ?? [];
    const active = all.filter(({ is_active }) => is_active).length;
    return {
      id,
      active_reports: active,
      idle_reports: all.length - active,
      alerts: fired.get(id) ?? 0,
      reports: all
        .toSorted((a, b) => Number(b.is_active) - Number(a.is_active) || b.severity - a.severity)
        .slice(0, REPORTS_LISTED),
    };
  });
}

/** Every report in a feed or a watchlist, with whether it runs. Later entries say more, and win. */
function placeReports(
  records: Reader,
): Map<Report, Pick<CoveringReport, 'is_active' | 'watchlist_id'>> {
  const places = new Map<Report, Pick<CoveringReport, 'is_active' | 'watchlist_id'>>();
  for (const feed of allFeeds(records)) {
    for (const report of reportsOfFeed(feed).values()) places.set(report, { is_active: false });
  }
  for (const watchlist of records.all(watchlists)) {
    for (const report of reportsOfWatchlist(records, watchlist)) {
      places.set(report, { is_active: false, watchlist_id: watchlist.id });
    }
  }
  for (const rule of activeRules(records)) {
    places.set(rule.report, { is_active: true, watchlist_id: rule.watchlists[0]?.id });
  }
  return places;
}
