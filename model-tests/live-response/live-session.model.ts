import { deepEqual, equal, ok } from 'node:assert/strict';
import {
  closeLiveSession,
  getLiveSession,
  openLiveSession,
} from '../../api/live-response/sessions';
import { activeSession } from '../../machines/live-response/catalogue';
import { liveSessionMachine } from '../../machines/live-response/live-session.machine';
import { includes } from '../kit/assertions';
import { request } from '../kit/causes';
import { defineModel } from '../kit/model';

export const models = [
  defineModel(liveSessionMachine, {
    delays: { pendingInterval: () => 2000, activeInterval: () => 60_000 },
    invariants: {
      'it starts disconnected, and opens nothing without a device'({ start, event, after }) {
        if (event.type === 'xstate.init' || start === 'without a device')
          equal(after.value, 'disconnected');
        if (event.type === 'session.requested' && start === 'with a device')
          equal(after.value, 'opening');
      },
      'its status is what the server last said'({ event, after }) {
        if (event.label === 'active' || event.label === 'pending')
          deepEqual(after.value, { [event.label]: 'waiting' });
      },
      'commands are offered exactly while it is active'({ after }) {
        deepEqual(
          after.context.supportedCommands,
          after.matches('active') ? activeSession.supported_commands : [],
        );
      },
      'a session that is not found is replaced, but a device that never checks in is given up on'({
        event,
        before,
        after,
      }) {
        if (event.label !== '404') return;
        equal(
          after.value,
          before.matches('pending') && before.context.isSecondWait ? 'disconnected' : 'opening',
        );
      },
      'a passing fault changes nothing, and any other disconnects'({ event, before, after }) {
        if (event.label === '503')
          deepEqual(after.value, { [before.matches('active') ? 'active' : 'pending']: 'waiting' });
        if (event.label === '500' || event.label === '409') equal(after.value, 'disconnected');
      },
    },
    effects: {
      keepSession: ({ event, after }) => equal(after.context.session, event.output),
      offerCommands: ({ after }) => equal(after.context.isSecondWait, false),
      clearCommands: ({ after }) => deepEqual(after.context.supportedCommands, []),
      noteSecondWait: ({ after }) => ok(after.context.isSecondWait),
      startAfresh: ({ after }) =>
        includes(after.context, { problem: undefined, isSecondWait: false }),
      explain({ event, after }) {
        const own: Partial<Record<string, string>> = { 404: 'noCheckIn', none: 'noDevice' };
        includes(after.context, {
          problem: own[event.label ?? 'none'] ?? { status: Number(event.label) },
        });
      },
    },
    causes: {
      open: request(openLiveSession),
      checkPending: request(getLiveSession),
      checkActive: request(getLiveSession),
      close: request(closeLiveSession),
    },
    wiring: {
      'each request names its device or its session, and is sent once'(step) {
        const params = { session_id: activeSession.id };
        includes(
          step.sent(openLiveSession),
          step.after.matches('opening') ? [{ body: { device_id: 12 } }] : [],
        );
        includes(
          step.sent(getLiveSession),
          step.event.type.startsWith('xstate.after') ? [{ params }] : [],
        );
        includes(
          step.sent(closeLiveSession),
          step.event.type === 'session.ended' ? [{ params }] : [],
        );
      },
    },
    afterStop: (stage) => equal(stage.pending(getLiveSession).length, 0),
  }),
];
