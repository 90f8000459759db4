import type { Area } from '../kit/area';
import { approvalHandlers } from './approval-handlers';
import { blockHandlers } from './block-handlers';
import { announceTask, usbHabits } from './plugging';
import { usbHandlers } from './usb-handlers';

export const deviceControlArea: Area = {
  tasks: [announceTask],
  routines: [usbHabits],
  handlers: [...usbHandlers, ...approvalHandlers, ...blockHandlers],
};
