// The usual ways in which real children come to send their events.
import { ok } from 'node:assert/strict';
import type { Route } from '../../api/kit/route';
import type { PollOutcome } from '../../machines/kit/poll.machine';
import { SERVER_ERROR } from '../../machines/kit/samples';
import type { Topic } from '../../machines/kit/services';
import type { Cause } from './model';
import type { Stage } from './stage';

const LONGEST_WAIT_MS = 10 * 60_000;
const MOST_TRIES = 1000;

/** For an actor that makes one request. `toAnswer` turns its output back into the server's answer. */
export function request(route: Route, toAnswer = (output: unknown): unknown => output): Cause {
  return (stage, event) =>
    'error' in event
      ? stage.refuse(route, event.error)
      : stage.answer(route, toAnswer(event.output));
}

/** For a poll of a route: plays the server until the poll ends as the sample says. */
export function polling(route: Route): Cause {
  return async (stage, { type, output }) => {
    const { ending, answer } = output as PollOutcome<unknown>;
    const heardBefore = stage.eventsReceived.length;
    for (let tries = 0; !stage.eventsReceived.includes(type, heardBefore); tries++) {
      ok(tries < MOST_TRIES && (tries === 0 || ending === 'timedOut'), 'The poll did not end.');
      await untilAsked(stage, route);
      await (ending === 'failed' ? stage.refuse(route, SERVER_ERROR) : stage.answer(route, answer));
    }
  };
}

/** For a poll's report of an answer that does not end it. */
export function progress(
  route: Route,
  toAnswer: (event: Record<string, unknown>) => unknown,
): Cause {
  return async (stage, event) => {
    await untilAsked(stage, route);
    await stage.answer(route, toAnswer(event));
  };
}

export function changeTo(topic: Topic): Cause {
  return ({ sandbox }) => sandbox.services.changes.send(topic);
}

async function untilAsked(stage: Stage, route: Route): Promise<void> {
  if (stage.pending(route).length > 0) return;
  stage.clock.increment(LONGEST_WAIT_MS);
  await stage.settle();
}
