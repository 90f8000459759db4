import type { Area } from '../kit/area';
import { deviceActionHandlers } from './device-actions';
import { diagnosticHandlers } from './diagnostics';
import { fileActionHandlers } from './file-actions';
import { scanEnd, sensorExchange } from './inbox';
import { inboxHandlers } from './inbox-handlers';
import { ownerActivation, sensorInstall } from './installation';
import { kitHandlers } from './kit-handlers';
import { checkIn, housekeeping } from './routines';
import { groupProcessing, sensorGroupHandlers } from './sensor-groups';
import { settingHandlers } from './settings';
import { updateJobHandlers } from './update-jobs';

export const sensorsArea: Area = {
  tasks: [sensorExchange, scanEnd, sensorInstall, ownerActivation, groupProcessing],
  routines: [checkIn, housekeeping],
  handlers: [
    ...deviceActionHandlers,
    ...diagnosticHandlers,
    ...fileActionHandlers,
    ...inboxHandlers,
    ...kitHandlers,
    ...sensorGroupHandlers,
    ...settingHandlers,
    ...updateJobHandlers,
  ],
};
