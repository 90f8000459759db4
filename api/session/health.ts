import { z } from 'zod';
import { defineRoute } from '../kit/route';

export const checkHealth = defineRoute({
  method: 'GET',
  path: '/appservices/healthCheck',
  aliases: ['/adminServices/healthCheck'],
  summary: 'Check that the server is ready, and whether it is read-only',
  access: { scope: 'public' },
  response: z.object({ success: z.literal(true), readOnly: z.boolean() }),
});
