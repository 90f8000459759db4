// The server's own OpenAPI document, as far as the reference page reads it.
import { z } from 'zod';
import type { Access } from '../kit/access';
import { defineRoute } from '../kit/route';

export type Schema = z.core.JSONSchema.JSONSchema;

interface Payload {
  content?: Record<string, { schema?: Schema }>;
}

export interface Operation {
  tags: string[];
  summary: string;
  'x-access': Access;
  parameters: {
    name: string;
    in: 'path' | 'query' | 'header';
    required: boolean;
    schema: Schema;
  }[];
  requestBody?: Payload;
  responses: Record<string, Payload>;
}

export interface ApiDocument {
  paths: Record<string, Record<string, Operation>>;
}

/** It is served beside the route table, which it describes. */
export const readApiDocument = defineRoute({
  method: 'GET',
  path: '/openapi.json',
  summary: 'Describe every route',
  access: { scope: 'public' },
  response: z.custom<ApiDocument>(),
});
