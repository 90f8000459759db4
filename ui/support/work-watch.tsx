import { workWatchMachine, type WorkInput } from '../../machines/support/work.machine';
import { useFlow } from '../kit/use-flow';

/** Shows nothing. While it is on the page, the work is followed. */
export function WorkWatch(input: Omit<WorkInput, 'services'>): null {
  useFlow(workWatchMachine, input);
  return null;
}
