import { DAY, HOUR, toIso } from '../../api/kit/time-range';
import { isOnline } from '../inventory/devices';
import type { SampleStep } from '../kit/sample';
import { askDevices, keepAnswers } from './answering';
import { RECOMMENDATIONS } from './recommendations';
import { requireRun } from './records';
import { beginRun, checkSql, newQueryId } from './runs';
import { orderOf, saveTemplate, toSchedule } from './schedules';
import { SqlEngine } from './sql/sql-engine';
import { splitTargets, toDeviceFilter } from './targets';

const SMALLEST_FLEET = 100;
const DEVICES_ASKED = 40;

/** A weekly query, with a run that its devices really answered. Small fleets go without, for a quick start. */
export const addSampleQueries: SampleStep = async ({ org, size, now }) => {
  const recommendation = RECOMMENDATIONS.find(({ id }) => id === 'listening-ports');
  if (!recommendation || size.devices < SMALLEST_FLEET) return;
  const { id: recommended_query_id, title: name, query: sql } = recommendation;
  const servers = splitTargets(
    org.records,
    toDeviceFilter(org.records, { deployment_type: ['WORKLOAD'] }),
  ).valid;
  const targets = servers.filter(isOnline).slice(0, DEVICES_ASKED);
  const device_filter = toDeviceFilter(org.records, { device_id: targets.map(({ id }) => id) });
  const [createdAt, ranAt] = [toIso(now - 9 * DAY), now - 5 * HOUR];

  const engine = new SqlEngine();
  try {
    const columns = await checkSql(engine, sql);
    const { id } = await org.transact((records) => {
      const schedule = toSchedule({ rrule: 'FREQ=WEEKLY;BYDAY=MO;BYHOUR=6;BYMINUTE=0' });
      const template = saveTemplate(
        records,
        {
          id: newQueryId(),
          org_key: org.orgKey,
          name,
          sql,
          created_by: 'Sample data',
          create_time: createdAt,
          update_time: createdAt,
          notify_on_finish: false,
          device_filter,
          destinations: ['LQ'],
          recommended_query_id,
          last_run_create_time: toIso(ranAt),
          next_run_time: null,
          schedule,
        },
        columns,
        now,
      );
      return beginRun(records, orderOf(template, columns), targets, ranAt);
    });
    const stored = requireRun(org.records, id);
    const given = await askDevices(engine, org.records, stored, ranAt);
    await org.transact((records) => keepAnswers(records, stored, given, ranAt));
  } finally {
    await engine.close();
  }
};
