import type { ReactElement } from 'react';
import type { NewPassword } from '../../machines/session/passwords.machine';
import { TextField, textOf } from '../kit/text-field';
import type { Form } from '../kit/use-form';
import { sessionMessages } from './messages';

const words = sessionMessages.password;

export function NewPasswordFields<Values extends NewPassword>({
  form,
}: {
  form: Form<Values>;
}): ReactElement {
  return (
    <>
      <TextField
        label={words.next}
        hint={words.hint}
        type="password"
        autoComplete="new-password"
        {...textOf(form, 'password')}
      />
      <TextField
        label={words.repeated}
        type="password"
        autoComplete="new-password"
        {...textOf(form, 'repeated')}
      />
    </>
  );
}
