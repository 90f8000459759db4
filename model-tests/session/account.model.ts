import { deepEqual, equal } from 'node:assert/strict';
import { getLocale, saveLocale } from '../../api/session/account';
import { logConsoleError, sendFeedback } from '../../api/session/feedback';
import { getLicenceAcceptance, listLicences } from '../../api/session/licence';
import { changePassword, forgotPassword, resetPassword } from '../../api/session/passwords';
import { getPermissions } from '../../api/session/rights';
import { getLoginUrl } from '../../api/session/single-sign-on';
import { readPersisted } from '../../machines/kit/persistence';
import {
  feedbackMachine,
  formatsMachine,
  licencesMachine,
  localeMachine,
  ownLicenceMachine,
  ownPermissionsMachine,
  type Feedback,
  type Formats,
} from '../../machines/session/account.machine';
import { departureMachine } from '../../machines/session/departure.machine';
import { errorLogMachine } from '../../machines/session/error-log.machine';
import {
  changePasswordMachine,
  forgotPasswordMachine,
  setPasswordMachine,
  singleSignOnMachine,
  type NewPassword,
} from '../../machines/session/passwords.machine';
import { tourMachine } from '../../machines/session/tour.machine';
import { request } from '../kit/causes';
import { formModel } from '../kit/charts/form';
import { resourceModel } from '../kit/charts/resource';
import { defineModel } from '../kit/model';

const ALL_TIPS = ['navigation', 'machines', 'account'];

const byEmail = {
  bodyFor: ({ email }: { email: string }) => ({ email }),
  problemsOf: ({ email }: { email: string }) =>
    email.includes('@') ? undefined : { email: { kind: 'malformed' } },
};

export const models = [
  formModel(forgotPasswordMachine, { route: forgotPassword, ...byEmail }),
  formModel(singleSignOnMachine, { route: getLoginUrl, ...byEmail }),
  formModel<NewPassword>(setPasswordMachine, {
    route: resetPassword,
    bodyFor: ({ password }) => ({ token: 'token', password }),
    problemsOf: ({ password }) =>
      password.length < 12 ? { password: { kind: 'tooShort', min: 12 } } : undefined,
  }),
  formModel<NewPassword>(changePasswordMachine, {
    route: changePassword,
    bodyFor: ({ password }) => ({ oldPassword: 'the old one', password }),
    problemsOf: ({ password, repeated }) =>
      password === repeated ? undefined : { repeated: { kind: 'mismatch' } },
  }),
  formModel<Formats>(formatsMachine, {
    route: saveLocale,
    bodyFor: ({ locale }) => ({ locale, timeZone: 'Europe/Berlin' }),
    changes: ['account'],
    problemsOf: ({ locale }) =>
      locale.includes(' ') ? { locale: { kind: 'malformed' } } : undefined,
  }),
  formModel<Feedback>(feedbackMachine, {
    route: sendFeedback,
    bodyFor: ({ feedback }) => ({ category: 'IDEA', feedback }),
    problemsOf: ({ feedback }) =>
      feedback.trim() ? undefined : { feedback: { kind: 'required' } },
  }),
  resourceModel(localeMachine, {
    route: getLocale,
    sends: { params: { login_id: 2 } },
    reloadsOn: 'account',
  }),
  resourceModel(licencesMachine, { route: listLicences, reloadsOn: 'everything' }),
  resourceModel(ownLicenceMachine, {
    route: getLicenceAcceptance,
    sends: { params: { login_id: 2 } },
    reloadsOn: 'everything',
  }),
  resourceModel(ownPermissionsMachine, {
    route: getPermissions,
    sends: { org: 'EXAMPLE1', query: { targetOrgKey: 'EXAMPLE2' } },
    reloadsOn: 'account',
  }),

  defineModel(tourMachine, {
    invariants: {
      'it opens at the first popover not yet seen, unless it was asked for'({
        event,
        start,
        after,
      }) {
        if (event.type === 'xstate.init')
          deepEqual(after.context.remaining, ALL_TIPS.slice(start === 'partly seen' ? 1 : 0));
      },
      'it ends exactly when nothing is left'({ after }) {
        equal(after.matches('finished'), after.context.remaining.length === 0);
      },
      'only known popovers are remembered'({ services }) {
        const { tutorials = [] } = readPersisted(services.localStorage);
        deepEqual(tutorials, ALL_TIPS.slice(0, tutorials.length));
      },
    },
    effects: {
      dropTip: ({ before, after }) =>
        deepEqual(after.context.remaining, before.context.remaining.slice(1)),
      dropAll: ({ after }) => deepEqual(after.context.remaining, []),
      remember({ after, services }) {
        const { tutorials = [] } = readPersisted(services.localStorage);
        deepEqual([...tutorials, ...after.context.remaining], ALL_TIPS);
      },
    },
  }),

  defineModel(departureMachine, {
    invariants: {
      'it warns exactly when the page has unsaved changes'({ event, start, after }) {
        const isAsked = event.type === 'departure.requested';
        equal(after.matches('warning'), isAsked && start === 'with unsaved changes');
      },
      'the user goes at once if all is saved, and otherwise only by agreeing'({
        event,
        start,
        did,
      }) {
        const goes = start === 'all saved' ? 'departure.requested' : 'departure.confirmed';
        equal(did.navigations.length, event.type === goes ? 1 : 0);
      },
    },
    effects: {
      keepDeparture: ({ event, after }) => equal(after.context.go, event.go),
      depart: ({ did }) => deepEqual(did.navigations, [{ method: 'push', address: '/account' }]),
    },
  }),
  defineModel(errorLogMachine, {
    invariants: {
      'the same error is not sent twice running, and another is'({ after }) {
        if (!after.matches('idle')) return;
        const message = 'TypeError: one';
        equal(after.can({ type: 'error.caught', message }), after.context.last !== message);
      },
    },
    effects: { keepError: ({ event, after }) => equal(after.context.last, event.message) },
    causes: { send: request(logConsoleError) },
    wiring: {
      'it names the page, and not what was searched for'(step) {
        const body = { message: step.after.context.last, page: '/alerts' };
        deepEqual(step.sent(logConsoleError), step.after.matches('sending') ? [{ body }] : []);
      },
    },
  }),
];
