import type { Area } from '../kit/area';
import { noteHandlers } from './note-handlers';
import { searchHandlers } from './search-handlers';
import { sensorRuleHandlers } from './sensor-rules';
import { threatHandlers } from './threat-handlers';
import { undoJob } from './undo';
import { workflowJob } from './workflow';
import { workflowHandlers } from './workflow-handlers';

export const alertsArea: Area = {
  jobs: [workflowJob, undoJob],
  handlers: [
    ...searchHandlers,
    ...workflowHandlers,
    ...noteHandlers,
    ...threatHandlers,
    ...sensorRuleHandlers,
  ],
};
