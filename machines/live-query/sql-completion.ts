import type { TableSchema } from '../../api/live-query/reference';

const MAX_OFFERED = 8;

export interface SqlDraft {
  sql: string;
  caret: number;
}

export interface SqlSuggestion {
  name: string;
  /** The table of a column, or the platforms of a table. */
  detail: string;
}

/** Tables after FROM or JOIN, and elsewhere the columns of the tables that the query names. */
export function suggestSql(
  { sql, caret }: SqlDraft,
  schema: readonly TableSchema[],
): SqlSuggestion[] {
  const before = sql.slice(0, caret).toLowerCase();
  const typed = wordBefore(before);
  const wantsTable = /\b(?:from|join)$/.test(
    before
      .slice(0, before.length - typed.length)
      .trimEnd()
      .slice(-5),
  );
  const words = new Set(sql.toLowerCase().match(/\w+/g));
  const offered = wantsTable
    ? schema.map(({ name, platforms }) => ({ name, detail: platforms.join(', ') }))
    : schema
        .filter(({ name }) => words.has(name))
        .flatMap((table) => table.columns.map(({ name }) => ({ name, detail: table.name })));
  if (typed === '' && !wantsTable && !before.endsWith('.')) return [];
  return offered
    .filter(({ name }) => name.startsWith(typed) && name !== typed)
    .slice(0, MAX_OFFERED);
}

export function acceptSql({ sql, caret }: SqlDraft, name: string): SqlDraft {
  const start = caret - wordBefore(sql.slice(0, caret)).length;
  return { sql: sql.slice(0, start) + name + sql.slice(caret), caret: start + name.length };
}

function wordBefore(text: string): string {
  return /\w*$/.exec(text.slice(-100))?.[0] ?? '';
}
