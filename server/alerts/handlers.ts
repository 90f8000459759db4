import type { Area } from '../kit/area';
import { firewallHitHandlers } from './firewall-hits';
import { noteHandlers } from './note-handlers';
import { searchHandlers } from './search-handlers';
import { alertOnIntervention, banOnAlert } from './sensor-alerts';
import { threatHandlers } from './threat-handlers';
import { undoJob } from './undo';
import { workflowJob } from './workflow';
import { workflowHandlers } from './workflow-handlers';

export const alertsArea: Area = {
  jobs: [workflowJob, undoJob],
  listeners: [alertOnIntervention, banOnAlert],
  handlers: [
    ...searchHandlers,
    ...workflowHandlers,
    ...noteHandlers,
    ...threatHandlers,
    ...firewallHitHandlers,
  ],
};
