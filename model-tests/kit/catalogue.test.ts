import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { StateMachine } from 'xstate';
import { catalogue, findEntry } from '../../machines/catalogue';
import { KIT_CHARTS } from '../../machines/kit/chart-meta';
import { NAMED_FLOWS } from '../../machines/kit/samples';
import { describeChart, metaOf } from '../../machines/visualiser/chart';
import { filesUnder, findModels, importFile, PROJECT_ROOT } from './find-models';
import { findFaults } from './structure';
import { coverageOf } from './verify';

const models = await findModels();
const SOURCE = /(?<!\.test)\.tsx?$/;

function filesMatching(folder, pattern) {
  return filesUnder(folder, SOURCE).filter((file) =>
    pattern.test(readFileSync(join(PROJECT_ROOT, folder, file), 'utf8')),
  );
}

test('the catalogue holds exactly the machines that the source exports, under their own files', async () => {
  const exported = [];
  for (const source of filesUnder('machines', SOURCE)) {
    const machines = Object.values(await importFile(`machines/${source}`)).filter(
      (value) => value instanceof StateMachine,
    );
    exported.push(...machines.map(({ id }) => `${id} in ${source}`));
  }
  expect(catalogue.map(({ machine, source }) => `${machine.id} in ${source}`).toSorted()).toEqual(
    exported.toSorted(),
  );
  expect(new Set(catalogue.map(({ machine }) => machine.id)).size).toBe(catalogue.length);
});

test('no machine is built anywhere else, or kept unexported', () => {
  const builders = new Set([
    ...catalogue.map(({ source }) => source),
    ...Object.keys(KIT_CHARTS).map((chart) => `kit/${chart}.machine.ts`),
  ]);
  const building = /\bcreate(Machine|Poll|Resource|Watch|Form|Search|BulkAction|QueryBar)(<.*>)?\(/;
  expect(filesMatching('machines', building).filter((file) => !builders.has(file))).toEqual([]);
  expect(filesMatching('machines', /^const \w+ = (setup|create(?!Channel)\w+)\b/m)).toEqual([]);
  expect(filesMatching('ui', building)).toEqual([]);
});

test('every kit chart has an instance, and every named flow and invoked machine is catalogued', () => {
  const charts = new Set(catalogue.flatMap(({ machine }) => metaOf(machine).chart ?? []));
  expect(charts).toEqual(new Set(Object.keys(KIT_CHARTS)));
  const invoked = catalogue
    .flatMap(({ machine }) => describeChart(machine).states)
    .flatMap(({ invocations }) => invocations.flatMap(({ machineId }) => machineId ?? []));
  expect([...NAMED_FLOWS, ...invoked].filter((id) => !findEntry(id))).toEqual([]);
});

test('no view sends a request, sets a timer or keeps a flow of its own', () => {
  const flows =
    /\bapi\.call\(|\b(setTimeout|setInterval|useReducer|createActor)\(|(?<![.\w])fetch\(/;
  expect(filesMatching('ui', flows)).toEqual(['shell/browser-services.ts']);
});

describe.each(catalogue.map(({ machine }) => [machine.id, machine]))('%s', (_, machine) => {
  test('is fully named, with no unreachable state and no dead end', () => {
    expect(findFaults(machine)).toEqual([]);
  });

  test('has one model, with invariants, an effect for each action and a length for each delay', () => {
    const own = models.filter((model) => model.machine === machine);
    expect(own).toHaveLength(1);
    const [{ invariants, effects, delays = {} }] = own;
    expect(Object.keys(invariants)).not.toHaveLength(0);
    expect(Object.keys(effects).toSorted()).toEqual(
      Object.keys(machine.implementations.actions).toSorted(),
    );
    expect(Object.keys(delays).toSorted()).toEqual(
      Object.keys(machine.implementations.delays).toSorted(),
    );
  });

  test('has paths through all of its states and transitions', async () => {
    const { states, transitions } = await coverageOf(
      models.find((model) => model.machine === machine),
    );
    expect([states.covered, transitions.covered]).toEqual([states.total, transitions.total]);
  });
});

test('the generated paths cover every state and transition', async () => {
  const verdicts = [];
  for (const model of models) verdicts.push(await coverageOf(model));
  const sum = (read) => verdicts.reduce((total, verdict) => total + read(verdict), 0);
  const share = (kind) => {
    const [covered, total] = [
      sum((verdict) => verdict[kind].covered),
      sum((verdict) => verdict[kind].total),
    ];
    expect(covered).toBe(total);
    return `${covered}/${total} ${kind} (${Math.floor((covered / total) * 100)}%)`;
  };
  const paths = sum((verdict) => verdict.paths);
  process.stdout.write(
    `\nModels: ${models.length} machines, ${paths} paths, ${share('states')}, ${share('transitions')}\n\n`,
  );
});
