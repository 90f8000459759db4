import { checkHealth } from '../../api/session/health';
import { kitCatalogue } from '../kit/catalogue';
import { done, samplesFor, type CatalogueEntry } from '../kit/samples';
import { createChannel } from '../kit/services';
import { toastMachine } from '../kit/toast.machine';
import type { Frame, LiveMessage } from './live-protocol';
import { liveMachine } from './live.machine';
import { simulationMachine } from './simulation.machine';
import type { Subject } from './stepping';
import { workMachine } from './work.machine';

function toast(): Subject {
  const entry = kitCatalogue.find(({ machine }) => machine === toastMachine);
  if (!entry) throw new Error('The toast machine is not catalogued.');
  return entry;
}

const frames: Frame[] = ['counting', 'held'].map((value, number) => ({
  number,
  time: number,
  machineId: 'toast',
  eventType: 'attention.gained',
  actors: [{ id: 'x:1', name: 'toast', machineId: 'toast', value: { open: value } }],
}));

export const visualiserCatalogue: CatalogueEntry[] = [
  {
    machine: simulationMachine,
    source: 'visualiser/simulation.machine.ts',
    samples: samplesFor<typeof simulationMachine>({
      starts: {
        'a toast': { input: () => ({ subject: toast, script: { start: 'plain', steps: [] } }) },
      },
      events: [
        { type: 'event.fired', name: 'toast.dismissed' },
        { type: 'position.chosen', label: 'start', position: 0 },
        { type: 'position.chosen', label: 'past the end', position: 9 },
        {
          type: 'script.loaded',
          script: { start: 'plain', steps: ['attention.gained', 'attention.lost', 'unknown'] },
        },
      ],
      key: ({ script, position }) => [script.steps, position],
    }),
  },
  {
    machine: liveMachine,
    source: 'visualiser/live.machine.ts',
    samples: samplesFor<typeof liveMachine>({
      starts: {
        opened: { input: () => ({ link: createChannel<LiveMessage>(), watcher: 'watcher-1' }) },
      },
      events: [
        { type: 'frames.received', report: { tab: 'tab-1', title: 'Alerts', frames } },
        { type: 'tab.closed', tab: 'tab-1' },
        { type: 'tab.chosen', tab: 'tab-1' },
        { type: 'timeline.scrubbed', index: 0 },
      ],
    }),
  },
  {
    machine: workMachine,
    source: 'visualiser/work.machine.ts',
    samples: samplesFor<typeof workMachine>({
      starts: {
        opened: {
          input: ({ services }) => ({ params: { work: () => services.api.call(checkHealth, {}) } }),
        },
      },
      events: [done('load', 'the result')],
    }),
  },
];
