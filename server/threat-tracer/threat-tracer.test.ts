import { describe, expect, test } from 'vitest';
import { searchAlerts } from '../../api/alerts/alerts';
import { addAlertNote, deleteAlertNote, getAlertHistory } from '../../api/alerts/notes';
import { addComment, deleteComment, searchActivity } from '../../api/threat-tracer/activity';
import { MAX_NODES, NODE_TYPES, nodeHashOf } from '../../api/threat-tracer/content';
import { EXPLORATIONS_BY_TYPE, searchExplorations } from '../../api/threat-tracer/explorations';
import {
  createGraph,
  deleteGraph,
  extendGraph,
  getGraph,
  mergeGraph,
  searchGraphs,
  updateGraphMetadata,
} from '../../api/threat-tracer/graphs';
import { getNode, searchNodes, suggestEntities } from '../../api/threat-tracer/nodes';
import { organisations } from '../access/organisations';
import { sharedBackend, SMALL_SAMPLE } from '../app/test-backend';

const server = sharedBackend({ sample: SMALL_SAMPLE });

let graphsMade = 0;
const create = (body = {}) =>
  server.as().call(createGraph, { body: { name: `Graph ${++graphsMade}`, ...body } });
const paramsOf = ({ id }) => ({ graph_id: id });
const merge = (graph, ...operations) =>
  server
    .as()
    .call(mergeGraph, { params: paramsOf(graph), body: { version: graph.version, operations } });
const nodeOf = ({ nodes }, label) => Object.values(nodes).find((node) => node.label === label);
const run = ({ node_hash }, exploration) => ({ type: 'RUN_EXPLORATION', node_hash, exploration });
const explore = (graph, label, exploration) => merge(graph, run(nodeOf(graph, label), exploration));
const sentences = ({ nodes, edges }) =>
  Object.values(edges).map(
    ({ source, label, target }) => `${nodes[source].label} ${label} ${nodes[target].label}`,
  );

function addDomain(label) {
  const display_properties = { point: { x: 0, y: 0 } };
  return {
    type: 'ADD_NODE',
    node: { type: 'DOMAIN', entity_id: label, label, display_properties },
  };
}
const hashOfDomain = (entity_id) => nodeHashOf({ type: 'DOMAIN', entity_id });
const link = (from, to) => ({
  type: 'ADD_EDGE',
  edge: { source: hashOfDomain(from), target: hashOfDomain(to), label: 'redirects to' },
});

async function phishingGraph() {
  const query = 'report_name:"Office application started a shell"';
  const [alert] = (await server.as().call(searchAlerts, { body: { query } })).results;
  return { alert, graph: await create({ seed: { type: 'ALERT', entity_id: alert.id } }) };
}

describe('graphs', () => {
  test('start at zoom 1 at the origin, and keep what a change leaves out', async () => {
    const graph = await create({ description: 'Kept' });
    expect(graph).toMatchObject({
      version: 1,
      display_properties: { pan: { x: 0, y: 0 }, zoom: 1 },
    });
    const body = { display_properties: { pan: { x: 5, y: -9 }, zoom: 0.5 }, group_threshold: 3 };
    await server.as().call(updateGraphMetadata, { params: paramsOf(graph), body });
    expect(await server.as().call(getGraph, { params: paramsOf(graph) })).toMatchObject({
      ...body,
      description: 'Kept',
      version: 1,
    });
  });

  test('have unique names, but do not clash with themselves', async () => {
    const [one, other] = [await create({ name: 'Unique' }), await create()];
    const rename = (graph, name) =>
      server.as().call(updateGraphMetadata, { params: paramsOf(graph), body: { name } });
    const taken = { status: 409, code: 'GRAPH_NAME_TAKEN', details: { field: 'name' } };
    await expect(create({ name: ' unique ' })).rejects.toMatchObject(taken);
    await expect(rename(other, 'UNIQUE')).rejects.toMatchObject(taken);
    await rename(one, 'UNIQUE');
    await rename(other, 'Unique too');
    const found = await server
      .as()
      .call(searchGraphs, { body: { criteria: { name: ['unique'] } } });
    expect(found.results).toMatchObject([{ id: one.id, name: 'UNIQUE' }]);
  });

  test('refuse a time frame that ends before it starts', async () => {
    const explorations_time_frame = { start: '2030-01-02', end: '2030-01-01' };
    await expect(create({ explorations_time_frame })).rejects.toMatchObject({ status: 400 });
  });

  test("the sample's are found by what they hold", async () => {
    const { results } = await server.as().call(searchGraphs, { body: { query: 'w3wp.exe' } });
    expect(results).toMatchObject([
      { name: 'Web shell on an application server', device_count: 1 },
    ]);
    const miner = await server.as().call(searchGraphs, { body: { query: 'pool.coins.example' } });
    expect(miner.num_found).toBe(1);
  });

  test('take notes through the alert routes, which go when the graph does', async () => {
    const graph = await create();
    const api = server.as();
    const params = { alert_id: graph.id };
    const note = await api.call(addAlertNote, { params, body: { note: 'First' } });
    const reply = await api.call(addAlertNote, {
      params,
      body: { note: 'Re', parent_id: note.id },
    });
    await api.call(deleteAlertNote, { params: { ...params, note_id: reply.id } });
    expect((await api.call(getAlertHistory, { params })).history).toMatchObject([
      { note: { note: 'First' } },
      { type: 'NOTE_DELETED' },
    ]);
    await api.call(deleteGraph, { params: paramsOf(graph) });
    const gone = { status: 404 };
    await expect(api.call(getGraph, { params: paramsOf(graph) })).rejects.toMatchObject(gone);
    await expect(api.call(getAlertHistory, { params })).rejects.toMatchObject(gone);
  });
});

describe('merges', () => {
  test('take the current version, and give the next', async () => {
    const first = await create();
    const second = await merge(first, addDomain('a.example'), addDomain('b.example'));
    const third = await merge(second, link('a.example', 'b.example'), addDomain('A.example'));
    expect([third.version, third.node_count]).toEqual([3, 2]);
    await expect(merge(second, addDomain('c.example'))).rejects.toMatchObject({
      status: 409,
      code: 'VERSION_CONFLICT',
    });
    const last = await merge(third, { type: 'DELETE_NODE', node_hash: hashOfDomain('a.example') });
    expect(last.edges).toEqual({});
  });

  test('let only one of two at the same version through', async () => {
    const { graph } = await phishingGraph();
    const outcomes = await Promise.allSettled([
      explore(graph, 'powershell.exe', 'CHILDREN'),
      explore(graph, 'powershell.exe', 'FILES'),
    ]);
    expect(outcomes.map(({ status }) => status).toSorted()).toEqual(['fulfilled', 'rejected']);
  });

  test('apply all of their operations or none, and name the one at fault', async () => {
    const graph = await create();
    await expect(
      merge(graph, addDomain('a.example'), link('a.example', 'absent.example')),
    ).rejects.toMatchObject({ code: 'INVALID_OPERATION', details: { field: 'operations[1]' } });
    await expect(merge(graph, addDomain('not a domain'))).rejects.toMatchObject({ status: 400 });
    const node = { node_hash: hashOfDomain('a.example') };
    await expect(merge(graph, addDomain('a.example'), run(node, 'CHILDREN'))).rejects.toMatchObject(
      {
        code: 'INVALID_OPERATION',
      },
    );
    expect(await server.as().call(getGraph, { params: paramsOf(graph) })).toEqual(graph);
  });

  test('stop at the size limit, where an exploration says that it is partial', async () => {
    const { graph } = await phishingGraph();
    const filling = Array.from({ length: MAX_NODES - graph.node_count }, (_, index) =>
      addDomain(`${index}.example`),
    );
    const full = await merge(graph, ...filling);
    await expect(merge(full, addDomain('more.example'))).rejects.toMatchObject({
      code: 'GRAPH_FULL',
    });
    const { exploration_requests } = await explore(full, 'powershell.exe', 'CHILDREN');
    expect(exploration_requests.at(-1)).toMatchObject({ status: 'PARTIAL', num_added: 0 });
  });
});

describe('explorations', () => {
  test('follow an intrusion from one alert to a second device', async () => {
    let { graph, alert } = await phishingGraph();
    for (const exploration of ['PARENT', 'CHILDREN', 'CONNECTIONS', 'FILES'])
      graph = await explore(graph, 'powershell.exe', exploration);
    graph = await explore(graph, 'winword.exe', 'PARENT');
    graph = await explore(graph, '203.0.113.66', 'PROCESSES');
    const server2 = nodeOf(graph, 'upd.exe').caption;
    graph = await explore(graph, server2, 'LOGONS');

    expect(server2).not.toBe(alert.device_name);
    expect(sentences(graph)).toEqual(
      expect.arrayContaining([
        'Office application started a shell raised on powershell.exe',
        `powershell.exe ran on ${alert.device_name}`,
        'outlook.exe started winword.exe',
        'winword.exe started powershell.exe',
        'powershell.exe started syncsvc.exe',
        'powershell.exe modified syncsvc.exe',
        'cdn.invoices.example resolved to 203.0.113.66',
        'upd.exe connected to 203.0.113.66',
        `upd.exe ran on ${server2}`,
        `svc.backup failed to log on to ${server2}`,
        `svc.backup came from ${alert.device_name}`,
      ]),
    );
    const points = Object.values(graph.nodes).map((node) => node.display_properties.point);
    expect(new Set(points.map(({ x, y }) => `${x},${y}`)).size).toBe(graph.node_count);
  });

  test('every one finds something from some node of an intrusion', async () => {
    let { graph } = await phishingGraph();
    graph = await explore(graph, 'powershell.exe', 'CONNECTIONS');
    graph = await explore(graph, 'powershell.exe', 'FILES');
    graph = await explore(graph, '203.0.113.66', 'DEVICES');
    const operations = ['svc.backup'].map((label) => ({
      type: 'ADD_NODE',
      node: { ...addDomain(label).node, type: 'USER', entity_id: `example\\${label}` },
    }));
    graph = await merge(graph, ...operations);
    const [{ id }] = (
      await server.as().call(searchAlerts, { body: { query: 'report_name:"Scheduled task"' } })
    ).results;
    graph = await server.as().call(extendGraph, {
      params: paramsOf(graph),
      body: { seed: { type: 'ALERT', entity_id: id } },
    });
    const fruitful = new Set();
    for (const node of Object.values(graph.nodes)) {
      const all = EXPLORATIONS_BY_TYPE[node.type];
      graph = await merge(graph, ...all.map((exploration) => run(node, exploration)));
      for (const { node_hash, exploration, num_found } of graph.exploration_requests)
        if (node_hash === node.node_hash && num_found > 0)
          fruitful.add(`${node.type} ${exploration}`);
    }
    const offered = await server
      .as()
      .call(searchExplorations, { params: paramsOf(graph), body: {} });
    expect(fruitful).toEqual(
      new Set(offered.results.map(({ type, exploration }) => `${type} ${exploration}`)),
    );
  });

  test('keep to the time frame', async () => {
    const { graph } = await phishingGraph();
    const body = { explorations_time_frame: { range: '-3h' } };
    await server.as().call(updateGraphMetadata, { params: paramsOf(graph), body });
    const { exploration_requests } = await explore(graph, 'powershell.exe', 'CHILDREN');
    expect(exploration_requests.at(-1)).toMatchObject({ status: 'COMPLETED', num_found: 0 });
  });

  test('of a hash reach every device that ran it', async () => {
    const { alert } = await phishingGraph();
    const seed = { type: 'FILE', entity_id: alert.process_sha256.toUpperCase() };
    const graph = await create({ seed });
    const { evidence, label } = await server
      .as()
      .call(getNode, { params: { ...paramsOf(graph), node_hash: nodeHashOf(seed) } });
    expect(label).toBe('powershell.exe');
    expect(graph.device_count).toBeGreaterThan(1);
    expect(graph.device_count).toBe(evidence.device_count);
  });

  test('show no telemetry to an organisation that may not search it', async () => {
    const { graph } = await phishingGraph();
    const { store } = server.backend.world;
    const original = store.records.get(organisations, server.account().org_key);
    await store.transact((records) =>
      records.put(organisations, { ...original, entitlements: [] }),
    );
    const api = server.as();
    const params = { ...paramsOf(graph), node_hash: nodeOf(graph, 'powershell.exe').node_hash };
    const refusal = await explore(graph, 'powershell.exe', 'CHILDREN').catch((error) => error);
    const offered = await api.call(searchExplorations, {
      params,
      body: { criteria: { type: 'process' } },
    });
    const { evidence } = await api.call(getNode, { params });
    const suggested = await api.call(suggestEntities, { body: { type: 'PROCESS' } });
    await store.transact((records) => records.put(organisations, original));

    expect(refusal).toMatchObject({ status: 403, code: 'NO_PERMISSION' });
    expect(offered.results).toEqual([{ type: 'PROCESS', exploration: 'ALERTS' }]);
    expect([evidence, suggested.results]).toEqual([null, []]);
  });
});

describe('nodes', () => {
  test('are searched, and read with their edges and evidence', async () => {
    const { graph, alert } = await phishingGraph();
    const params = paramsOf(graph);
    const body = { query: 'powershell.exe', criteria: { type: ['PROCESS'] } };
    const [{ node_hash }] = (await server.as().call(searchNodes, { params, body })).results;
    const node = await server.as().call(getNode, { params: { ...params, node_hash } });
    expect(node.evidence).toMatchObject({ cmdline: alert.process_cmdline });
    expect(node.edges).toHaveLength(3);
    await expect(
      server.as().call(getNode, { params: { ...params, node_hash: 'constructor' } }),
    ).rejects.toMatchObject({ status: 404 });
  });

  test.each(NODE_TYPES)('of type %s are suggested, and can seed a graph', async (type) => {
    const [first] = (await server.as().call(suggestEntities, { body: { type } })).results;
    const query = first.label.slice(0, 4).toUpperCase();
    const { results } = await server.as().call(suggestEntities, { body: { type, query } });
    expect(results.map(({ label }) => label)).toContain(first.label);
    const { nodes } = await create({ seed: first });
    expect(nodes[nodeHashOf(first)]).toMatchObject({ type, entity_id: first.entity_id });
  });

  test('can be names that were never recorded, but not devices that do not exist', async () => {
    const body = { type: 'ADDRESS', query: '2001:DB8:0:0:0:0:0:1' };
    const { results } = await server.as().call(suggestEntities, { body });
    expect(results).toMatchObject([{ entity_id: '2001:db8::1' }]);
    expect((await create({ seed: results[0] })).node_count).toBe(1);
    await expect(create({ seed: { type: 'DEVICE', entity_id: '987654' } })).rejects.toMatchObject({
      status: 404,
    });
  });
});

test('the activity log says what changed, is searched, and holds comments', async () => {
  let graph = await create();
  const params = paramsOf(graph);
  graph = await merge(graph, addDomain('a.example'), addDomain('b.example'));
  graph = await merge(graph, link('a.example', 'b.example'));
  await merge(graph, { type: 'DELETE_NODE', node_hash: hashOfDomain('b.example') });
  const { id } = await server.as().call(addComment, { params, body: { comment: 'A sinkhole' } });
  const log = async (query) =>
    (await server.as().call(searchActivity, { params, body: { query } })).results.map(
      ({ description }) => description,
    );
  expect(await log('')).toEqual([
    'A sinkhole',
    'Deleted b.example',
    'Connected a.example → b.example (redirects to)',
    'Added a.example, b.example',
    'Created the graph',
  ]);
  expect(await log('sinkhole')).toEqual(['A sinkhole']);

  const junior = await server.withRole('BETA_LEVEL_1_ANALYST');
  const removal = { params, query: { id } };
  await expect(junior.call(deleteComment, removal)).rejects.toMatchObject({ status: 403 });
  await expect(
    server.as().call(deleteComment, { params, query: { id: id - 1 } }),
  ).rejects.toMatchObject({ status: 404 });
  await server.as().call(deleteComment, removal);
  expect(await log('sinkhole OR comment')).toEqual(['Deleted a comment']);
});
