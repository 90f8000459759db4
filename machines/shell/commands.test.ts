import { expect, test } from 'vitest';
import { offersFor } from './commands';

const hunter = {
  permissions: ['org.alerts:READ', 'org.search.events:READ', 'device:READ'],
  entitlements: ['threat-hunter'],
  flags: [],
};
const commands = [
  { label: 'Live query', section: 'Respond' },
  { label: 'Query history', section: 'Respond' },
  { label: 'Users', section: 'Settings' },
];

const offered = (text, rights = hunter) =>
  offersFor({ text, commands, rights, devices: [] }).map((offer) => offer.label ?? offer.kind);

test.each([
  ['', ['Live query', 'Query history', 'Users']],
  [' QUERY ', ['Query history', 'Live query', 'searchProcesses', 'searchAlerts']],
  ['settings us', ['Users', 'searchProcesses', 'searchAlerts']],
  ['A'.repeat(64), ['binary', 'hashRuns']],
  ['a'.repeat(32), ['hashRuns']],
  ['0a1b2c3d-0000-4000-8000-0123456789ab', ['alert']],
])('%j offers %j', (text, expected) => {
  expect(offered(text)).toEqual(expected);
});

test('nothing is offered that leads to a closed page', () => {
  expect(offered('x', { ...hunter, entitlements: [] })).toEqual(['searchAlerts']);
  expect(offered('a'.repeat(64), { ...hunter, permissions: [] })).toEqual([]);
});
