// The sandbox is simulated, and takes only simulated files.
import { z } from 'zod';
import { anyCase, integer } from '../kit/lenient';
import { defineRoute } from '../kit/route';
import { searchAnswer } from '../kit/search';

export const MAX_SANDBOX_MEGABYTES = 64;
export const ANALYSES_PER_HOUR = 10;

const verdictValue = z.enum(['BENIGN', 'SUSPICIOUS', 'MALICIOUS']);

const execution = z.object({
  id: z.int(),
  sha256: z.string(),
  status: z.enum(['QUEUED', 'IN_PROGRESS', 'COMPLETED']),
  requested_by: z.string(),
  create_time: z.string(),
  verdict: verdictValue.optional(),
});

const verdict = z.object({
  sha256: z.string(),
  execution_id: z.int(),
  verdict: verdictValue,
  /** From 0 to 100. */
  score: z.int(),
  analysis_time: z.string(),
});

const behaviour = z.object({
  description: z.string(),
  attack_technique: z.string().optional(),
  score: z.int(),
  evidence: z.array(z.string()),
});

const report = verdict.extend({ environment: z.string(), behaviours: z.array(behaviour) });

export type VerdictValue = z.output<typeof verdictValue>;
export type SandboxExecution = z.output<typeof execution>;
export type SandboxVerdict = z.output<typeof verdict>;
export type Behaviour = z.output<typeof behaviour>;
export type SandboxReport = z.output<typeof report>;

const access = {
  scope: 'org',
  permission: 'ubs.org.sandbox:READ',
  entitlement: 'threat-hunter',
} as const;

export const getSandboxVerdict = defineRoute({
  method: 'GET',
  path: '/ubs/v1/orgs/{org}/binary_analysis/{hash}',
  summary: "Read the verdict of a binary's latest finished analysis",
  access,
  response: verdict,
});

export const getSandboxReport = defineRoute({
  method: 'GET',
  path: '/ubs/v1/orgs/{org}/binary_analysis/{hash}/sandbox_report',
  summary: "Read the report of a binary's latest finished analysis",
  access,
  response: report,
});

export const requestAnalysis = defineRoute({
  method: 'POST',
  path: '/ubs/v1/orgs/{org}/sandbox_executions',
  summary: 'Send a binary to the simulated sandbox. One that is already there is not sent again',
  access: { ...access, permission: 'ubs.org.sandbox:CREATE' },
  change: 'Requested a sandbox analysis',
  body: z.object({ sha256: z.string() }),
  response: execution,
});

export const listSandboxExecutions = defineRoute({
  method: 'GET',
  path: '/ubs/v1/orgs/{org}/sandbox_executions',
  summary: 'List analyses, newest first; `start` counts from 0',
  access,
  query: z.object({
    sha256: z.string().optional(),
    start: integer.optional(),
    rows: integer.optional(),
    sort_field: z.enum(['id', 'create_time', 'status', 'requested_by', 'sha256']).optional(),
    sort_order: anyCase(['ASC', 'DESC']).optional(),
  }),
  response: searchAnswer(execution),
});
