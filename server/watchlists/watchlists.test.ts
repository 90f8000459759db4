import { describe, expect, test } from 'vitest';
import { searchAlerts } from '../../api/alerts/alerts';
import { downloadJobFile } from '../../api/jobs/jobs';
import { DAY, toIso } from '../../api/kit/time-range';
import { getAttackCoverage } from '../../api/watchlists/coverage';
import {
  createFeed,
  deleteFeed,
  getFeed,
  listFeedReports,
  listFeeds,
  replaceFeedReports,
  translateQuery,
} from '../../api/watchlists/feeds';
import {
  countWatchlistHits,
  evaluateWatchlist,
  getReportHits,
  startReportHits,
} from '../../api/watchlists/hits';
import { indicatorQuery } from '../../api/watchlists/indicator-query';
import {
  exportFeedReports,
  searchFeedReports,
  searchWatchlistReports,
} from '../../api/watchlists/report-search';
import {
  createReport,
  deleteReport,
  getReport,
  removeIndicator,
  updateReport,
} from '../../api/watchlists/reports';
import {
  findIgnores,
  getIndicatorIgnored,
  ignoreIndicator,
  ignoreReport,
  setCustomSeverity,
  unignoreReport,
} from '../../api/watchlists/tuning';
import {
  createWatchlist,
  downloadReports,
  getWatchlist,
  removeReports,
  startAlerting,
  stopAlerting,
  stopTagging,
  updateWatchlist,
} from '../../api/watchlists/watchlists';
import { sharedBackend } from '../app/test-backend';
import { arrive } from './test-arrivals';

const server = sharedBackend();

const call = (route, request = {}) => server.as().call(route, request);
const named = (process_name, more = {}) => ({ process_name, ...more });
const query = (text, id) => ({ id, match_type: 'query', values: [text] });
const draftOf = (...iocs_v2) => ({ title: 'A report', severity: 5, iocs_v2 });
const alertsOf = async (report_id) =>
  (await call(searchAlerts, { body: { criteria: { report_id: [report_id] } } })).results;
const guidsOf = async (report_id) =>
  (await alertsOf(report_id)).map(({ process_guid }) => process_guid);

async function watch(draft, flags = {}) {
  const report = await call(createReport, { body: draft });
  const body = { name: 'A list', alerts_enabled: true, report_ids: [report.id], ...flags };
  const { id: watchlist_id } = await call(createWatchlist, { body });
  return { report, watchlist_id, report_id: report.id };
}

async function hitsOf(process_guid) {
  return (
    await call(getReportHits, { params: await call(startReportHits, { body: { process_guid } }) })
  ).results;
}

describe('an IOC', () => {
  test.each([
    [
      'equality',
      'netconn_domain',
      'bad.example',
      { netconn_domain: ['ok.example', 'BAD.example'] },
      { netconn_domain: ['not.bad.example'] },
      'BAD.example',
    ],
    [
      'equality',
      'process_name',
      'one.exe',
      named('c:\\one.exe'),
      named('c:\\someone.exe'),
      'c:\\one.exe',
    ],
    [
      'equality',
      'netconn_ipv4',
      '192.0.2.0/30',
      { netconn_remote_ipv4: ['192.0.2.3'] },
      { netconn_remote_ipv4: ['192.0.2.4'] },
      '192.0.2.3',
    ],
    [
      'equality',
      'netconn_ipv6',
      `20010DB8${'0'.repeat(23)}1`,
      { netconn_remote_ipv6: ['2001:db8::1'] },
      { netconn_remote_ipv6: ['2001:db8::2'] },
      '2001:db8::1',
    ],
    [
      'equality',
      'process_hash',
      'A'.repeat(32),
      { process_hash: ['a'.repeat(32)] },
      { process_hash: ['b'.repeat(32)] },
      'a'.repeat(32),
    ],
    [
      'regex',
      'process_cmdline',
      'run /x \\d+',
      { process_cmdline: ['RUN /x 12'] },
      { process_cmdline: ['run /x 12 more'] },
      'RUN /x 12',
    ],
  ])(
    'by %s on %s hits, misses narrowly, and agrees with its search',
    async (match_type, field, value, hit, miss, ioc_hit) => {
      const { report } = await watch(draftOf({ match_type, field, values: [value] }));
      const [process_guid] = await arrive(server, hit, miss);
      expect(await alertsOf(report.id)).toMatchObject([
        { process_guid, ioc_field: field, ioc_hit },
      ]);
      expect((await server.findProcesses(indicatorQuery(report.iocs_v2[0]))).results).toMatchObject(
        [{ process_guid }],
      );
    },
  );

  test.each([
    [query('process_name:a AND nope:b'), 'IOC 2, character 20: nope is not a field'],
    [{ match_type: 'query', values: ['a', 'b'] }, 'IOC 2: A query IOC has exactly one value'],
    [{ match_type: 'equality', values: ['a'] }, 'IOC 2: It needs a field'],
    [
      { match_type: 'equality', field: 'process_hash', values: ['a'.repeat(64), 'abc'] },
      'IOC 2, value 2: abc is not an MD5',
    ],
    [
      { match_type: 'equality', field: 'netconn_ipv4', values: ['300.1.1.1'] },
      'IOC 2, value 1: 300.1.1.1 is not an address',
    ],
    [
      { match_type: 'regex', field: 'process_name', values: ['(a'] },
      'IOC 2, value 1: This regular expression is malformed',
    ],
  ])('that is invalid names its place: %j', async (ioc, message) => {
    await expect(call(createReport, { body: draftOf(query('x'), ioc) })).rejects.toMatchObject({
      message: expect.stringContaining(message),
      details: { field: 'iocs_v2[1]' },
    });
  });

  test('in the older form is converted', async () => {
    const iocs = {
      dns: ['old.example'],
      md5: null,
      query: ['process_name:a', { search_query: 'process_name:b' }],
    };
    const { iocs_v2 } = await call(createReport, { body: { title: 'Old', severity: '3', iocs } });
    expect(iocs_v2.map(indicatorQuery)).toEqual([
      'netconn_domain.raw:old.example',
      'process_name:a',
      'process_name:b',
    ]);
  });
});

describe('evaluation', () => {
  test('one process and one report alert once, whatever matches and however often it runs', async () => {
    const [stored] = await arrive(server, named('twice.exe'));
    const { watchlist_id, report_id } = await watch(
      draftOf(query('process_name:twice.exe'), query('process_name:twi*')),
    );
    await call(createWatchlist, {
      body: { name: 'Second', alerts_enabled: true, report_ids: [report_id] },
    });
    const [arrived] = await arrive(server, named('twice.exe'));
    expect(await alertsOf(report_id)).toMatchObject([
      { process_guid: arrived, watchlists: [{ name: 'A list' }, { name: 'Second' }] },
    ]);

    const evaluate = async () =>
      (
        await server.finishJob(
          (await call(evaluateWatchlist, { body: { watchlist_id, report_id } })).job_id,
        )
      ).result;
    expect([await evaluate(), await evaluate()]).toEqual([
      { hits: 2, alerts: 1 },
      { hits: 2, alerts: 0 },
    ]);
    expect((await guidsOf(report_id)).toSorted()).toEqual([stored, arrived].toSorted());
  });

  test('an ignored report or IOC does not run, and a custom severity applies', async () => {
    const { report_id } = await watch(
      draftOf(query('process_name:first.exe', 'one'), query('process_name:second.exe')),
    );
    await call(ignoreReport, { params: { report_id } });
    await arrive(server, named('first.exe'), named('second.exe'));
    expect(await guidsOf(report_id)).toEqual([]);

    await call(unignoreReport, { params: { report_id } });
    await call(ignoreIndicator, { params: { report_id, ioc_id: 'one' } });
    await call(setCustomSeverity, { params: { report_id }, body: { severity: 9 } });
    await arrive(server, named('first.exe'), named('second.exe'));
    expect(await alertsOf(report_id)).toMatchObject([{ process_name: 'second.exe', severity: 9 }]);
    expect(
      (await call(findIgnores, { body: { report_ids: [report_id, 'unknown'] } })).results,
    ).toEqual([
      { report_id, ignore: false },
      { report_id, ioc_id: 'one', ignore: true },
    ]);
  });

  test('tagging alone records hits for three days, and a disabled watchlist does nothing', async () => {
    const { watchlist_id, report_id } = await watch(draftOf(query('process_name:quiet.exe')));
    const params = { watchlist_id };
    const aged = (ms) => named('quiet.exe', { device_timestamp: toIso(server.clock.now() - ms) });
    await call(stopAlerting, { params });
    const [tagged] = await arrive(server, aged(3 * DAY), aged(3 * DAY + 1));
    expect(await hitsOf(tagged)).toEqual([
      { watchlist_id, watchlist_name: 'A list', report_id, report_name: 'A report', severity: 5 },
    ]);
    expect((await call(countWatchlistHits)).results).toContainEqual({ watchlist_id, hits: 1 });
    expect(
      (await call(searchWatchlistReports, { params, body: { query: 'quiet' } })).results,
    ).toMatchObject([{ hits: 1 }]);

    await call(stopTagging, { params });
    const [unseen] = await arrive(server, aged(0));
    expect([await hitsOf(unseen), await guidsOf(report_id)]).toEqual([[], []]);
    await expect(call(evaluateWatchlist, { body: params })).rejects.toMatchObject({
      code: 'WATCHLIST_DISABLED',
    });
  });

  test('classification calls a threat anomalous until a third device has it, and never an import', async () => {
    const { report_id } = await watch(draftOf(query('process_name:rare.exe')), {
      alert_classification_enabled: true,
    });
    const verdicts = [];
    for (const row of [
      { device_id: 1 },
      { device_id: 9, data_origin: 'IMPORTED' },
      { device_id: 2 },
      { device_id: 3 },
    ]) {
      const [guid] = await arrive(server, named('rare.exe', row));
      verdicts.push(
        (await alertsOf(report_id)).find(({ process_guid }) => process_guid === guid)
          .ml_classification_final_verdict,
      );
    }
    expect(verdicts).toEqual(['ANOMALOUS', 'NOT_CLASSIFIED', 'ANOMALOUS', 'NOT_ANOMALOUS']);
  });

  test('the matrix tells running reports from idle ones, and counts what fired', async () => {
    const { report_id } = await watch({
      ...draftOf(query('process_name:clip.exe')),
      tags: ['T1115', 't1056.001'],
    });
    await arrive(server, named('clip.exe'));
    const coverage = async () =>
      (await call(getAttackCoverage)).results.find(({ id }) => id === 'T1056');
    expect(await coverage()).toMatchObject({ active_reports: 1, idle_reports: 0, alerts: 1 });
    await call(ignoreReport, { params: { report_id } });
    expect(await coverage()).toMatchObject({ active_reports: 0, idle_reports: 1, alerts: 1 });
  });
});

describe('a watchlist', () => {
  test('changes only what it is sent, and refuses to be emptied or to have two sources', async () => {
    const { watchlist_id, report_id } = await watch(draftOf(query('x')));
    const update = (body) => call(updateWatchlist, { params: { watchlist_id }, body });
    const read = await call(getWatchlist, { params: { watchlist_id } });
    expect(await update({ ...read, name: 'Renamed', description: null })).toEqual({
      ...read,
      name: 'Renamed',
    });
    for (const body of [
      { report_ids: [] },
      { report_ids: [report_id], classifier: { key: 'feed_id', value: 'ParapetEvasion' } },
    ]) {
      await expect(update(body)).rejects.toMatchObject({ status: 400 });
    }
    await expect(update({ report_ids: ['unknown'] })).rejects.toMatchObject({ status: 404 });
  });

  test('gives up a report, which is deleted once no other has it', async () => {
    const { watchlist_id, report_id } = await watch(draftOf(query('x', 'only')));
    const other = await call(createWatchlist, { body: { name: 'Other', report_ids: [report_id] } });
    const read = () => call(getReport, { params: { report_id }, query: {} });
    await expect(
      call(removeIndicator, { params: { report_id, ioc_id: 'only' } }),
    ).rejects.toMatchObject({ code: 'LAST_IOC' });
    await call(removeReports, { params: { watchlist_id }, body: { report_ids: [report_id] } });
    expect((await read()).id).toBe(report_id);
    await call(deleteReport, { params: { report_id } });
    expect((await call(getWatchlist, { params: { watchlist_id: other.id } })).report_ids).toEqual(
      [],
    );
    await expect(read()).rejects.toMatchObject({ status: 404 });
  });
});

describe('a private feed', () => {
  const feedinfo = {
    name: 'Ours',
    provider_url: 'https://example.com',
    summary: 'Tests',
    category: 'Own',
  };
  const good = { ...draftOf(query('process_name:fed.exe', 'ioc')), id: 'with-hyphen' };

  test('runs through a subscription, and one bad report does not hold up the rest', async () => {
    const { id: feed_id } = await call(createFeed, { body: { feedinfo, reports: [good] } });
    const params = { feed_id };
    await call(createWatchlist, {
      body: {
        name: 'Fed',
        alerts_enabled: true,
        classifier_key: 'feed_id',
        classifier_value: feed_id,
      },
    });
    const reports = [
      { ...good, iocs_v2: [query('process_name:')] },
      { ...draftOf(query('process_name:new.exe')), id: 'new' },
    ];
    expect(await call(replaceFeedReports, { params, body: { reports } })).toMatchObject({
      success: false,
      rejected: [{ index: 0 }],
    });
    await expect(
      call(replaceFeedReports, { params, body: { reports: [reports[0]] } }),
    ).rejects.toMatchObject({ code: 'INVALID_REPORT' });
    expect(await call(listFeedReports, { params, query: { start: 1, rows: 5 } })).toMatchObject({
      num_found: 2,
      results: [{ id: good.id }],
    });

    const guids = await arrive(server, named('fed.exe'), named('new.exe'));
    expect([
      ...(await guidsOf(`${feed_id}-with-hyphen`)),
      ...(await guidsOf(`${feed_id}-new`)),
    ]).toEqual(guids);
    await call(ignoreIndicator, { params: { report_id: 'with-hyphen', ioc_id: 'ioc' } });
    expect(
      await call(getIndicatorIgnored, {
        params: { report_id: `${feed_id}-with-hyphen)`, ioc_id: 'ioc' },
      }),
    ).toEqual({ ignored: true });
    await expect(
      call(updateReport, { params: { report_id: `${feed_id}-new` }, body: good }),
    ).rejects.toMatchObject({ code: 'FEED_REPORT' });

    await call(deleteFeed, { params });
    expect((await call(listFeeds, { query: {} })).results).toEqual([]);
    await expect(call(deleteFeed, { params: { feed_id: 'ParapetEvasion' } })).rejects.toMatchObject(
      { status: 403 },
    );
  });

  test("accepts a watchlist's download, and may forbid alerts", async () => {
    const { watchlist_id, report } = await watch(draftOf(query('process_name:kept.exe')));
    const { reports } = JSON.parse(
      await (await call(downloadReports, { params: { watchlist_id }, query: {} })).text(),
    );
    const { id: feed_id } = await call(createFeed, {
      body: { feedinfo: { ...feedinfo, alertable: false }, reports },
    });
    expect((await call(getFeed, { params: { feed_id } })).reports).toEqual([report]);
    const { id } = await call(createWatchlist, {
      body: { name: 'Quiet', classifier_value: feed_id },
    });
    await expect(call(startAlerting, { params: { watchlist_id: id } })).rejects.toMatchObject({
      code: 'NOT_ALERTABLE',
    });
  });
});

test('feed search has five facets that agree with its hits, and exports them', async () => {
  const body = {
    query: 'attack_name:lsass',
    rows: 2,
    'facet.field': 'severity,tags,feed_id,feed_category,source_label',
  };
  const { hits, facets } = await call(searchFeedReports, { body });
  expect(hits).toMatchObject({ total: 4, hits: [{ _source: { severity: 10 } }, {}] });
  expect(Object.keys(facets)).toHaveLength(5);
  expect(facets.feed_id).toEqual([
    { id: 'ParapetCredentials', name: 'Credential theft', total: 4 },
  ]);
  const file = await call(downloadJobFile, { params: await call(exportFeedReports, { body }) });
  expect((await file.text()).trim().split('\r\n')).toHaveLength(5);
});

test('a legacy query is translated, outside its quotes', async () => {
  const translate = async (text) => (await call(translateQuery, { body: { query: text } })).query;
  expect(await translate('cmdline:"see hostname:a" -hostname:b')).toBe(
    'process_cmdline:"see hostname:a" -device_name:b',
  );
  expect(await translate('cb.urlver=1&q=domain%3Aa.example')).toBe('netconn_domain:a.example');
  await expect(translate('alliance_score:1')).rejects.toMatchObject({ code: 'INVALID_QUERY' });
});
