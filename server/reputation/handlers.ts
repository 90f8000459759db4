import type { Area } from '../kit/area';
import { overrideHandlers } from './override-handlers';

export const reputationArea: Area = { handlers: overrideHandlers };
