import { Field, Input } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import type { Form } from './use-form';

interface TextFieldProps {
  label: string;
  value: string | undefined;
  change: (value: string) => void;
  hint?: string;
  type?: 'date' | 'email' | 'password';
  autoComplete?: string;
  problem?: string;
}

export function TextField({
  label,
  value = '',
  change,
  hint,
  type,
  autoComplete = 'off',
  problem,
}: TextFieldProps): ReactElement {
  return (
    <Field label={label} hint={hint} validationMessage={problem}>
      <Input
        type={type}
        autoComplete={autoComplete}
        value={value}
        onChange={(_, data) => change(data.value)}
      />
    </Field>
  );
}

/** Ties a `TextField` to one of a form's values. */
export function textOf<Name extends string, Values extends Record<Name, string>>(
  { values, change, problemWith }: Form<Values>,
  name: Name,
): Pick<TextFieldProps, 'value' | 'change' | 'problem'> {
  return {
    value: values[name],
    problem: problemWith(name),
    change: (text) => change({ [name]: text } as Partial<Values>),
  };
}
