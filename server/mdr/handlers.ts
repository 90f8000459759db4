import type { Area } from '../kit/area';
import type { Store } from '../kit/store/store';
import { contextHandlers } from './context-handlers';
import { customerHandlers } from './customers';
import { huntHandlers } from './hunt-handlers';
import { huntPreviews } from './hunt-previews';
import { huntTask } from './hunt-run';
import { noteHandlers } from './note-handlers';
import { queueHandlers } from './queue-handlers';
import { ruleHandlers } from './rule-handlers';
import { suppressOnArrival } from './suppression';
import { workflowHandlers, workflowTask } from './workflow-requests';

interface MdrOptions {
  /** Suppressing and hunting change a provider and its customer in one transaction. */
  store: Store;
  report: (error: unknown) => void;
}

export function mdrArea({ store, report }: MdrOptions): Area {
  const previews = huntPreviews(report);
  return {
    handlers: [
      ...queueHandlers,
      ...workflowHandlers,
      ...noteHandlers,
      ...contextHandlers,
      ...customerHandlers,
      ...ruleHandlers,
      ...previews.handlers,
      ...huntHandlers,
    ],
    tasks: [workflowTask, huntTask(store)],
    listeners: [suppressOnArrival(store)],
    close: previews.close,
  };
}
