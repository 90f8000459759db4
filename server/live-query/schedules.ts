import { badRequest, notFound } from '../../api/kit/errors';
import { parseRecurrence, type Recurrence } from '../../api/kit/recurrence';
import { toIso } from '../../api/kit/time-range';
import type { QueryRequest } from '../../api/live-query/runs';
import type { Template } from '../../api/live-query/templates';
import { sensorsMay } from '../fleet/internal-settings';
import { nextOccurrence } from '../kit/schedule/occurrence';
import { cancelTask, scheduleTask, type TaskType } from '../kit/schedule/task';
import type { Reader, Writer } from '../kit/store/collection';
import { templates } from './records';
import { beginRun, type RunOrder } from './runs';
import { splitTargets } from './targets';

type Schedule = Template['schedule'];

export const scheduleDue: TaskType<string> = {
  type: 'live-query-schedule',
  run:
    (id) =>
    (records, { now }) => {
      const { template, columns } = requireTemplate(records, id);
      const { valid } = splitTargets(records, template.device_filter);
      const schedule = { ...template.schedule, previous_run_time: toIso(now) };
      // With no device to ask, this turn passes.
      const ran = valid.length > 0 &&
        sensorsMay(records, 'live_query') && { schedule, last_run_create_time: toIso(now) };
      const saved = saveTemplate(records, { ...template, ...ran }, columns, now);
      if (ran) beginRun(records, orderOf(saved, columns), valid, now);
    },
};

export function requireTemplate(
  records: Reader,
  id: string,
): { template: Template; columns: string[] } {
  const stored = records.get(templates, id);
  if (!stored) throw notFound(`Scheduled query ${id}`);
  return stored;
}

export function toSchedule({
  rrule = '',
  timezone = 'UTC',
}: QueryRequest['schedule'] = {}): Schedule {
  return {
    status: 'ACTIVE',
    recurrence: recurrenceOf(rrule).frequency,
    rrule,
    timezone,
    previous_run_time: null,
    next_run_time: null,
    cancellation_time: null,
    cancelled_by: null,
  };
}

/** Stores a template, and sets or clears its next run. Turns missed while the server was down are one turn. */
export function saveTemplate(
  records: Writer,
  template: Template,
  columns: string[],
  now: number,
): Template {
  const { id, schedule } = template;
  const dueAt =
    schedule.status === 'ACTIVE'
      ? nextOccurrence(recurrenceOf(schedule.rrule), schedule.timezone, now)
      : undefined;
  if (dueAt) scheduleTask(records, scheduleDue, { key: id, dueAt, input: id });
  else cancelTask(records, scheduleDue, id);
  const next_run_time = dueAt ? toIso(dueAt) : null;
  return records.put(templates, {
    columns,
    template: { ...template, next_run_time, schedule: { ...schedule, next_run_time } },
  }).template;
}

export function orderOf(template: Template, columns: string[]): RunOrder {
  const {
    id,
    create_time: _created,
    update_time: _updated,
    last_run_create_time: _last,
    next_run_time: _next,
    ...query
  } = template;
  return { ...query, columns, template_id: id };
}

function recurrenceOf(rule: string): Recurrence {
  const recurrence = parseRecurrence(rule);
  if (typeof recurrence !== 'string') return recurrence;
  throw badRequest('INVALID_SCHEDULE', `${recurrence}.`, { field: 'schedule.rrule' });
}
