import { z } from 'zod';
import { defineRoute } from '../kit/route';

const errorCode = z.object({
  result_type: z.string(),
  result_code: z.int(),
  name: z.string(),
  message: z.string(),
});

export type ErrorCode = z.output<typeof errorCode>;

export const listErrorCodes = defineRoute({
  method: 'GET',
  path: '/assets/ErrorCodes.json',
  summary: 'Put the result codes of failed live response commands into words',
  access: { scope: 'public' },
  response: z.object({ results: z.array(errorCode) }),
});
