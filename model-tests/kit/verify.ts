import { deepEqual } from 'node:assert/strict';
import type { AnyStateMachine } from 'xstate';
import { findEntry } from '../../machines/catalogue';
import { describeChart } from '../../machines/visualiser/chart';
import { generatePaths, type GeneratedPath } from '../../machines/visualiser/paths';
import type { Subject } from '../../machines/visualiser/stepping';
import type { Model } from './model';
import { replay } from './replay';

export interface CoveredPath extends GeneratedPath {
  covered: ReadonlySet<string>;
}

export interface Verdict {
  paths: CoveredPath[];
  states: { covered: number; total: number };
  transitions: { covered: number; total: number };
}

export function subjectOf(machine: AnyStateMachine): Subject {
  const entry = findEntry(machine.id);
  if (!entry) throw new Error(`${machine.id} is not in the catalogue.`);
  return { machine, samples: entry.samples };
}

/** Generates the paths, and learns what each covers by replaying it with stand-in children. */
export async function coverPaths(subject: Subject, model: Model): Promise<CoveredPath[]> {
  const paths: CoveredPath[] = [];
  for (const path of generatePaths(subject)) {
    const { covered } = await replay(subject, model, path, 'stand-ins');
    paths.push({ ...path, covered });
  }
  return paths;
}

export type Coverage = Omit<Verdict, 'paths'> & { paths: number };

const coverages = new Map<Model, Promise<Coverage>>();

/** Verifies a model once in a test run, though its area's tests and the catalogue's both ask. */
export function coverageOf(model: Model): Promise<Coverage> {
  const coverage =
    coverages.get(model) ??
    verify(model).then((verdict) => ({ ...verdict, paths: verdict.paths.length }));
  coverages.set(model, coverage);
  return coverage;
}

/**
 * Generates every path from the machine, replays each with stand-in children and with the real
 * ones, and throws unless all pass and together cover the whole chart.
 */
export async function verify(model: Model, machine = model.machine): Promise<Verdict> {
  const subject = subjectOf(machine);
  const paths = await coverPaths(subject, model);

  const { states, transitions } = describeChart(machine);
  const covered = new Set(paths.flatMap((path) => [...path.covered]));
  const uncovered = [...states, ...transitions]
    .map(({ id }) => id)
    .filter((id) => !covered.has(id));
  deepEqual(uncovered, [], `No path of ${machine.id} covers: ${uncovered.join('; ')}`);

  if (Object.keys(machine.implementations.actors).length > 0) {
    for (const path of paths) await replay(subject, model, path, 'real children');
  }
  const tally = (parts: { id: string }[]): Verdict['states'] => ({
    covered: parts.filter(({ id }) => covered.has(id)).length,
    total: parts.length,
  });
  return { paths, states: tally(states), transitions: tally(transitions) };
}
