import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { activeSession } from './catalogue';
import { planCompletion } from './completion';
import { planLine, VERBS } from './verbs';

const windows = { session: activeSession, directory: 'c:\\users' };
const linux = {
  session: { ...activeSession, device_os: 'LINUX', supported_commands: ['kill'] },
  directory: '/etc',
};

const requestsOf = (line, place = windows) =>
  planLine(line, place)
    .steps.filter(({ kind }) => kind === 'command')
    .map((step) => step.request({}));

describe('a line', () => {
  test.each([
    ['dir', { name: 'directory list', path: 'c:\\users\\' }],
    ['ls ..\\..\\..\\*.log', { name: 'directory list', path: 'c:\\*.log' }],
    ['del "My Files/a b.txt"', { name: 'delete file', path: 'c:\\users\\My Files\\a b.txt' }],
    ['KILL 42', { name: 'kill', pid: 42 }],
    ['memdump -w d:\\all.dmp', { name: 'memdump', path: 'd:\\all.dmp' }],
    ['reg set "HKLM\\A b" reg_sz two words', { path: 'HKLM\\A b', value_data: 'two words' }],
  ])('%s sends its command', (line, request) => {
    expect(requestsOf(line)).toMatchObject([request]);
  });

  test('execfg fetches the output and removes it', () => {
    expect(requestsOf('execfg ls -l', linux)).toMatchObject([
      { name: 'create process', path: 'ls -l', wait: true, working_directory: '/etc' },
      { name: 'get file' },
      { name: 'delete file' },
    ]);
  });

  test.each(['kill', 'kill all', 'delete', 'reg frob HKLM', 'reg set HKLM\\A nothing 1'])(
    '%s shows its usage, and sends nothing',
    (line) => {
      expect(planLine(line, windows)).toMatchObject({
        steps: [],
        change: { adds: [{ kind: 'usage' }] },
      });
    },
  );

  test('reg is unknown where there is no registry', () => {
    expect(planLine('reg list HKLM', linux).change.adds).toEqual([
      { kind: 'unknown', word: 'reg' },
    ]);
  });
});

describe('completion', () => {
  test('extends a verb as far as the choices agree', () => {
    expect(planCompletion('ki', windows).change).toEqual({ draft: 'kill ', adds: [] });
    expect(planCompletion('ex', windows).change).toMatchObject({
      draft: 'exec',
      adds: [{ kind: 'text' }],
    });
  });

  test("completes a path from the device's listing", () => {
    const [step] = planCompletion('cd public\\DO', windows).steps;
    expect(step.request({}).path).toBe('c:\\users\\public\\');
    const files = ['..', 'documents', 'music'].map((filename) => ({
      filename,
      attributes: ['DIRECTORY'],
    }));
    expect(step.show({ files }).draft).toBe('cd public\\documents\\');
  });
});

test('any line has an effect, names only absolute paths, and is never shortened by completion', () => {
  const piece = fc.oneof(
    fc.constantFrom(...'" \\ / .. * c: -w set reg_dword __proto__ 42'.split(' '), ' ', ' ', '\t'),
    fc.string({ unit: 'binary', maxLength: 3 }),
  );
  const verb = fc.constantFrom(...VERBS, 'constructor', '""');
  const line = fc.tuple(verb, fc.string({ unit: piece })).map((parts) => parts.join(' '));
  const property = fc.property(line, fc.constantFrom(windows, linux), (text, place) => {
    const { steps, change } = planLine(text, place);
    expect(steps.length + Object.keys(change).length).toBeGreaterThan(0);

    const requests = steps.flatMap((step) => step.request?.('id', 'a.txt') ?? []);
    const onFiles = requests.filter(({ name }) => /file|directory|memdump/.test(name));
    for (const { path } of onFiles) expect(path).toMatch(/^(?:[a-z]:\\|\/)/);

    const completion = planCompletion(text, place);
    const files = [{ filename: 'a"b', attributes: ['DIRECTORY'] }];
    const { draft } = completion.steps[0]?.show({ files }) ?? completion.change;
    expect(draft.length).toBeGreaterThanOrEqual(text.length);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
