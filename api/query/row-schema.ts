import { z } from 'zod';
import type { Fields, FieldType, RowOf } from './fields';

/** A row as answers carry it: the same, except that IPv4 addresses are integers. */
export type WireRow<F extends Fields> = RowOf<F, number>;

type RowShape<F extends Fields, Always> = {
  -readonly [Name in keyof F]: Name extends Always
    ? z.ZodType<NonNullable<WireRow<F>[Name]>>
    : z.ZodOptional<z.ZodType<NonNullable<WireRow<F>[Name]>>>;
};

/** The answer schema for a catalogue's rows, with each field named. */
export function rowSchema<const F extends Fields, const Always extends keyof F & string>(
  fields: F,
  always: readonly Always[],
): z.ZodObject<RowShape<F, Always>> {
  const shape = Object.entries(fields).map(([name, { type, many }]) => {
    const schema = many ? z.array(valueSchema(type)) : valueSchema(type);
    return [name, always.some((required) => required === name) ? schema : schema.optional()];
  });
  return z.object(Object.fromEntries(shape) as RowShape<F, Always>);
}

function valueSchema(type: FieldType): z.ZodType {
  if (type === 'integer' || type === 'ipv4') return z.int();
  return type === 'boolean' ? z.boolean() : z.string();
}
