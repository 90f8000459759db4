import { deepEqual, equal, ok } from 'node:assert/strict';
import { findDevices } from '../../api/inventory/devices';
import { notFound } from '../../api/kit/errors';
import {
  cancelLiveCommand,
  getLiveCommand,
  listLiveCommands,
  sendLiveCommand,
} from '../../api/live-response/commands';
import { listErrorCodes } from '../../api/live-response/error-codes';
import { uploadSessionFile } from '../../api/live-response/files';
import { listLiveSessions } from '../../api/live-response/sessions';
import {
  liveCommandMachine,
  type CommandOutcome,
} from '../../machines/live-response/live-command.machine';
import {
  devicePickerMachine,
  errorCodesMachine,
  openSessionsMachine,
  sessionCommandsMachine,
} from '../../machines/live-response/reference.machine';
import { terminalMachine } from '../../machines/live-response/terminal.machine';
import type { AnyActorRef } from 'xstate';
import { includes } from '../kit/assertions';
import { request } from '../kit/causes';
import { resourceModel } from '../kit/charts/resource';
import { defineModel } from '../kit/model';

const params = { session_id: '1:12' };

const STATE_AFTER_LINE: Partial<Record<string, string>> = {
  'kill 4': 'commanding',
  put: 'choosingFile',
  pw: 'prompting',
  'pwd ': 'prompting',
};

export const models = [
  defineModel(liveCommandMachine, {
    delays: { resendDelay: () => 500, pollInterval: () => 100 },
    invariants: {
      'a 5xx is sent again five times and no more, and a 404 never'({ event, before, after }) {
        if (event.type !== 'xstate.error.actor.send') return;
        const { resends, isCancelWanted } = before.context;
        equal(
          after.value,
          event.label === '500' && resends < 5 && !isCancelWanted ? 'backingOff' : 'failed',
        );
      },
      'PENDING goes on, RUNNING only if waiting was asked for, and the rest finish'({
        start,
        event,
        after,
      }) {
        if (!/done\.actor\.(send|ask)/.test(event.type)) return;
        const goesOn =
          event.label === 'PENDING' || (event.label === 'RUNNING' && start === 'waiting');
        const next = start === 'out of time' ? 'givenUp' : 'waiting';
        if (goesOn) equal(after.value, after.context.isCancelWanted ? 'cancelling' : next);
        else equal(after.value, 'finished');
      },
      'polling outlasts a passing fault, and ends at a 404'({ event, after }) {
        if (event.type === 'xstate.error.actor.ask')
          equal(after.matches('failed'), event.label === '404');
      },
      'once cancelled, it is neither sent again nor polled again'({ after }) {
        if (after.context.isCancelWanted)
          ok(!after.matches('backingOff') && !after.matches('waiting'));
      },
    },
    effects: {
      keepCommand: ({ event, after }) => equal(after.context.command, event.output),
      keepFailure: ({ event, after }) => equal(after.output?.failure?.status, Number(event.label)),
      countResend: ({ before, after }) => equal(after.context.resends, before.context.resends + 1),
      wantCancel: ({ after }) => ok(after.context.isCancelWanted),
    },
    causes: {
      send: request(sendLiveCommand),
      ask: request(getLiveCommand),
      cancel: request(cancelLiveCommand),
    },
    wiring: {
      'each request names its session and its command'({ did }) {
        for (const { route, request: sent } of did.calls) {
          includes(
            sent,
            route === sendLiveCommand
              ? { params, body: { name: 'kill', pid: 4 } }
              : { params: { ...params, command_id: 3 } },
          );
        }
      },
    },
  }),

  defineModel(terminalMachine, {
    invariants: {
      'a line starts with its first step'({ event, before, after }) {
        if (event.type === 'line.entered')
          equal(after.value, STATE_AFTER_LINE[before.context.screen.draft]);
      },
      'a chosen file is uploaded, and only then put'({ event, after }) {
        if (event.type === 'file.chosen') equal(after.value, 'transferring');
        if (event.type === 'xstate.done.actor.transfer') equal(after.value, 'commanding');
      },
      'a command is shown as done only if it completed'({ event, after }) {
        if (!event.type.endsWith('.command')) return;
        equal(
          after.context.screen.entries.at(-1)?.kind,
          event.label === 'complete' ? 'done' : 'stopped',
        );
      },
      'the session hears of a 404, and of nothing else'({ event, did }) {
        equal(did.callbacks.length, event.label === 'session gone' ? 1 : 0);
      },
    },
    effects: {
      editDraft: ({ event, after }) => equal(after.context.screen.draft, event.draft ?? ''),
      recall: ({ after: { context } }) => equal(context.screen.draft, context.history.at(-1) ?? ''),
      startLine({ before, after }) {
        const text = before.context.screen.draft;
        includes(after.context, { history: [text], screen: { draft: '' } });
        deepEqual(after.context.screen.entries[0], {
          kind: 'input',
          directory: 'c:\\windows',
          text,
        });
      },
      startCompletion: ({ after }) => equal(after.context.screen.draft, 'pwd '),
      finishCommand: ({ after }) => deepEqual(after.context.steps, []),
      finishTransfer: ({ after }) => equal(after.context.screen.fileId, 'file-1'),
      keepFile: ({ event, after }) => equal(after.context.file, event.file),
      stopLine: ({ after }) => includes(after, { value: 'prompting', context: { steps: [] } }),
      reportIfLost: ({ did }) => ok(did.callbacks.every(({ name }) => name === 'reportLoss')),
      cancelCommand: ({ after }) => equal(after.value, 'commanding'),
    },
    causes: {
      command(stage, { output }) {
        const { command } = output as CommandOutcome;
        return command
          ? stage.answer(sendLiveCommand, command)
          : stage.refuse(sendLiveCommand, notFound('The session'));
      },
      transfer: request(uploadSessionFile, () => ({ id: 'file-1' })),
    },
    wiring: {
      'a line sends the command that it stands for'(step) {
        const bodies: Partial<Record<string, object>> = {
          'line.entered': { name: 'kill', pid: 4 },
          'xstate.done.actor.transfer': {
            name: 'put file',
            path: 'c:\\windows\\tool.exe',
            file_id: 'file-1',
          },
        };
        const body = step.after.matches('commanding') ? bodies[step.event.type] : undefined;
        includes(step.sent(sendLiveCommand), body ? [{ params, body }] : []);
      },
      'an interruption reaches the command'({ event, after }) {
        if (event.type !== 'line.interrupted' || !after.matches('commanding')) return;
        includes((after.children.command as AnyActorRef).getSnapshot(), {
          context: { isCancelWanted: true },
        });
      },
    },
  }),

  resourceModel(errorCodesMachine, { route: listErrorCodes, reloadsOn: 'everything' }),
  resourceModel(openSessionsMachine, { route: listLiveSessions, reloadsOn: 'devices' }),
  resourceModel(sessionCommandsMachine, {
    route: listLiveCommands,
    sends: { params: { session_id: '1:12' } },
    reloadsOn: 'everything',
  }),
  resourceModel(devicePickerMachine, {
    route: findDevices,
    sends: { body: { query: 'name.raw:*fin\\-0*', maxRows: 50 } },
    reloadsOn: 'devices',
  }),
];
