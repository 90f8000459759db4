import type { FeedbackCategory } from '../../api/session/feedback';
import type { Tip } from '../../machines/session/tour.machine';

export const accountMessages = {
  signIn: {
    title: 'Signing in',
    byPassword: (email: string) => `You signed in as ${email}, with a password.`,
    bySso: (email: string) => `You signed in as ${email}, through your identity provider.`,
    change: 'Change password',
    changed: 'Your password is changed, and your other sessions have ended.',
  },
  formats: {
    title: 'Dates and numbers',
    hint: 'The console’s words are in English, whichever you choose.',
    change: 'Change formats',
    current: 'Shown with',
    locale: 'Locale',
    timeZone: 'Time zone',
    example: 'Example',
    browser: 'As in this browser',
    save: 'Save',
    saved: 'Your formats are saved.',
  },
  licence: {
    title: 'Licence agreement',
    accepted: (version: string) => `You have accepted version ${version}.`,
  },
  permissions: {
    title: 'Your permissions',
    organisation: 'In the organisation',
    none: 'You hold no permissions there.',
  },
  emulation: {
    label: 'Role emulation',
    text: (role: string) =>
      `You are emulating ${role}. You can do only what both it and your own access allow.`,
    reset: 'Reset',
    ended: 'Your own permissions are back.',
    notEnded: 'The emulation could not be reset.',
  },
  unsaved: {
    title: 'Leave unsaved changes?',
    detail: 'This page has changes that are not saved yet. They are lost if you go on.',
    leave: 'Discard and go on',
  },
  feedback: {
    detail: 'It is mailed, with your address, to whoever runs this server.',
    category: 'It is about',
    categories: {
      PROBLEM: 'A problem',
      IDEA: 'An idea',
      QUESTION: 'A question',
      OTHER: 'Something else',
    } satisfies Record<FeedbackCategory, string>,
    text: 'Your feedback',
    send: 'Send',
    sent: 'Thank you. Your feedback has been sent.',
  },
  tour: {
    tips: {
      navigation: {
        title: 'Find your way',
        text: 'Alerts is where the day starts, and Investigate searches what ran. You see only the pages that your role allows.',
      },
      machines: {
        title: 'See what a page is doing',
        text: 'Every flow is a state machine. This opens the ones behind the page that you are on.',
      },
      account: {
        title: 'Make it yours',
        text: 'Your password, time zone and permissions are here, with the user guide.',
      },
    } satisfies Record<Tip, { title: string; text: string }>,
    position: (step: number, total: number) => `${step} of ${total}`,
    next: 'Next',
    finish: 'Finish',
    skip: 'Skip the tour',
  },
};
