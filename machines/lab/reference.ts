// Reads the OpenAPI document as a list of routes, and a schema as a list of fields.
import type { ApiDocument, Operation, Schema } from '../../api/lab/reference';

export interface ListedRoute extends Operation {
  id: string;
  method: string;
  path: string;
  area: string;
}

export interface SchemaField {
  name: string;
  type: string;
  isRequired: boolean;
  values: string[];
  /** An object, or a list of objects, has fields of its own. */
  fields: SchemaField[];
}

export function routesIn({ paths }: ApiDocument): ListedRoute[] {
  return Object.entries(paths).flatMap(([path, operations]) =>
    Object.entries(operations).map(([name, operation]) => {
      const method = name.toUpperCase();
      return { ...operation, id: `${method} ${path}`, method, path, area: operation.tags[0] ?? '' };
    }),
  );
}

/** Every typed word must be in the route's method, path, area or summary. */
export function matchesTyped({ id, area, summary }: ListedRoute, typed: string): boolean {
  const text = `${id} ${area} ${summary}`.toLowerCase();
  return typed
    .toLowerCase()
    .split(/\s+/)
    .every((word) => text.includes(word));
}

export function fieldOf(name: string, schema: Schema, isRequired: boolean): SchemaField {
  const forms = formsOf(schema);
  const leaves = forms.flatMap((form) => (form.type === 'array' ? formsOf(form.items) : [form]));
  const values = leaves.flatMap((leaf) => leaf.enum ?? ('const' in leaf ? [leaf.const] : []));
  const fields = leaves.flatMap(({ properties = {}, required = [] }) =>
    Object.entries(properties).map(([key, part]) =>
      fieldOf(key, typeof part === 'object' ? part : {}, required.includes(key)),
    ),
  );
  return {
    name,
    type: typeOf(forms),
    isRequired,
    values: [...new Set(values.map(String))],
    fields: [...new Map(fields.map((field) => [field.name, field])).values()],
  };
}

export function curlFor({ method, path, requestBody, ...route }: ListedRoute): string {
  const takesJson = requestBody?.content?.['application/json'] !== undefined;
  return [
    `curl -X ${method} "$URL${path.replace('{org}', '$ORG_KEY')}"`,
    ...(route['x-access'].scope === 'public' ? [] : ['-H "X-Auth-Token: $TOKEN"']),
    ...(takesJson ? [`-H 'Content-Type: application/json' -d '{}'`] : []),
    ...(requestBody && !takesJson ? ['--data-binary @FILE'] : []),
  ].join(' \\\n  ');
}

function formsOf(schema: unknown): Schema[] {
  if (typeof schema !== 'object' || schema === null) return [];
  const { anyOf, oneOf, allOf } = schema as Schema;
  return (anyOf ?? oneOf ?? allOf)?.flatMap(formsOf) ?? [schema as Schema];
}

function typeOf(forms: Schema[]): string {
  const names = forms.flatMap(({ type, items }) =>
    type === 'array' ? `list of ${typeOf(formsOf(items))}` : (type ?? 'any'),
  );
  return [...new Set(names)].join(' or ') || 'any';
}
