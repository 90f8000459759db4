import { z } from 'zod';
import { defineRoute } from '../kit/route';

const outboxMail = z.object({
  file: z.string(),
  to: z.string(),
  subject: z.string(),
  time: z.string(),
  /** Null unless the mail is plain text. */
  text: z.string().nullable(),
});

export type OutboxMail = z.output<typeof outboxMail>;

export const listOutbox = defineRoute({
  method: 'GET',
  path: '/parapet/v1/outbox',
  summary: 'Read the latest 50 mails that had no mail server to go to. For the operator alone',
  access: { scope: 'platform', permission: 'staff.server:EXECUTE' },
  response: z.object({ results: z.array(outboxMail) }),
});
