import { toIso } from '../../api/kit/time-range';
import { getQuerySchema, listRecommendations } from '../../api/live-query/reference';
import {
  checkTargets,
  deleteRun,
  getRun,
  searchRuns,
  startRun,
  stopRun,
  type Query,
  type Run,
} from '../../api/live-query/runs';
import {
  createTemplate,
  deleteTemplate,
  facetTemplates,
  getTemplate,
  searchTemplates,
  updateTemplate,
  type Template,
} from '../../api/live-query/templates';
import type { Fields } from '../../api/query/fields';
import type { Area } from '../kit/area';
import { handle, type Handler, type RequestFor } from '../kit/http/handler';
import { cancelTask } from '../kit/schedule/task';
import { RecordSearch } from '../kit/search/record-search';
import type { Reader } from '../kit/store/collection';
import { runTask } from './answering';
import { RECOMMENDATIONS } from './recommendations';
import { requireRun, runs, templates } from './records';
import { resultHandlers } from './result-handlers';
import { beginRun, cancelRun, checkSql, newQueryId, removeRun, type RunOrder } from './runs';
import { orderOf, requireTemplate, saveTemplate, scheduleDue, toSchedule } from './schedules';
import { SqlEngine } from './sql/sql-engine';
import { SCHEMA } from './tables/schema';
import { describeTargets, requireTargets, splitTargets, toDeviceFilter } from './targets';

const UNNAMED_LENGTH = 60;

const QUERY_FIELDS: Fields = {
  id: { type: 'keyword' },
  name: { type: 'text', free: true },
  sql: { type: 'text', free: true },
  created_by: { type: 'text', free: true },
  create_time: { type: 'time' },
  recommended_query_id: { type: 'keyword' },
};

const NEWEST_FIRST = {
  timeField: 'create_time',
  defaultSort: { field: 'create_time', order: 'DESC' },
  firstRow: 0,
  defaultRows: 100,
} as const;

const runSearch = new RecordSearch<Run>({
  ...NEWEST_FIRST,
  catalogue: {
    fields: {
      ...QUERY_FIELDS,
      status: { type: 'keyword' },
      template_id: { type: 'keyword' },
      total_results: { type: 'integer' },
    },
  },
});

const templateSearch = new RecordSearch<Template>({
  ...NEWEST_FIRST,
  catalogue: {
    fields: {
      ...QUERY_FIELDS,
      next_run_time: { type: 'time' },
      last_run_create_time: { type: 'time' },
      'schedule.status': { type: 'keyword' },
      'schedule.recurrence': { type: 'keyword' },
    },
  },
  derived: {
    'schedule.status': ({ schedule }) => schedule.status,
    'schedule.recurrence': ({ schedule }) => schedule.recurrence,
  },
});

export function liveQueryArea(): Area {
  const engine = new SqlEngine();
  return {
    tasks: [runTask(engine), scheduleDue],
    close: () => engine.close(),
    handlers: [
      ...runHandlers(engine),
      ...templateHandlers(engine),
      ...resultHandlers,
      handle(checkTargets, ({ records, body }) =>
        describeTargets(splitTargets(records, toDeviceFilter(records, body))),
      ),
      handle(getQuerySchema, () => SCHEMA),
      handle(listRecommendations, () => ({
        num_found: RECOMMENDATIONS.length,
        results: RECOMMENDATIONS,
      })),
    ],
  };
}

function runHandlers(engine: SqlEngine): Handler[] {
  return [
    handle(startRun, async (request) => {
      const { body, caller, now, commit } = request;
      const columns = await checkSql(engine, body.sql);
      return commit((records) => {
        const query = toQuery(records, request);
        const targets = requireTargets(records, query.device_filter);
        const begin = (order: RunOrder): Run =>
          beginRun(records, order, targets, now, caller.jobFault);
        if (!body.schedule?.rrule)
          return begin({ ...query, columns, template_id: null, schedule: null });
        const template = saveTemplate(
          records,
          { ...toTemplate(query, request), last_run_create_time: toIso(now) },
          columns,
          now,
        );
        return begin(orderOf(template, columns));
      }, named);
    }),

    handle(searchRuns, ({ records, body, orgKey, now }) => {
      const page = runSearch.search(
        records.all(runs).map(({ run }) => run),
        body,
        now,
      );
      return { ...page, num_found: page.num_available, org_key: orgKey };
    }),

    handle(getRun, ({ records, params }) => requireRun(records, params.run_id).run),

    handle(stopRun, ({ params, caller, now, commit }) =>
      commit(
        (records) => cancelRun(records, requireRun(records, params.run_id), caller.name, now),
        named,
      ),
    ),

    handle(deleteRun, async ({ params, commit }) => {
      await commit((records) => {
        const stored = requireRun(records, params.run_id);
        removeRun(records, stored);
        return stored.run;
      }, named);
    }),
  ];
}

function templateHandlers(engine: SqlEngine): Handler[] {
  const allOf = (records: Reader): Template[] =>
    records.all(templates).map(({ template }) => template);
  return [
    handle(createTemplate, async (request) => {
      const columns = await checkSql(engine, request.body.sql);
      return request.commit((records) => {
        const query = toQuery(records, request);
        requireTargets(records, query.device_filter);
        return saveTemplate(records, toTemplate(query, request), columns, request.now);
      }, named);
    }),

    handle(searchTemplates, ({ records, body, orgKey, now }) => ({
      ...templateSearch.search(allOf(records), body, now),
      org_key: orgKey,
    })),

    handle(facetTemplates, ({ records, body, now }) => ({
      terms: templateSearch.facets(templateSearch.filter(allOf(records), body, now), body.terms),
    })),

    handle(
      getTemplate,
      ({ records, params }) => requireTemplate(records, params.template_id).template,
    ),

    handle(updateTemplate, async (request) => {
      const { params, body, now, commit } = request;
      const newColumns = body.sql === undefined ? undefined : await checkSql(engine, body.sql);
      return commit((records) => {
        const { template, columns } = requireTemplate(records, params.template_id);
        return saveTemplate(
          records,
          changeTemplate(records, template, request),
          newColumns ?? columns,
          now,
        );
      }, named);
    }),

    handle(deleteTemplate, async ({ params, commit }) => {
      await commit((records) => {
        const { template } = requireTemplate(records, params.template_id);
        records.remove(templates, template.id);
        cancelTask(records, scheduleDue, template.id);
        return template;
      }, named);
    }),
  ];
}

function toQuery(
  records: Reader,
  { body, caller, orgKey, now }: RequestFor<typeof startRun>,
): Query {
  return {
    id: newQueryId(),
    org_key: orgKey,
    name: body.name || body.sql.replace(/\s+/g, ' ').slice(0, UNNAMED_LENGTH),
    sql: body.sql,
    created_by: caller.name,
    create_time: toIso(now),
    notify_on_finish: body.notify_on_finish ?? false,
    device_filter: toDeviceFilter(records, body.device_filter),
    destinations: ['LQ'],
    recommended_query_id: body.recommended_query_id ?? null,
  };
}

function toTemplate(query: Query, { body }: RequestFor<typeof createTemplate>): Template {
  return {
    ...query,
    update_time: query.create_time,
    last_run_create_time: null,
    next_run_time: null,
    schedule: toSchedule(body.schedule),
  };
}

function changeTemplate(
  records: Reader,
  template: Template,
  { body, caller, now }: RequestFor<typeof updateTemplate>,
): Template {
  const { schedule } = template;
  const isStopped = !body.schedule?.rrule || body.schedule.status?.toUpperCase() === 'CANCELLED';
  const stopped =
    schedule.status === 'CANCELLED'
      ? schedule
      : {
          ...schedule,
          status: 'CANCELLED' as const,
          cancellation_time: toIso(now),
          cancelled_by: caller.name,
        };
  return {
    ...template,
    name: body.name || template.name,
    sql: body.sql ?? template.sql,
    notify_on_finish: body.notify_on_finish ?? template.notify_on_finish,
    // A filter that is only sent back may name a device that has since been deleted.
    device_filter:
      body.device_filter && !isStopped
        ? toDeviceFilter(records, body.device_filter)
        : template.device_filter,
    update_time: toIso(now),
    schedule: isStopped
      ? stopped
      : { ...toSchedule(body.schedule), previous_run_time: schedule.previous_run_time },
  };
}

function named({ name }: Query): { detail: string } {
  return { detail: name };
}
