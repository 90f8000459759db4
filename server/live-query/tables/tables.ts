import type { SqlTable } from '../sql/protocol';
import { activityTables } from './activity';
import { installedTables } from './installed';
import { SCHEMA, type TableName } from './schema';
import type { Subject, TableBuilder } from './subject';
import { platformOf, systemTables } from './system';

const BUILDERS: Record<TableName, TableBuilder> = {
  ...activityTables,
  ...installedTables,
  ...systemTables,
};

/** The tables that a query could name: filled for a device if its platform has them, and otherwise all empty. */
export function tablesFor(sql: string, subject?: Subject): SqlTable[] {
  const words = new Set(sql.toLowerCase().match(/\w+/g));
  return SCHEMA.filter(
    ({ name, platforms }) =>
      words.has(name) && (!subject || platforms.includes(platformOf(subject))),
  ).map(({ name, columns }) => ({
    name,
    // Windows ignores the case of names and paths.
    definition: columns
      .map(
        (column) => `"${column.name}" ${column.type}${subject?.isWindows ? ' COLLATE NOCASE' : ''}`,
      )
      .join(', '),
    rows: (subject ? BUILDERS[name](subject) : []).map((row) =>
      columns.map((column) => row[column.name] ?? (column.type === 'TEXT' ? '' : null)),
    ),
  }));
}

export function isKnownTable(name: string): boolean {
  return Object.hasOwn(BUILDERS, name.toLowerCase());
}
