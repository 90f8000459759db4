import { assign, setup } from 'xstate';
import { eventOf } from '../kit/event-params';
import { follow, type Script, type Step, type Subject } from './stepping';

export interface SimulationInput {
  /** A function, so that printing the context does not print a whole machine. */
  subject: () => Subject;
  script: Script;
}

export interface SimulationContext extends SimulationInput {
  /** The start and every step of the script. */
  steps: Step[];
  /** The step on screen. Those after it are kept until another event is fired. */
  position: number;
}

type SimulationEvent =
  | { type: 'event.fired'; name: string }
  | { type: 'position.chosen'; position: number }
  | { type: 'script.loaded'; script: Script }
  | { type: 'playback.started' }
  | { type: 'playback.paused' };

function load(subject: () => Subject, script: Script): Pick<SimulationContext, 'script' | 'steps'> {
  const steps = follow(subject(), script);
  return { steps, script: { ...script, steps: script.steps.slice(0, steps.length - 1) } };
}

export const simulationMachine = setup({
  types: {
    input: {} as SimulationInput,
    context: {} as SimulationContext,
    events: {} as SimulationEvent,
  },
  guards: { isAtEnd: ({ context }) => context.position >= context.steps.length - 1 },
  actions: {
    fireEvent: assign(({ context: { subject, script, position } }, { name }: { name: string }) => {
      const loaded = load(subject, {
        ...script,
        steps: [...script.steps.slice(0, position), name],
      });
      return { ...loaded, position: loaded.steps.length - 1 };
    }),
    goToPosition: assign(({ context }, { position }: { position: number }) => ({
      position: Math.min(Math.max(position, 0), context.steps.length - 1),
    })),
    loadScript: assign(({ context }, { script }: { script: Script }) => ({
      ...load(context.subject, script),
      position: 0,
    })),
    advance: assign({ position: ({ context }) => context.position + 1 }),
  },
  delays: { stepInterval: 1200 },
}).createMachine({
  id: 'visualiser-simulation',
  description:
    'Steps another machine by hand, or plays a path through it. Nothing is sent anywhere.',
  context: ({ input: { subject, script } }) => ({ subject, ...load(subject, script), position: 0 }),
  on: {
    'event.fired': { target: '.paused', actions: { type: 'fireEvent', params: eventOf } },
    'position.chosen': { target: '.paused', actions: { type: 'goToPosition', params: eventOf } },
    'script.loaded': { target: '.playing', actions: { type: 'loadScript', params: eventOf } },
  },
  initial: 'playing',
  states: {
    playing: {
      always: { guard: 'isAtEnd', target: 'paused' },
      after: { stepInterval: { target: 'playing', reenter: true, actions: 'advance' } },
      on: { 'playback.paused': 'paused' },
    },
    paused: { on: { 'playback.started': 'playing' } },
  },
});
