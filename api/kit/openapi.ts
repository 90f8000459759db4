import { z } from 'zod';
import { errorBody } from './errors';
import { ORG_HEADER, PATH_PARAMETER, pathsOf, takesOrgHeader, type Route } from './route';

type JsonSchema = z.core.JSONSchema.BaseSchema;

/** The OpenAPI 3.1 document for routes grouped by area. */
export function describeApi(areas: Record<string, readonly Route[]>, version: string): object {
  const paths: Record<string, Record<string, object>> = {};
  for (const [area, routes] of Object.entries(areas)) {
    for (const route of routes) {
      for (const path of pathsOf(route)) {
        (paths[path] ??= {})[route.method.toLowerCase()] = describeOperation(area, route, path);
      }
    }
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Parapet', version },
    paths,
    components: {
      schemas: { Error: toJsonSchema(errorBody, 'output') },
      securitySchemes: {
        apiKey: { type: 'apiKey', in: 'header', name: 'X-Auth-Token' },
        session: { type: 'apiKey', in: 'cookie', name: 'parapet_session' },
      },
    },
  };
}

function describeOperation(area: string, route: Route, path: string): object {
  return {
    tags: [area],
    summary: route.summary,
    security: route.access.scope === 'public' ? [] : [{ apiKey: [] }, { session: [] }],
    'x-access': route.access,
    parameters: [
      ...pathParameters(path),
      ...queryParameters(route),
      ...headerParameters(route, path),
    ],
    requestBody: requestBody(route),
    responses: {
      ...success(route),
      default: { description: 'Refusal', content: json({ $ref: '#/components/schemas/Error' }) },
    },
  };
}

function success({ response, download, status }: Route): object {
  const description = 'Success';
  if (download) return { 200: { description, content: { 'application/octet-stream': {} } } };
  if (!response) return { 204: { description } };
  return { [status ?? 200]: { description, content: json(toJsonSchema(response, 'output')) } };
}

function pathParameters(path: string): object[] {
  return [...path.matchAll(PATH_PARAMETER)].map(([, name]) => ({
    name,
    in: 'path',
    required: true,
    schema: { type: 'string' },
  }));
}

function headerParameters({ access }: Route, path: string): object[] {
  if (!takesOrgHeader({ access, path })) return [];
  return [{ name: ORG_HEADER, in: 'header', required: false, schema: { type: 'string' } }];
}

function queryParameters({ query }: Route): object[] {
  if (!query) return [];
  const { properties = {}, required = [] } = toJsonSchema(query, 'input');
  return Object.entries(properties).map(([name, schema]) => ({
    name,
    in: 'query',
    required: required.includes(name),
    schema,
  }));
}

function requestBody({ body, upload }: Route): object | undefined {
  const content = body && json(toJsonSchema(body, 'input'));
  if (upload) return { required: true, content: { ...content, 'application/octet-stream': {} } };
  return content && { content };
}

function json(schema: JsonSchema): object {
  return { 'application/json': { schema } };
}

function toJsonSchema(schema: z.ZodType, io: 'input' | 'output'): JsonSchema {
  const { $schema: _dialect, ...rest } = z.toJSONSchema(schema, { io });
  return rest;
}
