import type { Area } from '../kit/area';
import { listHandlers } from './list-handlers';
import { malwareRemoval } from './malware';
import { malwareHandlers } from './malware-handlers';
import { overrideHandlers } from './override-handlers';
import { settingHandlers } from './setting-handlers';

export const reputationArea: Area = {
  routines: [malwareRemoval],
  handlers: [...overrideHandlers, ...listHandlers, ...settingHandlers, ...malwareHandlers],
};
