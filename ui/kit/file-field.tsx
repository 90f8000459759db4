import { Field } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import type { Form } from './use-form';

interface FileFieldProps {
  label: string;
  hint: string;
  form: Pick<Form<{ file?: File }>, 'change' | 'problemWith'>;
}

export function FileField({ label, hint, form }: FileFieldProps): ReactElement {
  return (
    <Field label={label} hint={hint} validationMessage={form.problemWith('file')}>
      {(field) => (
        <input
          {...field}
          type="file"
          onChange={({ target }) => form.change({ file: target.files?.[0] })}
        />
      )}
    </Field>
  );
}
