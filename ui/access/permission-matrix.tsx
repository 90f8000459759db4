import { Checkbox, tokens } from '@fluentui/react-components';
import { useContext, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { BASIC_PERMISSION, isOperatorPermission, permissionUrn } from '../../api/access/role-rules';
import type { RoleValues } from '../../machines/access/role-draft';
import { AccessContext } from '../kit/access';
import { toggled } from '../kit/checkbox-field';
import { HAIRLINE } from '../kit/layout';
import { SimpleTable } from '../kit/simple-table';
import { roleMessages } from './messages';
import { SectionHeading } from './permission-summary';
import {
  ACTION_WORDS,
  describeActions,
  PERMISSION_SECTIONS,
  type PermissionRow,
} from './permission-words';

const words = roleMessages.editor;

const Scroller = styled.div`
  height: max(200px, 100vh - 470px);
  overflow: auto;
  border: ${HAIRLINE};
  border-radius: ${tokens.borderRadiusLarge};

  thead th {
    position: sticky;
    top: 0;
    z-index: 1;
    background: ${tokens.colorNeutralBackground1};
  }

  tbody td {
    height: 32px;
    padding-block: 0;
    vertical-align: middle;
  }

  td:last-child {
    width: 210px;
  }
`;

export type Layer = keyof typeof words.tabs;

interface MatrixProps {
  layer: Layer;
  values: RoleValues;
  /** What the role comes to. */
  result: readonly string[];
  change: (values: Partial<RoleValues>) => void;
}

/** A row for each permission that the user holds any of, or that the role already has. */
export function PermissionMatrix(props: MatrixProps): ReactElement {
  const held = useContext(AccessContext).rights.permissions;
  const headings = [
    words.permission,
    ...(props.layer === 'overrides' ? [words.override] : []),
    ...Object.values(ACTION_WORDS),
    words.result,
  ];
  const relevant = [...held, ...props.result, ...props.values.denied].filter(
    (one) => one !== BASIC_PERMISSION && !isOperatorPermission(one),
  );
  const sections = PERMISSION_SECTIONS.map(({ title, rows }) => ({
    title,
    rows: rows.filter(({ name }) => describeActions(name, relevant) !== ''),
  })).filter(({ rows }) => rows.length > 0);
  return (
    <Scroller role="tabpanel" aria-label={words.tabs[props.layer]}>
      <SimpleTable>
        <thead>
          <tr>
            {headings.map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        {sections.map(({ title, rows }) => (
          <tbody key={title}>
            <SectionHeading title={title} span={headings.length} />
            {rows.map((row) => (
              <MatrixRow key={row.name} row={row} held={held} {...props} />
            ))}
          </tbody>
        ))}
      </SimpleTable>
    </Scroller>
  );
}

function MatrixRow({
  row,
  held,
  layer,
  values,
  result,
  change,
}: MatrixProps & { row: PermissionRow; held: readonly string[] }): ReactElement {
  const { name, label, actions } = row;
  const child_urn = permissionUrn(name);
  const override = values.overrides.find((one) => one.child_urn === child_urn);
  const others = values.overrides.filter((one) => one !== override);
  const setOverride = (chosen: string[] | undefined): void =>
    change({ overrides: chosen ? [...others, { child_urn, actions: chosen }] : others });

  function box(action: string, word: string): ReactElement {
    const permission = `${name}:${action}`;
    const isTicked =
      layer === 'overrides'
        ? (override?.actions.includes(action) ?? false)
        : values[layer].includes(permission);
    return (
      <Checkbox
        aria-label={`${word}: ${label}`}
        checked={isTicked}
        disabled={!isTicked && !held.includes(permission)}
        onChange={() =>
          layer === 'overrides'
            ? setOverride(toggled(override?.actions ?? [], action))
            : change({ [layer]: toggled(values[layer], permission) })
        }
      />
    );
  }

  return (
    <tr>
      <td title={name}>{label}</td>
      {layer === 'overrides' && (
        <td>
          <Checkbox
            aria-label={`${words.override}: ${label}`}
            checked={override !== undefined}
            onChange={() => setOverride(override ? undefined : [])}
          />
        </td>
      )}
      {Object.entries(ACTION_WORDS).map(([action, word]) => (
        <td key={action}>{actions.includes(action) && box(action, word)}</td>
      ))}
      <td>{describeActions(name, result)}</td>
    </tr>
  );
}
