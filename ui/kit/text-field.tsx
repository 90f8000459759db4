import { Field, Input } from '@fluentui/react-components';
import type { ReactElement } from 'react';

interface TextFieldProps {
  label: string;
  value: string | undefined;
  change: (value: string) => void;
  hint?: string;
  problem?: string;
}

export function TextField({
  label,
  value = '',
  change,
  hint,
  problem,
}: TextFieldProps): ReactElement {
  return (
    <Field label={label} hint={hint} validationMessage={problem}>
      <Input autoComplete="off" value={value} onChange={(_, data) => change(data.value)} />
    </Field>
  );
}
