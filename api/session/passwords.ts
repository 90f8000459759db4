import { z } from 'zod';
import { defineRoute } from '../kit/route';

export const MIN_PASSWORD_LENGTH = 12;
export const MAX_PASSWORD_LENGTH = 1024;

/** The console's pages that mail links to. The link's token follows as one more segment. */
export const RESET_PASSWORD_PATH = '/reset-password';
export const INVITATION_PATH = '/invitation';

const newPassword = z
  .string()
  .min(MIN_PASSWORD_LENGTH, `Use at least ${MIN_PASSWORD_LENGTH} characters`)
  .max(MAX_PASSWORD_LENGTH);

const done = z.object({ success: z.literal(true) });

export const changePassword = defineRoute({
  method: 'PUT',
  path: '/appservices/v5/user/{login_id}/password',
  summary: 'Change your password, which ends your other sessions',
  access: { scope: 'user' },
  change: 'Changed their password',
  body: z.object({ oldPassword: z.string().max(MAX_PASSWORD_LENGTH), password: newPassword }),
  response: done,
});

export const forgotPassword = defineRoute({
  method: 'POST',
  path: '/auth/v1/password/forgot',
  summary: 'Ask for a link that sets a new password. The answer is the same for any address',
  access: { scope: 'public' },
  change: 'Asked for a password reset',
  body: z.object({ email: z.string().trim().toLowerCase().min(1).max(320) }),
  response: done,
});

export const resetPassword = defineRoute({
  method: 'POST',
  path: '/auth/v1/password/reset',
  summary: 'Set a password with the token of an invitation or a reset link, which works once',
  access: { scope: 'public' },
  change: 'Set a password by a mailed link',
  body: z.object({ token: z.string().max(100), password: newPassword }),
  response: done.extend({ username: z.string() }),
});
