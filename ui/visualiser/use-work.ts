import { workMachine } from '../../machines/visualiser/work.machine';
import { useResource, type Resource } from '../kit/use-resource';

/** The result of some asynchronous work, which starts once. */
export function useWork<Result>(work: () => Promise<Result>): Resource<Result> {
  return useResource(workMachine, { work }) as Resource<Result>;
}
