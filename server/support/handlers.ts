import type { Area } from '../kit/area';
import type { FoundingStep, SampleStep } from '../kit/sample';
import { canaryHandlers } from './canary-handlers';
import { deprovisionHandlers, eraseTask, waitTask } from './deprovision';
import { engineHandlers, replayTask } from './engine';
import { flagHandlers } from './flags';
import { changingHandlers, creationHandler, readingHandlers } from './organisation-handlers';
import { sampleLoadTask } from './sample-load';
import { sensorHandlers } from './sensor-handlers';

interface SupportOptions {
  folder: string;
  foundingSteps: readonly FoundingStep[];
  sampleSteps: Record<string, SampleStep>;
  /** Rewrites the record files and empties the journal, which still hold what was erased. */
  checkpoint: () => void;
}

export function supportArea(options: SupportOptions): Area {
  return {
    handlers: [
      ...readingHandlers,
      ...changingHandlers,
      creationHandler(options.foundingSteps),
      ...flagHandlers,
      ...sensorHandlers,
      ...canaryHandlers(options.folder),
      ...engineHandlers,
      ...deprovisionHandlers,
    ],
    tasks: [
      sampleLoadTask(options.sampleSteps),
      replayTask,
      waitTask,
      eraseTask(options.checkpoint),
    ],
  };
}
