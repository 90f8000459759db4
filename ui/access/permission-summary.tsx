import type { ReactElement } from 'react';
import { Eyebrow, Paragraph } from '../kit/layout';
import { SimpleTable } from '../kit/simple-table';
import { describeActions, PERMISSION_SECTIONS } from './permission-words';

export function SectionHeading({ title, span }: { title: string; span: number }): ReactElement {
  return (
    <tr>
      <th scope="rowgroup" colSpan={span} style={{ paddingTop: 14 }}>
        <Eyebrow as="span">{title}</Eyebrow>
      </th>
    </tr>
  );
}

/** Some permissions, in words. */
export function PermissionSummary({
  permissions,
  empty,
}: {
  permissions: readonly string[];
  empty?: string;
}): ReactElement {
  if (permissions.length === 0) return <Paragraph>{empty}</Paragraph>;
  const sections = PERMISSION_SECTIONS.map(({ title, rows }) => ({
    title,
    rows: rows.filter(({ name }) => describeActions(name, permissions) !== ''),
  })).filter(({ rows }) => rows.length > 0);
  return (
    <SimpleTable>
      {sections.map(({ title, rows }) => (
        <tbody key={title}>
          <SectionHeading title={title} span={2} />
          {rows.map(({ name, label }) => (
            <tr key={name}>
              <td title={name} width="50%">
                {label}
              </td>
              <td>{describeActions(name, permissions)}</td>
            </tr>
          ))}
        </tbody>
      ))}
    </SimpleTable>
  );
}
