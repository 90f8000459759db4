import { HITS_WINDOW } from '../../api/watchlists/hits';
import { indicatorQuery } from '../../api/watchlists/indicator-query';
import type { Indicator } from '../../api/watchlists/reports';
import { linkTo } from '../kit/search-page';

/** The processes that a watchlist, or one of its reports, has tagged within the hits window. */
export function hitsLink(watchlistId: string, reportId?: string): string {
  const start = reportId === undefined ? `${watchlistId}:` : `${watchlistId}:${reportId}:`;
  const query = `watchlist_hit:${start.replace(/[^\p{L}\p{N}]/gu, '\\$&')}*`;
  return linkTo('/investigate', { query, time: { searchWindow: HITS_WINDOW } });
}

/** Every stored process that an IOC matches. */
export function indicatorLink(ioc: Indicator): string {
  return linkTo('/investigate', { query: indicatorQuery(ioc), time: { searchWindow: 'all' } });
}

/** The alerts of a technique and its sub-techniques, as the matrix counts them. */
export function techniqueAlertsLink(id: string): string {
  return linkTo('/alerts', {
    query: `attack_technique:${id}* OR report_tags:${id}*`,
    time: { searchWindow: 'all' },
  });
}
