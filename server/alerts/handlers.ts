import {
  facetAlerts,
  getAlert,
  getAlertHistogram,
  searchAlerts,
  suggestAlertTerms,
  validateAlertSearch,
} from '../../api/alerts/alerts';
import { changeAlertWorkflow, getAlertHistory } from '../../api/alerts/workflow';
import { toIso } from '../../api/kit/time-range';
import { alertCatalogue } from '../../api/query/record-fields';
import type { Area } from '../kit/area';
import { handle } from '../kit/http/handler';
import { enqueueJob } from '../kit/jobs/job';
import { validateQuery } from '../kit/search/query';
import { boundsOf } from '../kit/search/request';
import { suggestTerms } from '../kit/search/suggestions';
import { alerts, historyOf, presentAlert, requireAlert } from './alerts';
import { alertHistogram, alertSearch, withWindowFor } from './search';
import { attributionOf, checkWorkflowChange, selectAlertIds, workflowJob } from './workflow';

export const alertsArea: Area = {
  jobs: [workflowJob],
  handlers: [
    handle(searchAlerts, ({ records, body, now, http }) => {
      const request = withWindowFor(body);
      const page = alertSearch.search(records.all(alerts), request, now);
      const { start, end = now } = boundsOf(alertSearch.spec, request, now);
      return {
        ...page,
        results: page.results.map((alert) => presentAlert(alert, http.req.url)),
        time_range: { start: start === undefined ? undefined : toIso(start), end: toIso(end) },
      };
    }),

    handle(facetAlerts, ({ records, body, now }) => {
      const matches = alertSearch.filter(records.all(alerts), withWindowFor(body), now);
      return { results: alertSearch.facets(matches, body.terms) };
    }),

    handle(getAlertHistogram, ({ records, body, now }) =>
      alertHistogram(records.all(alerts), body, now),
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

    handle(getAlertHistory, ({ records, params }) => ({
      history: historyOf(records, requireAlert(records, params.alert_id)),
    })),

    handle(changeAlertWorkflow, async ({ body, caller, orgKey, now, commit }) => {
      const { status, closure_reason, determination, note } = body;
      const change = { status, closure_reason, determination, note };
      checkWorkflowChange(change);
      const by = attributionOf(caller, now);
      const outcome = [status, closure_reason, determination, note && 'note'].filter(Boolean);

      const { jobId } = await commit(
        (records) => {
          const alertIds = selectAlertIds(records, body, now);
          const id = enqueueJob(records, workflowJob, {
            input: { alertIds, change, by },
            parameters: { request: change, userWorkflowDto: { ...by, status, closure_reason } },
            total: alertIds.length,
            caller,
            orgKey,
            now,
          });
          return { jobId: id, count: alertIds.length };
        },
        ({ jobId: id, count }) => ({ detail: `${count} in job ${id} (${outcome.join(', ')})` }),
      );
      return { request_id: String(jobId) };
    }),
  ],
};
