import {
  exportAlerts,
  facetAlerts,
  getAlert,
  getAlertHistogram,
  searchAlerts,
  suggestAlertTerms,
  validateAlertSearch,
} from '../../api/alerts/alerts';
import {
  facetAlertGroups,
  getAlertGroupHistogram,
  searchAlertGroups,
} from '../../api/alerts/groups';
import { MAX_EXPORT_ROWS } from '../../api/kit/export';
import { alertCatalogue } from '../../api/query/record-fields';
import { handle, type Handler } from '../kit/http/handler';
import { storeExport } from '../kit/jobs/export';
import { validateQuery } from '../kit/search/query';
import { suggestTerms } from '../kit/search/suggestions';
import { alerts, presentAlert, requireAlert } from './alerts';
import { alertColumns } from './export';
import { groupAlerts, groupFacets, groupHistogram, groupSearch } from './groups';
import { alertHistogram, alertSearch, searchedRangeOf, withWindowFor } from './search';

export const searchHandlers: Handler[] = [
  handle(searchAlerts, ({ records, body, now, http }) => {
    const request = withWindowFor(body);
    const page = alertSearch.search(records.all(alerts), request, now);
    return {
      ...page,
      results: page.results.map((alert) => presentAlert(alert, http.req.url)),
      time_range: searchedRangeOf(request, now),
    };
  }),

  handle(searchAlertGroups, ({ records, body, now, http }) => {
    const request = withWindowFor(body);
    const matches = alertSearch.filter(records.all(alerts), request, now);
    const { start, rows, sort } = request;
    const page = groupSearch.search(groupAlerts(matches), { start, rows, sort }, now);
    return {
      ...page,
      results: page.results.map(({ id: _id, latest, ...group }) => ({
        ...group,
        most_recent_alert: presentAlert(latest, http.req.url),
      })),
      group_by_total_count: matches.length,
      time_range: searchedRangeOf(request, now),
    };
  }),

  handle(facetAlerts, ({ records, body, now }) => {
    const matches = alertSearch.filter(records.all(alerts), withWindowFor(body), now);
    return { results: alertSearch.facets(matches, body.terms) };
  }),

  handle(facetAlertGroups, ({ records, body, now }) => {
    const matches = alertSearch.filter(records.all(alerts), withWindowFor(body), now);
    return { results: groupFacets(matches, body.terms) };
  }),

  handle(getAlertHistogram, ({ records, body, now }) =>
    alertHistogram(records.all(alerts), body, now),
  ),

  handle(getAlertGroupHistogram, ({ records, body, now }) =>
    groupHistogram(records.all(alerts), body, now),
  ),

  handle(validateAlertSearch, ({ body }) => validateQuery(body.query ?? '', alertCatalogue)),

  handle(suggestAlertTerms, ({ records, query }) =>
    suggestTerms(query, alertCatalogue, (condition, field, limit) =>
      alertSearch.countValues(alertSearch.where(records.all(alerts), condition), field, limit),
    ),
  ),

  handle(getAlert, ({ records, params, http }) =>
    presentAlert(requireAlert(records, params.alert_id), http.req.url),
  ),

  handle(exportAlerts, async (request) => {
    const { records, body, now, http } = request;
    const search = { ...withWindowFor(body), start: 1, rows: MAX_EXPORT_ROWS };
    const { results, num_found } = alertSearch.search(records.all(alerts), search, now);
    const job = await storeExport(request, {
      type: 'alert_export',
      name: 'alerts',
      format: body.format,
      columns: alertColumns(body.fields),
      rows: results.map((alert) => presentAlert(alert, http.req.url)),
      found: num_found,
    });
    return { job_id: String(job.id) };
  }),
];
