import { formSamples, resourceSamples } from '../kit/chart-samples';
import { done, entriesFrom, samplesFor, type CatalogueEntry } from '../kit/samples';
import {
  feedbackMachine,
  formatsMachine,
  licencesMachine,
  localeMachine,
  ownLicenceMachine,
  ownPermissionsMachine,
} from './account.machine';
import { departureMachine } from './departure.machine';
import { errorLogMachine } from './error-log.machine';
import {
  changePasswordMachine,
  forgotPasswordMachine,
  setPasswordMachine,
  singleSignOnMachine,
} from './passwords.machine';
import { tourMachine } from './tour.machine';

const emailSamples = formSamples({
  valid: { email: 'analyst@example.com' },
  breaking: { email: 'analyst' },
  mending: { email: 'viewer@example.com' },
});

const newPassword = { password: 'twelve chars', repeated: 'twelve chars' };

const seen = (...tutorials: string[]): Record<string, string> => ({
  persistence: JSON.stringify({ tutorials }),
});

export const accountCatalogue: CatalogueEntry[] = [
  ...entriesFrom('session/passwords.machine.ts', [
    [forgotPasswordMachine, emailSamples],
    [singleSignOnMachine, emailSamples],
    [
      setPasswordMachine,
      formSamples({
        valid: { ...newPassword, token: 'token' },
        breaking: { password: 'eleven char', repeated: 'eleven char' },
        mending: newPassword,
      }),
    ],
    [
      changePasswordMachine,
      formSamples({
        valid: { ...newPassword, loginId: 2, oldPassword: 'the old one' },
        breaking: { repeated: 'something else' },
        mending: newPassword,
      }),
    ],
  ]),
  ...entriesFrom('session/account.machine.ts', [
    [
      formatsMachine,
      formSamples({
        valid: { loginId: 2, locale: 'de-DE', timeZone: 'Europe/Berlin' },
        breaking: { locale: 'not a locale' },
        mending: { locale: '' },
      }),
    ],
    [
      feedbackMachine,
      formSamples({
        valid: { loginId: 2, category: 'IDEA', feedback: 'Saved filters, please.' },
        breaking: { feedback: ' ' },
        mending: { feedback: 'More shortcuts.' },
      }),
    ],
    [localeMachine, resourceSamples(2, { locale: 'de-DE' })],
    [licencesMachine, resourceSamples(undefined, { eulas: [] })],
    [ownLicenceMachine, resourceSamples(2, { acceptedVersion: '1' })],
    [
      ownPermissionsMachine,
      resourceSamples(
        { org: 'EXAMPLE1', loginId: 2, targetOrgKey: 'EXAMPLE2' },
        { permissions: [] },
      ),
    ],
  ]),
  {
    machine: tourMachine,
    source: 'session/tour.machine.ts',
    samples: samplesFor<typeof tourMachine>({
      starts: {
        'first visit': { input: () => ({ isRepeat: false }) },
        'partly seen': {
          input: () => ({ isRepeat: false }),
          localStorage: seen('navigation', 'retired'),
        },
        'asked for again': {
          input: () => ({ isRepeat: true }),
          localStorage: seen('navigation', 'machines', 'account'),
        },
      },
      events: [],
      key: ({ remaining }) => remaining.length,
    }),
  },
  {
    machine: departureMachine,
    source: 'session/departure.machine.ts',
    samples: samplesFor<typeof departureMachine>({
      starts: {
        'all saved': {},
        'with unsaved changes': {
          input({ services }) {
            services.location.hold(() => undefined);
            return {};
          },
        },
      },
      events: [{ type: 'departure.requested', go: ({ location }) => location.push('/account') }],
    }),
  },
  {
    machine: errorLogMachine,
    source: 'session/error-log.machine.ts',
    samples: samplesFor<typeof errorLogMachine>({
      starts: { 'on a page': { address: '/alerts?s[query]=private' } },
      events: [
        { type: 'error.caught', label: 'one', message: 'TypeError: one' },
        { type: 'error.caught', label: 'another', message: 'TypeError: another' },
        done('send', undefined),
      ],
      key: ({ last }) => last,
    }),
  },
];
