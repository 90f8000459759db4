// Real clients send numbers and booleans as strings, null for "absent", and lists as scalars.
import { z } from 'zod';
import './zod-config';

const WHOLE_NUMBER = 'Expected a whole number';

export const integer = z.union(
  [
    z.int(),
    z
      .string()
      .regex(/^-?\d{1,15}$/, WHOLE_NUMBER)
      .transform(Number),
  ],
  WHOLE_NUMBER,
);

export const boolean = z.union([z.boolean(), z.stringbool()], 'Expected true or false');

/** Reads null as absent. */
export function optional<Schema extends z.ZodType>(
  schema: Schema,
): z.ZodOptional<z.ZodType<z.output<Schema> | undefined, z.input<Schema> | null>> {
  return schema
    .nullable()
    .transform((value) => value ?? undefined)
    .optional();
}

/** An upper-case enum that takes its values in any case. */
export function anyCase<const Values extends readonly [string, ...string[]]>(
  values: Values,
): z.ZodType<Values[number], string> {
  return z.string().toUpperCase().pipe(z.enum(values));
}
