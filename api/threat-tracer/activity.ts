// Who did what to a graph, and the comments among that.
import { z } from 'zod';
import { integer } from '../kit/lenient';
import { defineRoute } from '../kit/route';
import { searchAnswer, searchRequest } from '../kit/search';
import { EDITS_GRAPHS, READS_GRAPHS } from './access';

export const MAX_COMMENT_LENGTH = 5000;

export const activity = z.object({
  id: z.int(),
  graph_id: z.string(),
  type: z.enum(['CREATED', 'METADATA', 'EDIT', 'EXPLORATION', 'COMMENT', 'COMMENT_DELETED']),
  /** What was done, or the comment itself. */
  description: z.string(),
  actor: z.string(),
  create_time: z.string(),
});

export type Activity = z.output<typeof activity>;

export const searchActivity = defineRoute({
  method: 'POST',
  path: '/threat-tracer/v1beta/orgs/{org}/graphs/{graph_id}/activitylogs/_search',
  summary: "Search a graph's activity and comments, newest first; `start` counts from 0",
  access: READS_GRAPHS,
  body: searchRequest,
  response: searchAnswer(activity),
});

export const addComment = defineRoute({
  method: 'POST',
  path: '/threat-tracer/v1beta/orgs/{org}/graphs/{graph_id}/comments',
  summary: 'Comment on a graph',
  access: EDITS_GRAPHS,
  change: 'Commented on a graph',
  body: z.object({ comment: z.string().trim().min(1).max(MAX_COMMENT_LENGTH) }),
  response: activity,
});

export const deleteComment = defineRoute({
  method: 'DELETE',
  path: '/threat-tracer/v1beta/orgs/{org}/graphs/{graph_id}/comments',
  summary: "Delete your comment, or anyone's if you may delete graphs",
  access: EDITS_GRAPHS,
  change: 'Deleted a comment on a graph',
  query: z.object({ id: integer }),
});
