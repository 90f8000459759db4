import { z } from 'zod';
import { boolean, integer, optional } from '../kit/lenient';
import { defineRoute } from '../kit/route';
import { LAB, usesLab } from './access';

export const MAX_ADVANCE_DAYS = 400;

const labState = z.object({
  time: z.string(),
  is_paused: z.boolean(),
  /** How far the server's clock is ahead of the machine's. */
  offset_seconds: z.int(),
  is_read_only: z.boolean(),
  /** Started with `--read-only`, which the lab cannot lift. */
  is_always_read_only: z.boolean(),
});

export type LabState = z.output<typeof labState>;

export const getLabState = defineRoute({
  method: 'GET',
  path: LAB,
  summary: "Read the server's clock and whether it is read-only",
  access: usesLab,
  response: labState,
});

export const pauseClock = defineRoute({
  method: 'PUT',
  path: `${LAB}/clock`,
  summary: "Pause the server's clock, or let it run",
  access: usesLab,
  body: z.object({ is_paused: boolean }),
  response: labState,
});

export const advanceClock = defineRoute({
  method: 'POST',
  path: `${LAB}/clock/_advance`,
  summary: 'Move the clock on, and answer once all that fell due has run',
  access: usesLab,
  body: z.object({
    seconds: integer.pipe(
      z
        .int()
        .min(1)
        .max(MAX_ADVANCE_DAYS * 86_400),
    ),
  }),
  response: labState,
});

export const setReadOnly = defineRoute({
  method: 'PUT',
  path: `${LAB}/read-only`,
  summary: 'Turn read-only mode on or off',
  access: usesLab,
  body: z.object({ is_read_only: boolean }),
  response: labState,
});

export const expireSessions = defineRoute({
  method: 'POST',
  path: `${LAB}/sessions/_expire`,
  summary: 'End every console session. API keys are not touched',
  access: usesLab,
  change: 'Expired sessions',
  allowedWhenReadOnly: true,
  body: z.object({ includes_own: optional(boolean) }),
  response: z.object({ num_expired: z.int() }),
});

export const settle = defineRoute({
  method: 'POST',
  path: `${LAB}/settle`,
  summary: 'Cut simulated waits short, and answer once no job or check-in is pending',
  access: usesLab,
});
