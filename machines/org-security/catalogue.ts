import type { Migration } from '../../api/org-security/migration';
import { formSamples, resourceSamples } from '../kit/chart-samples';
import { done, entriesFrom, samplesFor, type CatalogueEntry } from '../kit/samples';
import { migrationMachine } from './migration.machine';
import {
  certificatesMachine,
  dnsRecordsMachine,
  domainsMachine,
  pushFormMachine,
  samlFormMachine,
  samlSettingsMachine,
  securitySettingsMachine,
  trialSignInMachine,
  type SamlValues,
} from './settings.machine';

const prepared: Migration = {
  status: null,
  domains: [{ name: 'example.com', num_users: 3, verified: true }],
  dns: [],
  idpMetadata: {
    issuer: 'https://idp.example',
    loginUrl: 'https://idp.example/sso',
    certificates: [],
  },
  recoveryUser: { login_id: 9, login_name: 'recovery@example.com' },
  serviceProvider: { entityId: 'https://parapet.example/saml/EXAMPLE1', consumerUrl: '' },
};

const lacking = {
  'no domain': { ...prepared, domains: [{ name: 'example.com', num_users: 3, verified: false }] },
  'no metadata': { ...prepared, idpMetadata: null },
  'no recovery user': { ...prepared, recoveryUser: null },
};

const migrationSamples = samplesFor<typeof migrationMachine>({
  starts: { opened: {} },
  events: [
    ...Object.entries(lacking).map(([label, migration]) => done('load', migration, label)),
    done('load', { ...prepared, status: 'COMPLETED' }, 'started'),
    done('load', { ...prepared, status: 'CONFIRMED' }, 'finalized'),
    done('verifyDomains', prepared),
    { type: 'metadata.submitted', metadata: '<EntityDescriptor/>' },
    done('saveMetadata', prepared),
    done('createRecoveryUser', {
      ...prepared.recoveryUser,
      password: 'shown once',
      migration: prepared,
    }),
    done('start', { ...prepared, status: 'COMPLETED' }),
    done('revert', { ...prepared, status: 'REVERTED' }),
    done('finalize', { ...prepared, status: 'CONFIRMED' }),
  ],
  key: ({ migration, failure }) => [
    Object.entries(lacking).find(([, sample]) => sample === migration)?.[0],
    failure !== undefined,
  ],
});

export const orgSecurityCatalogue: CatalogueEntry[] = [
  {
    machine: migrationMachine,
    source: 'org-security/migration.machine.ts',
    samples: migrationSamples,
  },
  ...entriesFrom('org-security/settings.machine.ts', [
    [securitySettingsMachine, resourceSamples(undefined, { data: {} })],
    [certificatesMachine, resourceSamples(undefined, { certificates: [] })],
    [trialSignInMachine, resourceSamples('EXAMPLE1', { url: 'https://idp.example/sso' })],
    [domainsMachine, resourceSamples(undefined, { results: prepared.domains })],
    [dnsRecordsMachine, resourceSamples(undefined, { results: [] })],
    [samlSettingsMachine, resourceSamples(undefined, { samlConfig: null })],
    [
      samlFormMachine,
      formSamples<SamlValues>({
        valid: {
          enabled: true,
          provider: 'OTHER',
          ssoLoginUrl: 'https://idp.example/sso?app=a&b',
          issuer: 'https://idp.example',
          certificate: 'PEM',
        },
        breaking: { certificate: '' },
        mending: { certificate: 'Another PEM' },
      }),
    ],
    [
      pushFormMachine,
      formSamples({
        valid: { apiHostName: 'push.example', integrationKey: 'KEY' },
        breaking: { integrationKey: '' },
        mending: { integrationKey: 'OTHER' },
      }),
    ],
  ]),
];
