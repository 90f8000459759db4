import { describe, expect, test } from 'vitest';
import {
  facetAlerts,
  getAlert,
  getAlertHistogram,
  searchAlerts,
  suggestAlertTerms,
  validateAlertSearch,
} from '../../api/alerts/alerts';
import { getAlertHistory } from '../../api/alerts/notes';
import { changeAlertWorkflow } from '../../api/alerts/workflow';
import { getJob } from '../../api/jobs/jobs';
import { DAY, toIso } from '../../api/kit/time-range';
import { watchQuery } from '../../api/watchlists/watchlists';
import { sharedBackend, SMALL_SAMPLE } from '../app/test-backend';

const server = sharedBackend({ sample: SMALL_SAMPLE });

const search = (body) => server.as().call(searchAlerts, { body });
const read = (alert_id) => server.as().call(getAlert, { params: { alert_id } });
const request = (body) => server.as().call(changeAlertWorkflow, { body });
const change = async (body) => server.finishJob((await request(body)).request_id);
const sum = (counts) => counts.reduce((total, count) => total + count.total, 0);

describe('searching', () => {
  test('each facet value and the histogram count what the list shows', async () => {
    const body = { criteria: { minimum_severity: 3 } };
    const terms = { fields: ['workflow_status', 'severity', 'type'] };
    const { results: facets } = await server.as().call(facetAlerts, { body: { ...body, terms } });
    for (const { field, values } of facets) {
      for (const { id, total } of values) {
        expect((await search({ criteria: { ...body.criteria, [field]: [id] } })).num_found).toBe(
          total,
        );
      }
    }
    const histogram = await server.as().call(getAlertHistogram, { body });
    const { num_found } = await search(body);
    expect([sum(histogram.results), ...facets.map(({ values }) => sum(values))]).toEqual(
      Array(4).fill(num_found),
    );
    expect(histogram.results).toHaveLength(15);
  });

  test('a loosely written request means the same as a clean one', async () => {
    const loose = {
      rows: '5',
      start: null,
      time_range: {},
      sort: [{ field: null, order: 'asc' }],
      criteria: { minimum_severity: '7', group_results: false },
    };
    expect(await search(loose)).toEqual(
      await search({ rows: 5, criteria: { minimum_severity: 7 } }),
    );
  });

  test('an unknown facet is refused with the known ones', async () => {
    const refused = server.as().call(facetAlerts, { body: { terms: { fields: ['colour'] } } });
    await expect(refused).rejects.toMatchObject({
      code: 'INVALID_ENUM_VALUE',
      details: {
        field: 'terms.fields[0]',
        invalid_value: 'colour',
        known_values: expect.arrayContaining(['severity']),
      },
    });
  });

  test('queries are validated, and completed from the fields and the data', async () => {
    const api = server.as();
    expect(await api.call(validateAlertSearch, { body: { query: 'severity:high' } })).toMatchObject(
      { valid: false, warning_code: 'TYPE_ERROR' },
    );
    const termsFor = async (query) =>
      (await api.call(suggestAlertTerms, { query })).suggestions.map(({ term }) => term);
    expect(await termsFor({ query: 'sever' })).toEqual(['severity']);
    expect(await termsFor({ 'suggest.q': 'report_name:recov' })).toEqual([
      'report_name:"Recovery disabled"',
    ]);
    expect(await termsFor({ 'suggest.q': 'process_name:vssa' })).toEqual([
      'process_name:vssadmin.exe',
    ]);
  });

  test("one organisation's alert does not exist in another", async () => {
    const [{ id }] = (await search({ rows: 1 })).results;
    await expect(
      server.as('outsider').call(getAlert, { params: { alert_id: id } }),
    ).rejects.toMatchObject({ status: 404 });
  });
});

describe('the workflow', () => {
  test('records who changed what, and leaves the backend time alone', async () => {
    const [before] = (await search({ criteria: { severity: 10 } })).results;
    const job = await change({
      criteria: { id: [before.id] },
      status: 'closed',
      closure_reason: 'RESOLVED',
      determination: 'TRUE_POSITIVE',
      note: ' Contained ',
    });
    expect(job).toMatchObject({
      status: 'COMPLETED',
      progress: { num_total: 1, num_completed: 1, message: 'FINISHED' },
    });

    expect(await read(before.id)).toMatchObject({
      workflow: {
        status: 'CLOSED',
        closure_reason: 'RESOLVED',
        changed_by_type: 'API',
        changed_by: job.connector_id,
      },
      user_update_timestamp: toIso(server.clock.now()),
      backend_update_timestamp: before.backend_update_timestamp,
    });
    const { history } = await server
      .as()
      .call(getAlertHistory, { params: { alert_id: before.id } });
    expect(history).toMatchObject([
      { workflow: { changed_by: 'ALERT_CREATION' } },
      { workflow: { status: 'CLOSED' } },
      { determination: { value: 'TRUE_POSITIVE' } },
      { note: { note: 'Contained' } },
    ]);

    await change({ criteria: { id: [before.id] }, status: 'OPEN' });
    expect(await read(before.id)).toMatchObject({
      workflow: { closure_reason: 'NO_REASON' },
      determination: { value: 'TRUE_POSITIVE' },
    });
  });

  test('all matching but three changes exactly those counted, even if more arrive', async () => {
    const criteria = { workflow_status: ['OPEN'] };
    const shown = await search({ criteria });
    const spared = shown.results.slice(0, 3).map(({ id }) => id);
    server.clock.advance(1);
    const late = await server
      .as()
      .call(watchQuery, { body: { name: 'Late', query: 'process_name:whoami.exe', severity: 5 } });
    const { result } = await server.finishJob(late.job_id);

    const body = {
      criteria,
      exclusions: { id: spared },
      status: 'CLOSED',
      expected_count: shown.num_found - 3,
    };
    await expect(request(body)).rejects.toMatchObject({ status: 409, code: 'SELECTION_CHANGED' });
    const job = await change({ ...body, time_range: shown.time_range });
    expect(job.progress.num_completed).toBe(shown.num_found - 3);
    expect((await search({ criteria })).num_found).toBe(3 + result.alerts);
    expect(result.alerts).toBeGreaterThan(0);
  });

  test.each([
    ['no filter', { status: 'CLOSED' }],
    ['an empty id list', { criteria: { id: [] }, time_range: { range: '-2w' }, status: 'CLOSED' }],
    ['a misspelt filter', { criteria: { alert_id: ['x'] }, status: 'CLOSED' }],
    ['no change', { criteria: { id: ['x'] } }],
    ['an unknown status', { criteria: { id: ['x'] }, status: 'DONE' }],
  ])('refuses a request with %s', async (_, body) => {
    await expect(request(body)).rejects.toMatchObject({ status: 400 });
  });

  test('a job is for its creator alone', async () => {
    const { id } = await change({ criteria: { id: ['unknown'] }, status: 'OPEN' });
    await expect(
      server.as('analyst').call(getJob, { params: { job_id: id } }),
    ).rejects.toMatchObject({ status: 404 });
  });

  test('a job that had not run when the server stopped runs at the next start', async () => {
    const [{ id }] = (await search({ criteria: { workflow_status: ['CLOSED'] } })).results;
    await server.backend.jobs.stop();
    const { request_id } = await request({ criteria: { id: [id] }, status: 'IN_PROGRESS' });
    expect((await server.finishJob(request_id)).status).toBe('CREATED');
    await server.restart();
    expect((await server.finishJob(request_id)).status).toBe('COMPLETED');
    expect((await read(id)).workflow.status).toBe('IN_PROGRESS');
  });

  test('an alert named by id is changed however old it is', async () => {
    const [{ id }] = (await search({ rows: 1 })).results;
    server.clock.advance(30 * DAY);
    expect((await search({})).num_found).toBe(0);
    expect((await change({ criteria: { id: [id] }, status: 'OPEN' })).progress.num_completed).toBe(
      1,
    );
  });
});
