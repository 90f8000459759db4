// The small parts that sections are made of.
import { Button, Field, Input, Select, Switch, tokens } from '@fluentui/react-components';
import { Add16Regular, Delete16Regular } from '@fluentui/react-icons';
import { useId, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';
import type { Scalar } from '../../../machines/policies/draft-changes';
import { IconButton } from '../../kit/buttons';
import { Row } from '../../kit/layout';
import { describeValue, nameOf } from './config-words';
import { editorMessages as words } from './messages';

const Line = styled.div`
  display: grid;
  grid-template-columns: 280px minmax(0, 420px);
  align-items: center;
  gap: 16px;
  min-height: 24px;
  overflow-wrap: anywhere;

  > :first-child {
    color: ${tokens.colorNeutralForeground2};
  }
`;

/** The fields of one item of a list, side by side. The last column holds its buttons. */
export const ItemFields = styled.div.attrs({ role: 'group' })<{ $columns: string }>`
  display: grid;
  grid-template-columns: ${({ $columns }) => $columns} auto;
  align-items: start;
  gap: 8px;

  input,
  select {
    width: 100%;
    min-width: 0;
  }

  > :last-child {
    justify-self: end;
    height: 32px;
    margin-top: 26px;
  }
`;

interface SettingProps<Value> {
  name: string;
  /** In place of the name's own words. */
  label?: string;
  value: Value;
  /** Without them, text is typed and a boolean is a switch. */
  choices?: readonly Value[];
  isEditing: boolean;
  change: (value: Value) => void;
  problem?: string;
}

/** One named value: words while its section is read-only, and then a control. */
export function Setting<Value extends Scalar>(props: SettingProps<Value>): ReactElement {
  const { name, label = nameOf(name), value, isEditing } = props;
  const id = useId();
  return (
    <Line>
      {isEditing ? <label htmlFor={id}>{label}</label> : <span>{label}</span>}
      <div>{isEditing ? <Control {...props} id={id} /> : describeValue(name, value)}</div>
    </Line>
  );
}

function Control<Value extends Scalar>({
  id,
  name,
  value,
  choices,
  change,
  problem,
}: SettingProps<Value> & { id: string }): ReactElement {
  if (choices) {
    const offered = [...new Set([...choices, value])];
    return (
      <Select
        id={id}
        value={offered.indexOf(value)}
        onChange={({ target }) => change(offered[target.selectedIndex] ?? value)}
      >
        {offered.map((choice, index) => (
          <option key={String(choice)} value={index}>
            {describeValue(name, choice)}
          </option>
        ))}
      </Select>
    );
  }
  if (typeof value === 'boolean')
    return (
      <Switch
        id={id}
        size="small"
        checked={value}
        onChange={(_, { checked }) => change(checked as Value)}
      />
    );
  return (
    <Field validationMessage={problem}>
      <Input
        id={id}
        autoComplete="off"
        value={String(value)}
        onChange={(_, data) => change(data.value as Value)}
      />
    </Field>
  );
}

export function AddButton({
  add,
  children,
}: {
  add: () => void;
  children: ReactNode;
}): ReactElement {
  return (
    <Row>
      <Button size="small" icon={<Add16Regular />} onClick={add}>
        {children}
      </Button>
    </Row>
  );
}

export function RemoveButton({
  label = words.remove,
  remove,
}: {
  label?: string;
  remove: () => void;
}): ReactElement {
  return <IconButton size="small" label={label} icon={<Delete16Regular />} onClick={remove} />;
}
