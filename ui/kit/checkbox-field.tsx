import { Checkbox, tokens } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { Row } from './layout';

const Group = styled.fieldset`
  min-width: 0;
  margin: 0;
  padding: 0;
  border: 0;

  legend {
    padding: 2px 0;
  }
`;

export const FieldProblem = styled.div.attrs({ role: 'alert' })`
  color: ${tokens.colorPaletteRedForeground1};
  font-size: ${tokens.fontSizeBase200};
`;

interface CheckboxFieldProps<Value> {
  label: string;
  choices: readonly { value: Value; label: string }[];
  values: readonly Value[];
  change: (values: Value[]) => void;
  problem?: string;
}

export function toggled<Value>(values: readonly Value[], value: Value): Value[] {
  return values.includes(value) ? values.filter((other) => other !== value) : [...values, value];
}

/** Any number of a few choices. */
export function CheckboxField<Value>({
  label,
  choices,
  values,
  change,
  problem,
}: CheckboxFieldProps<Value>): ReactElement {
  return (
    <Group>
      <legend>{label}</legend>
      <Row $wrap $gap={0}>
        {choices.map(({ value, label: name }) => (
          <Checkbox
            key={String(value)}
            label={name}
            checked={values.includes(value)}
            onChange={() => change(toggled(values, value))}
          />
        ))}
      </Row>
      {problem && <FieldProblem>{problem}</FieldProblem>}
    </Group>
  );
}
