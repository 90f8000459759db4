import { z } from 'zod';
import { boolean, optional } from '../kit/lenient';
import { defineRoute } from '../kit/route';
import { FORWARDER_PATH, forwarderAccess, lenientType, MAX_FILTER_LENGTH } from './configs';

const access = forwarderAccess('READ');

export const listVersions = defineRoute({
  method: 'GET',
  path: `${FORWARDER_PATH}/versions`,
  aliases: ['/data_forwarder/v2/versions'],
  summary: 'List the schema versions of a type of data, oldest first',
  access,
  query: z.object({ type: lenientType }),
  response: z.object({ versions: z.array(z.string()), default_version: z.string() }),
});

export const getEventSchema = defineRoute({
  method: 'GET',
  path: '/data_forwarder/v2/schemas/events',
  summary: 'List the fields of forwarded events, or only those that filters can test',
  access,
  query: z.object({ filterable: boolean.optional(), version_constraint: z.string().optional() }),
  response: z.object({
    version: z.string(),
    fields: z.array(z.object({ name: z.string(), type: z.string(), filterable: z.boolean() })),
  }),
});

export const validateFilter = defineRoute({
  method: 'POST',
  path: `${FORWARDER_PATH}/validate_filter`,
  summary: 'Check a filter query against the filterable fields',
  access,
  body: z.object({
    query: z.string().max(MAX_FILTER_LENGTH),
    version_constraint: optional(z.string()),
  }),
  response: z.object({ valid: z.boolean(), message: z.string().optional() }),
});
