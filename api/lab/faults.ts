import { z } from 'zod';
import { anyCase, boolean, integer, optional } from '../kit/lenient';
import { defineRoute } from '../kit/route';
import { LAB, usesLab } from './access';

export const JOB_FAULTS = ['JOB_FAILS', 'JOB_PARTIAL', 'JOB_HANGS'] as const;
export const FAULT_KINDS = ['STATUS', 'DELAY', 'HTML', 'EMPTY', 'DROP', ...JOB_FAULTS] as const;
export const FAULT_METHODS = ['ANY', 'GET', 'POST', 'PUT', 'PATCH', 'DELETE'] as const;
export const FAULT_CALLERS = ['ALL', 'API_KEYS', 'CONSOLE'] as const;

export const MAX_FAULTS = 100;
export const MAX_FAULT_CALLS = 1_000_000;
export const MAX_FAULT_DELAY_MS = 300_000;
export const MAX_FAULT_TEXT = 500;
export const MAX_RETRY_AFTER_S = 86_400;

export type FaultKind = (typeof FAULT_KINDS)[number];
export type JobFault = (typeof JOB_FAULTS)[number];

export function isJobFault(kind: FaultKind): kind is JobFault {
  return JOB_FAULTS.some((one) => one === kind);
}

const between = (min: number, max: number): z.ZodType<number, number | string> =>
  integer.pipe(z.int().min(min).max(max));

/** An unknown field is refused: were it ignored, a test would pass without its fault. */
const faultDraft = z.strictObject({
  kind: anyCase(FAULT_KINDS),
  /** `*` is any text, and `{name}` one segment. */
  path: z.string().max(MAX_FAULT_TEXT).regex(/^[/*]/, 'Expected a pattern that starts with / or *'),
  method: optional(anyCase(FAULT_METHODS)),
  callers: optional(anyCase(FAULT_CALLERS)),
  /** It ends after this many calls. Without it, it lasts until it is removed. */
  count: optional(between(1, MAX_FAULT_CALLS)),
  /** The share of matching calls that it hits, evenly spread, starting with the first. */
  share: optional(z.number().min(0.01).max(1)),
  /** A second for DELAY by default. Any other kind can be delayed too. */
  delay_ms: optional(between(0, MAX_FAULT_DELAY_MS)),
  /** By default 500 for STATUS, 502 for HTML and 200 for EMPTY. */
  status: optional(between(200, 599)),
  /** For STATUS, in place of what the server itself says with that status. */
  error_code: optional(z.string().max(MAX_FAULT_TEXT)),
  message: optional(z.string().max(MAX_FAULT_TEXT)),
  /** For STATUS: the whole answer. */
  body: z.json().optional(),
  retry_after_seconds: optional(between(0, MAX_RETRY_AFTER_S)),
  /** The request has its effect, and only its answer is lost. */
  is_carried_out: optional(boolean),
});

const fault = z.object({
  id: z.int(),
  kind: z.enum(FAULT_KINDS),
  path: z.string(),
  method: z.enum(FAULT_METHODS),
  callers: z.enum(FAULT_CALLERS),
  count: z.int().optional(),
  share: z.number(),
  delay_ms: z.int(),
  status: z.int().optional(),
  error_code: z.string().optional(),
  message: z.string().optional(),
  body: z.json().optional(),
  retry_after_seconds: z.int().optional(),
  is_carried_out: z.boolean(),
  num_matched: z.int(),
  num_hit: z.int(),
});

export type FaultDraft = z.output<typeof faultDraft>;
export type Fault = z.output<typeof fault>;

export function isSpent({ count = Infinity, num_hit }: Fault): boolean {
  return num_hit >= count;
}

export const listFaults = defineRoute({
  method: 'GET',
  path: `${LAB}/faults`,
  summary: 'List the faults, and how many calls each has hit',
  access: usesLab,
  response: z.object({ results: z.array(fault) }),
});

export const addFault = defineRoute({
  method: 'POST',
  path: `${LAB}/faults`,
  summary: 'Make matching calls go wrong. The oldest fault that hits a call decides it',
  access: usesLab,
  body: faultDraft,
  response: fault,
});

export const removeFault = defineRoute({
  method: 'DELETE',
  path: `${LAB}/faults/{fault_id}`,
  summary: 'Remove a fault',
  access: usesLab,
});

export const clearFaults = defineRoute({
  method: 'DELETE',
  path: `${LAB}/faults`,
  summary: 'Remove every fault',
  access: usesLab,
});
