import type { AnyStateMachine } from 'xstate';
import { catalogue } from '../../machines/catalogue';
import { describeChart } from '../../machines/visualiser/chart';

/** One machine for each different drawing. Most instances of a kit chart differ only in name. */
export function distinctMachines(): AnyStateMachine[] {
  const byDrawing = new Map<string, AnyStateMachine>();
  for (const { machine } of catalogue) {
    const { states, transitions } = describeChart(machine);
    const drawing = JSON.stringify([states, transitions])
      .replaceAll(JSON.stringify(machine.config.description), '')
      .replaceAll(machine.id, '');
    if (!byDrawing.has(drawing)) byDrawing.set(drawing, machine);
  }
  return [...byDrawing.values()];
}
