// A request made up from a schema, which learns from each refusal what to send next.
import { z } from 'zod';
import type { ErrorBody } from '../../../api/kit/errors';

type Schema = z.core.JSONSchema.JSONSchema;

export interface Filling {
  /** Tried in this order in every text field, before anything ordinary. */
  texts: readonly string[];
  numbers?: readonly number[];
  /** Leaves out all that is optional, so that a search finds everything. */
  isBare?: true;
}

/** Values that the server has given under a field's name, and so is likely to take back. */
export type Recall = (name: string) => unknown[];

const MAX_DEPTH = 8;

/** What to fall back on, by a field's name, where the chosen text is refused. `#` is a fresh number. */
const ORDINARY: [name: RegExp, value: string][] = [
  [/mail|username/i, 'someone-#@example.com'],
  [/sha256|hash/i, 'ab'.repeat(32)],
  [/url|link/i, 'https://example.com/'],
  [/^domain$/, 'site-#.example.com'],
  [/^field$/, 'process_cmdline'],
  [/^sql$/, 'SELECT name FROM processes'],
  [/^rrule$|_schedule$/, 'FREQ=DAILY'],
  [/query|^ioc$/i, 'process_name:cmd.exe'],
  [/account_id$/, '123456789012'],
  [/time_?zone/i, 'UTC'],
  [/time|date|expir|^start$|^end$/i, '2030-01-16T12:00:00.000Z'],
  [/path/i, 'c:\\tools\\a.exe'],
];

/** A draft never gives these up to get past a refusal. */
const FREE_TEXT = /name$|title|description|note|comment/i;

let made = 0;

export class Draft {
  private readonly schema: Schema;
  /** What is left to try in each field, starting with its present value. */
  private readonly fields = new Map<string, unknown[]>();
  /** The fields of the latest value, with whether each may be left out. */
  private readonly sent = new Map<string, boolean>();
  private readonly dropped = new Set<string>();

  constructor(
    schema: z.ZodType,
    private readonly filling: Filling,
    private readonly recall: Recall,
  ) {
    this.schema = z.toJSONSchema(schema, { io: 'input', override: showEnum });
  }

  value(): unknown {
    this.sent.clear();
    return this.fill(this.schema, '', false);
  }

  /** Changes something that a refusal may be about. False once there is nothing left to change. */
  amend({ field = '', message }: ErrorBody): boolean {
    const paths = [...this.sent.keys()];
    const blamed =
      paths.find((path) => path === field) ?? paths.find((path) => isAbout(field, path));
    const inside = paths.filter((path) => path.startsWith(blamed ?? '') && this.canAdvance(path));
    const named = inside.find((path) => nameOf(path) && message.includes(` ${nameOf(path)}`));
    const leaf = blamed !== undefined && this.fields.has(blamed) ? inside[0] : named;
    if (leaf !== undefined) return this.advance(leaf);

    const optional = paths.filter((path) => this.sent.get(path) && !FREE_TEXT.test(nameOf(path)));
    const next =
      optional.findLast((path) => blamed?.startsWith(path)) ??
      optional.findLast((path) => path.startsWith(blamed ?? ''));
    if (next === undefined) return inside[0] !== undefined && this.advance(inside[0]);
    this.dropped.add(next);
    return true;
  }

  private canAdvance(path: string): boolean {
    return (this.fields.get(path)?.length ?? 0) > 1;
  }

  private advance(path: string): boolean {
    this.fields.get(path)?.shift();
    return true;
  }

  private fill(whole: Schema, path: string, isOptional: boolean): unknown {
    if (this.dropped.has(path) || path.split('.').length > MAX_DEPTH) return undefined;
    if (isOptional && this.filling.isBare) return undefined;
    this.sent.set(path, isOptional);
    const schema = firstForm(whole);
    if (schema.type === 'array') {
      const item = this.fill((schema.items ?? {}) as Schema, `${path}[0]`, false);
      return item === undefined ? [] : [item];
    }
    if (schema.type === 'object') return Object.fromEntries(this.members(schema, path));
    const choices = this.fields.get(path) ?? this.choices(schema, path);
    this.fields.set(path, choices);
    return choices[0];
  }

  private members(schema: Schema, path: string): [string, unknown][] {
    const { properties, additionalProperties, required = [] } = schema;
    const open = additionalProperties
      ? { [this.filling.texts[0] ?? '']: additionalProperties }
      : {};
    return Object.entries(properties ?? open).map(([name, member]) => [
      name,
      this.fill(member as Schema, path ? `${path}.${name}` : name, !required.includes(name)),
    ]);
  }

  private choices(schema: Schema, path: string): unknown[] {
    if (schema.const !== undefined) return [schema.const];
    if (schema.enum) return [...schema.enum];
    if (schema.type === 'boolean') return [true, false];
    const name = nameOf(path);
    const known = this.recall(name).slice(0, 2);
    if (schema.type === 'integer' || schema.type === 'number')
      return [...(this.filling.numbers ?? []), ...known, Math.max(schema.minimum ?? 1, 1)];
    const ordinary = ORDINARY.find(([pattern]) => pattern.test(name))?.[1].replace(
      '#',
      String(++made),
    );
    const texts = this.filling.texts.map((text) => text.slice(0, schema.maxLength));
    return [...texts, ...(ordinary ? [ordinary] : []), ...known.map(String), 'ordinary'];
  }
}

/** An enum that takes its values in any case is otherwise described as mere text. */
function showEnum({ zodSchema, jsonSchema }: { zodSchema: unknown; jsonSchema: Schema }): void {
  if (zodSchema instanceof z.ZodPipe && zodSchema.out instanceof z.ZodEnum)
    jsonSchema.enum = zodSchema.out.options;
}

function firstForm(schema: Schema): Schema {
  const [form] = schema.anyOf ?? schema.oneOf ?? [];
  if (form) return firstForm(form);
  return { ...schema, type: [schema.type].flat()[0] };
}

function nameOf(path: string): string {
  return /(\w*)(?:\[0\])*$/.exec(path.slice(-100))?.[1] ?? '';
}

/** Handlers name a field more loosely than validation does, as `name` for `rule.name`. */
function isAbout(field: string, path: string): boolean {
  return field !== '' && path.endsWith(`.${field}`);
}
