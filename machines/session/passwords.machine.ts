import {
  changePassword,
  forgotPassword,
  MAX_PASSWORD_LENGTH,
  MIN_PASSWORD_LENGTH,
  resetPassword,
} from '../../api/session/passwords';
import { getLoginUrl } from '../../api/session/single-sign-on';
import { checkText, createForm, type Problem, type Problems } from '../kit/form.machine';

export interface NewPassword {
  password: string;
  repeated: string;
}

export function checkEmail(email: string): Problem | undefined {
  if (email.trim() === '') return { kind: 'required' };
  return /^[^\s@]+@[^\s@]+$/.test(email.trim()) ? undefined : { kind: 'malformed' };
}

function checkNewPassword({ password, repeated }: NewPassword): Problems<NewPassword> {
  return {
    password:
      password.length < MIN_PASSWORD_LENGTH
        ? { kind: 'tooShort', min: MIN_PASSWORD_LENGTH }
        : checkText(password, MAX_PASSWORD_LENGTH),
    repeated: repeated === password ? undefined : { kind: 'mismatch' },
  };
}

export const forgotPasswordMachine = createForm<{ email: string }, unknown>({
  id: 'forgot-password',
  description: 'Asks for a link that sets a new password.',
  validate: ({ email }) => ({ email: checkEmail(email) }),
  submit: ({ api }, body) => api.call(forgotPassword, { body }),
});

export const setPasswordMachine = createForm<NewPassword & { token: string }, { username: string }>(
  {
    id: 'set-password',
    description: 'Sets a password with the token of an invitation or of a reset link.',
    validate: checkNewPassword,
    submit: ({ api }, { token, password }) =>
      api.call(resetPassword, { body: { token, password } }),
  },
);

export const changePasswordMachine = createForm<
  NewPassword & { loginId: number; oldPassword: string },
  unknown
>({
  id: 'change-password',
  description: "Changes the signed-in user's password.",
  validate: (values) => ({
    oldPassword: values.oldPassword === '' ? { kind: 'required' } : undefined,
    ...checkNewPassword(values),
  }),
  submit: ({ api }, { loginId, oldPassword, password }) =>
    api.call(changePassword, { params: { login_id: loginId }, body: { oldPassword, password } }),
});

export const singleSignOnMachine = createForm<{ email: string }, { url: string }>({
  id: 'single-sign-on',
  description: "Finds the identity provider's sign-in page for an email address.",
  validate: ({ email }) => ({ email: checkEmail(email) }),
  submit: ({ api }, body) => api.call(getLoginUrl, { body }),
});
