import { ApiError } from '../../api/kit/errors';
import { logConsoleError, sendFeedback } from '../../api/session/feedback';
import type { AccountOptions } from '../access/user-handlers';
import { users } from '../access/users';
import { handle, type Handler } from '../kit/http/handler';
import { SignInThrottle } from './throttle';

export function feedbackHandlers(
  { platform, deliver }: AccountOptions,
  report: (error: unknown) => void,
): Handler[] {
  const messages = new SignInThrottle('messages');
  const errors = new SignInThrottle('errors');

  return [
    handle(sendFeedback, async ({ caller, orgKey, body: { category, feedback }, now, commit }) => {
      messages.admit({ address: caller.principal, username: caller.name, time: now });
      const operator = platform.all(users).find(({ persona }) => persona === 'admin');
      const delivery = await deliver({
        to: operator?.email ?? 'operator@localhost',
        subject: `Parapet feedback: ${category.toLowerCase()}`,
        text: `From ${caller.name}, in the organisation ${orgKey}:\n\n${feedback}`,
      });
      if (delivery === 'FAILED')
        throw new ApiError(
          424,
          'MAIL_FAILED',
          'The mail server did not take your feedback. Try again later.',
        );
      await commit(
        () => undefined,
        () => ({ detail: category }),
      );
      return { success: true as const };
    }),

    handle(logConsoleError, ({ caller, orgKey, body, now }) => {
      errors.admit({ address: caller.principal, username: caller.name, time: now });
      // As JSON, so that it cannot forge a line or drive the terminal.
      const entry = JSON.stringify({ user: caller.name, org_key: orgKey, ...body });
      report(`Console error: ${entry.replace(/\p{C}/gu, '?')}`);
    }),
  ];
}
