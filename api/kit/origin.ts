import { z } from 'zod';

/** Whether a device, process or alert is generated, or comes from a user's own recording. */
export const dataOrigin = z.enum(['SIMULATED', 'IMPORTED']);
export type DataOrigin = z.output<typeof dataOrigin>;
