import { ApiError } from '../../api/kit/errors';
import { toIso } from '../../api/kit/time-range';
import {
  advanceClock,
  expireSessions,
  getLabState,
  pauseClock,
  setReadOnly,
  settle,
  type LabState,
} from '../../api/lab/controls';
import type { Caller } from '../kit/http/gatekeeper';
import { handle, type Handler } from '../kit/http/handler';
import { createLimiter } from '../kit/limiter';
import { sessions, shifted } from '../session/sessions';
import type { Lab, LabHost } from './lab';
import { clockSettings, type ClockSetting } from './lab-clock';

/** The clock stops for each task that falls due, but no more often than this in one advance. */
const MOST_STOPS = 100;

export function controlHandlers(lab: Lab, host: LabHost): Handler[] {
  const { clock } = lab;
  const oneAtATime = createLimiter(1);

  const describe = (): LabState => ({
    time: toIso(clock.now()),
    is_paused: clock.setting.pausedAt !== undefined,
    offset_seconds: Math.round(clock.aheadMs / 1000),
    is_read_only: lab.isReadOnly || host.isAlwaysReadOnly(),
    is_always_read_only: host.isAlwaysReadOnly(),
  });

  /** The caller's own session moves with the clock, or each advance would sign the operator out. */
  async function setClock(setting: ClockSetting, caller: Caller, shiftMs = 0): Promise<void> {
    refuseIfAlwaysReadOnly(host);
    await host.world.store.transact((records) => {
      records.put(clockSettings, setting);
      const own = caller.kind === 'user' && records.get(sessions, caller.sessionId);
      if (own) records.put(sessions, shifted(own, shiftMs));
    });
    clock.set(setting);
  }

  async function advance(byMs: number, caller: Caller): Promise<void> {
    for (let left = byMs; left > 0;) {
      const untilTask = host.scheduler.nextTaskTime() - clock.now();
      const stepMs = Math.min(left, Math.max(untilTask, Math.ceil(byMs / MOST_STOPS)));
      await setClock(clock.showing(clock.now() + stepMs), caller, stepMs);
      await host.scheduler.settle();
      left -= stepMs;
    }
  }

  return [
    handle(getLabState, describe),

    handle(pauseClock, ({ body, caller }) =>
      oneAtATime(() => setClock(clock.showing(clock.now(), body.is_paused), caller)).then(describe),
    ),

    handle(advanceClock, ({ body, caller }) =>
      oneAtATime(() => advance(body.seconds * 1000, caller)).then(describe),
    ),

    handle(setReadOnly, ({ body }) => {
      if (!body.is_read_only) refuseIfAlwaysReadOnly(host);
      lab.isReadOnly = body.is_read_only;
      host.jobs.wakeAll();
      host.scheduler.wake();
      return describe();
    }),

    handle(expireSessions, ({ body, caller, commit }) =>
      commit((records) => {
        const spared = caller.kind === 'user' && !body.includes_own ? caller.sessionId : undefined;
        const ended = records.all(sessions).filter(({ id }) => id !== spared);
        for (const { id } of ended) records.remove(sessions, id);
        return { num_expired: ended.length };
      }),
    ),

    handle(settle, async () => {
      // A job may set a task, and a task may start a job.
      do {
        await host.jobs.settle();
        await host.scheduler.hurry();
      } while (host.jobs.isBusy);
    }),
  ];
}

export function refuseIfAlwaysReadOnly(host: LabHost): void {
  if (host.isAlwaysReadOnly())
    throw new ApiError(403, 'READ_ONLY', 'This server was started with --read-only.');
}
