import { z } from 'zod';
import { boolean, optional } from '../kit/lenient';
import { defineRoute } from '../kit/route';
import { investigateAccess, process } from './processes';
import { jobProgress, startedJob } from './search-jobs';

/** The most children, and the most siblings, in one answer. Those with hits come first. */
export const MAX_RELATIVES = 500;

const treeNode = process.extend({
  has_children: z.boolean(),
  num_children: z.int(),
  /** Whether an alert or a watchlist has tagged it. */
  hits: z.boolean(),
  /** Nothing was recorded of it but what its children say of their parent. */
  inferred: z.boolean(),
});

export type TreeNode = z.output<typeof treeNode>;
export type Subtree = TreeNode & { children: Subtree[] };

const subtree: z.ZodType<Subtree> = treeNode.extend({ children: z.array(z.lazy(() => subtree)) });

const summary = z.object({
  process: treeNode,
  parent: treeNode.optional(),
  /** The parent, its parent, and so on. */
  ancestors: z.array(treeNode),
  siblings: z.array(treeNode),
  children: z.array(treeNode),
});

const summaryResults = jobProgress.extend({
  exception: z.enum(['', 'NOT_FOUND']),
  summary: summary.optional(),
  tree: subtree.optional(),
});

export type ProcessFamily = z.output<typeof summary>;
export type SummaryResults = z.output<typeof summaryResults>;

export const startProcessSummary = defineRoute({
  method: 'POST',
  path: '/api/investigate/v2/orgs/{org}/processes/summary_jobs',
  summary: "Start finding a process's relatives",
  access: investigateAccess,
  body: z.object({
    process_guid: z.string().min(1),
    /** Leaves out the ancestors and the siblings. */
    children_only: optional(boolean),
  }),
  response: startedJob,
});

export const getProcessSummary = defineRoute({
  method: 'GET',
  path: '/api/investigate/v2/orgs/{org}/processes/summary_jobs/{job_id}/results',
  summary: "Read a process's ancestors, siblings and children, or the tree below it",
  access: investigateAccess,
  query: z.object({ format: z.enum(['summary', 'tree']).optional() }),
  response: summaryResults,
});
