// A query under construction, and how it is written out.

export type Expression =
  | { kind: 'and' | 'or'; parts: Expression[] }
  | { kind: 'not'; part: Expression }
  | { kind: 'event'; part: Expression }
  /** `value` is already escaped. */
  | { kind: 'term'; field: string; value: string };

export function term(field: string, value: string): Expression {
  return { kind: 'term', field, value };
}

export function all(...parts: Expression[]): Expression {
  return join('and', parts);
}

export function any(...parts: Expression[]): Expression {
  return join('or', parts);
}

export function negate(part: Expression): Expression {
  return part.kind === 'not' ? part.part : { kind: 'not', part };
}

function join(kind: 'and' | 'or', given: Expression[]): Expression {
  const parts = given.flatMap((part) => (part.kind === kind ? part.parts : [part]));
  const [only] = parts;
  return only && parts.length === 1 ? only : { kind, parts };
}

export function write(expression: Expression): string {
  switch (expression.kind) {
    case 'term':
      return `${expression.field}:${expression.value}`;
    case 'not':
      return `NOT ${writeOperand(expression.part)}`;
    case 'event':
      return `event:(${write(expression.part)})`;
    case 'and':
    case 'or': {
      if (expression.parts.length === 0) return expression.kind === 'and' ? '*:*' : 'NOT *:*';
      const operator = expression.kind === 'and' ? ' AND ' : ' OR ';
      return gather(expression.parts, operator).map(writeOperand).join(operator);
    }
  }
}

function writeOperand(part: Expression): string {
  if (!('parts' in part)) return write(part);
  return gather(part.parts, '').length === 1 ? write(part) : `(${write(part)})`;
}

/** Neighbouring terms of one field are written `field:(a OR b)`. */
function gather(parts: Expression[], operator: string): Expression[] {
  const runs: (Expression | { field: string; values: string[] })[] = [];
  for (const part of parts) {
    const last = runs.at(-1);
    if (part.kind !== 'term') runs.push(part);
    else if (last && 'values' in last && last.field === part.field) last.values.push(part.value);
    else runs.push({ field: part.field, values: [part.value] });
  }
  return runs.map((run) => {
    if (!('values' in run)) return run;
    const values = run.values.join(operator);
    return term(run.field, run.values.length > 1 ? `(${values})` : values);
  });
}
