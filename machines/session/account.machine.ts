import { getLocale, saveLocale } from '../../api/session/account';
import {
  MAX_FEEDBACK_LENGTH,
  sendFeedback,
  type FeedbackCategory,
} from '../../api/session/feedback';
import { getLicenceAcceptance, listLicences } from '../../api/session/licence';
import { getPermissions } from '../../api/session/rights';
import { checkText, createForm } from '../kit/form.machine';
import { createResource } from '../kit/resource.machine';
import { LOCALE_KEY } from './workspace';

/** An empty one follows the browser. */
export interface Formats {
  loginId: number;
  locale: string;
  timeZone: string;
}

export interface Feedback {
  loginId: number;
  category: FeedbackCategory;
  feedback: string;
}

function isLocale(tag: string): boolean {
  try {
    return Intl.DateTimeFormat.supportedLocalesOf(tag).length > 0;
  } catch {
    return false;
  }
}

export const formatsMachine = createForm<Formats, unknown>({
  id: 'formats',
  description: 'Saves the locale and the time zone that dates and numbers are shown in.',
  validate: ({ locale }) => ({
    locale: locale === '' || isLocale(locale) ? undefined : { kind: 'malformed' },
  }),
  async submit({ api, localStorage }, { loginId, ...body }) {
    const saved = await api.call(saveLocale, { params: { login_id: loginId }, body });
    localStorage.write(LOCALE_KEY, body.locale || undefined);
    return saved;
  },
  topics: () => ['account'],
});

export const feedbackMachine = createForm<Feedback, unknown>({
  id: 'feedback',
  description: 'Sends feedback to whoever runs the server.',
  validate: ({ feedback }) => ({ feedback: checkText(feedback, MAX_FEEDBACK_LENGTH, true) }),
  submit: ({ api }, { loginId, ...body }) =>
    api.call(sendFeedback, { params: { login_id: loginId }, body }),
});

export const localeMachine = createResource({
  id: 'locale',
  description: 'The locale in force: the saved one, or else the one that this browser asks for.',
  topic: 'account',
  load: ({ api }, loginId: number, signal) =>
    api.call(getLocale, { params: { login_id: loginId }, signal }),
});

export const licencesMachine = createResource({
  id: 'licences',
  description: 'The licence agreement, for reading before signing in.',
  load: ({ api }, _params: undefined, signal) => api.call(listLicences, { signal }),
});

export const ownLicenceMachine = createResource({
  id: 'own-licence',
  description: 'The licence agreement, and the version of it that the user accepted.',
  load: ({ api }, loginId: number, signal) =>
    api.call(getLicenceAcceptance, { params: { login_id: loginId }, signal }),
});

export const ownPermissionsMachine = createResource({
  id: 'own-permissions',
  description: 'The permissions that the user holds in a chosen organisation.',
  topic: 'account',
  load: ({ api }, asked: { org: string; loginId: number; targetOrgKey: string }, signal) =>
    api.call(getPermissions, {
      org: asked.org,
      params: { login_id: asked.loginId },
      query: { targetOrgKey: asked.targetOrgKey },
      signal,
    }),
});
