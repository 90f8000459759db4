import { equal, deepEqual, ok } from 'node:assert/strict';
import { nameOf, type SampleEvent } from '../../machines/kit/samples';
import type { Effects } from '../../machines/kit/sandbox';
import { describeTrigger } from '../../machines/visualiser/chart';
import { keyOf, type GeneratedPath } from '../../machines/visualiser/paths';
import { scriptAddress, type Script, type Subject } from '../../machines/visualiser/stepping';
import type { Check, Model, Step } from './model';
import { Stage, type Children } from './stage';

const VISUALISER = 'http://127.0.0.1:4780';

export interface Replayed {
  /** The states and transitions that the path covered. */
  covered: ReadonlySet<string>;
  actionsRun: readonly string[];
}

/** Walks a running machine along a generated path, checking the model at every step. */
export async function replay(
  subject: Subject,
  model: Model,
  path: GeneratedPath,
  children: Children,
): Promise<Replayed> {
  const stage = new Stage(subject, path.start, children);
  let position = 0;
  try {
    for (const [index, { event, state }] of path.expected.entries()) {
      position = index;
      const actionsBefore = index === 0 ? 0 : stage.actionsRun.length;
      const step = await takeStep(stage, path.start, event, () =>
        index === 0 ? stage.actor.start() : bringAbout(stage, model, path.start, event, children),
      );
      deepEqual(step.after.value, state.value, 'The machine left the generated path.');
      runChecks('invariant', model.invariants, step, stage);

      if (children === 'real children') {
        runChecks('wiring', model.wiring ?? {}, step, stage);
        continue;
      }
      equal(
        keyOf(subject, step.after),
        keyOf(subject, state),
        "The samples' key leaves out something that matters.",
      );
      const ran = stage.actionsRun.slice(actionsBefore);
      const effects = Object.entries(model.effects).filter(([action]) => ran.includes(action));
      runChecks('effect of', Object.fromEntries(effects), step, stage);
    }
    stage.actor.stop();
    await stage.settle();
    if (children === 'real children') await model.afterStop?.(stage);
  } catch (cause) {
    stage.actor.stop();
    throw pathFailure(subject.machine.id, path, position, `with ${children}`, cause);
  }
  return stage;
}

/** Names the step that failed, and gives the address that plays the path up to it. */
export function pathFailure(
  machineId: string,
  script: Script,
  position: number,
  setting: string,
  cause: unknown,
): Error {
  const steps = [`start: ${script.start}`, ...script.steps].map(
    (name, index) => `  ${index === position ? '✗' : ' '} ${index}. ${name}`,
  );
  const address =
    VISUALISER + scriptAddress(machineId, { ...script, steps: script.steps.slice(0, position) });
  const reason = cause instanceof Error ? cause.message : String(cause);
  return new Error(
    [`${machineId}, ${setting}: ${reason}`, ...steps, `Play it: ${address}`].join('\n'),
    { cause },
  );
}

async function takeStep(
  stage: Stage,
  start: string,
  event: SampleEvent,
  act: () => unknown,
): Promise<Step> {
  const { effects, services } = stage.sandbox;
  const earlier = new Map(
    Object.entries(effects).map(([kind, list]: [string, unknown[]]) => [kind, list.length]),
  );
  const before = stage.snapshot;
  await act();
  await stage.settle();
  const since = <Kind extends keyof Effects>(kind: Kind): Effects[Kind] =>
    effects[kind].slice(earlier.get(kind)) as Effects[Kind];
  const did: Effects = {
    calls: since('calls'),
    notifications: since('notifications'),
    changes: since('changes'),
    savedFiles: since('savedFiles'),
    navigations: since('navigations'),
    callbacks: since('callbacks'),
  };
  const sent: Step['sent'] = (route) =>
    did.calls.filter((call) => call.route === route).map(({ request }) => request);
  return { start, event: { ...event }, before, after: stage.snapshot, did, services, sent };
}

async function bringAbout(
  stage: Stage,
  model: Model,
  start: string,
  event: SampleEvent,
  children: Children,
): Promise<void> {
  const heardBefore = stage.eventsReceived.length;
  const wasHeard = (): boolean => stage.eventsReceived.includes(event.type, heardBefore);
  const { kind, name } = describeTrigger(model.machine, event.type);
  const cause = children === 'real children' ? model.causes?.[name] : undefined;

  if (kind === 'after') {
    const delay = model.delays?.[name]?.(stage.snapshot, start);
    ok(delay !== undefined, `The model does not say how long ${name} is.`);
    stage.clock.increment(Math.ceil(delay) - 1);
    ok(!wasHeard(), `${name} is shorter than ${delay} ms.`);
    stage.clock.increment(1);
    ok(wasHeard(), `${name} is longer than ${delay} ms.`);
  } else if (cause) {
    await cause(stage, { ...event });
  } else if (kind === 'event') {
    stage.actor.send(event);
  } else {
    const standIn = stage.standIns.get(name);
    ok(standIn, `${name} is not running, or the model gives it no cause.`);
    if (kind === 'done') standIn.resolve(event.output);
    else standIn.reject(event.error);
  }
  await stage.settle();
  ok(wasHeard(), `The machine never received ${nameOf(event)}.`);
}

function runChecks(
  kind: string,
  checks: Record<string, Check<Step['after']>>,
  step: Step,
  stage: Stage,
): void {
  for (const [name, check] of Object.entries(checks)) {
    try {
      check(step, stage);
    } catch (cause) {
      throw new Error(`${kind} "${name}" failed. ${cause instanceof Error ? cause.message : ''}`, {
        cause,
      });
    }
  }
}
