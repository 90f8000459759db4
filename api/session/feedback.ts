import { z } from 'zod';
import { anyCase, optional } from '../kit/lenient';
import { defineRoute } from '../kit/route';

export const MAX_FEEDBACK_LENGTH = 5000;
export const MAX_LOG_LENGTH = 4000;

const FEEDBACK_CATEGORIES = ['PROBLEM', 'IDEA', 'QUESTION', 'OTHER'] as const;
export type FeedbackCategory = (typeof FEEDBACK_CATEGORIES)[number];

const access = { scope: 'org', permission: 'org.info:READ' } as const;

export const sendFeedback = defineRoute({
  method: 'POST',
  path: '/appservices/v5/orgs/{org}/user/{login_id}/feedback',
  summary: 'Mail feedback to whoever runs the server',
  access,
  change: 'Sent feedback',
  body: z.object({
    category: anyCase(FEEDBACK_CATEGORIES),
    feedback: z.string().trim().min(1).max(MAX_FEEDBACK_LENGTH),
  }),
  response: z.object({ success: z.literal(true) }),
});

export const logConsoleError = defineRoute({
  method: 'POST',
  path: '/ui-logger/v1/orgs/{org}/logs',
  summary: "Write an error of the console to the server's output",
  access,
  body: z.object({
    message: z.string().min(1).max(MAX_LOG_LENGTH),
    page: optional(z.string().max(MAX_LOG_LENGTH)),
  }),
});
