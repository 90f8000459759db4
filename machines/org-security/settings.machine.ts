import { listDnsRecords, listDomains } from '../../api/org-security/migration';
import {
  decodeLoginUrl,
  deleteSaml,
  getSaml,
  listCertificates,
  MAX_CERTIFICATES_LENGTH,
  MAX_URL_LENGTH,
  saveSaml,
  type SamlConfig,
} from '../../api/org-security/saml';
import {
  getSecuritySettings,
  MAX_PUSH_FIELD_LENGTH,
  setTwoFactor,
  type PushAccount,
} from '../../api/org-security/settings';
import { getOrganisationLoginUrl } from '../../api/session/single-sign-on';
import type { Change } from '../kit/confirm.machine';
import { checkText, createForm } from '../kit/form.machine';
import { createResource } from '../kit/resource.machine';

export interface SamlValues extends Omit<SamlConfig, 'certificates'> {
  /** In PEM. */
  certificate: string;
}

/** The address is decoded here, and encoded again when it is saved. */
export function valuesOfSaml(config: SamlConfig | null): SamlValues {
  if (!config)
    return { enabled: true, provider: 'OTHER', ssoLoginUrl: '', issuer: '', certificate: '' };
  const { certificates, ssoLoginUrl, ...rest } = config;
  return {
    ...rest,
    ssoLoginUrl: decodeLoginUrl(ssoLoginUrl),
    certificate: certificates.map(({ pem }) => pem).join(''),
  };
}

export const securitySettingsMachine = createResource({
  id: 'security-settings',
  description:
    "The organisation's second factor, and whether it has moved to an identity provider.",
  topic: 'security',
  load: ({ api }, _params: undefined, signal) => api.call(getSecuritySettings, { signal }),
});

export const samlSettingsMachine = createResource({
  id: 'saml-settings',
  description: 'The SAML configuration, and what the identity provider must be told.',
  topic: 'security',
  load: ({ api }, _params: undefined, signal) => api.call(getSaml, { signal }),
});

export const certificatesMachine = createResource({
  id: 'saml-certificates',
  description: 'The certificates that assertions may be signed with.',
  topic: 'security',
  load: ({ api }, _params: undefined, signal) => api.call(listCertificates, { signal }),
});

export const trialSignInMachine = createResource({
  id: 'saml-trial',
  description:
    'An address at the identity provider, good for one sign-in, to try the settings with.',
  load: ({ api }, orgKey: string, signal) =>
    api.call(getOrganisationLoginUrl, { params: { id: orgKey }, signal }),
});

export const domainsMachine = createResource({
  id: 'domains',
  description: "The domains of the users' email addresses.",
  load: ({ api }, _params: undefined, signal) => api.call(listDomains, { signal }),
});

export const dnsRecordsMachine = createResource({
  id: 'dns-records',
  description: 'The DNS records that would prove those domains.',
  load: ({ api }, _params: undefined, signal) => api.call(listDnsRecords, { signal }),
});

export const samlFormMachine = createForm<SamlValues, unknown>({
  id: 'saml-form',
  description: 'Saves the SAML configuration, with its sign-in address URL-encoded.',
  validate: ({ ssoLoginUrl, issuer, certificate }) => ({
    ssoLoginUrl: /^https?:\/\/\S+$/.test(ssoLoginUrl.trim())
      ? checkText(ssoLoginUrl, MAX_URL_LENGTH)
      : { kind: 'malformed' },
    issuer: checkText(issuer, MAX_URL_LENGTH, true),
    certificate: checkText(certificate, MAX_CERTIFICATES_LENGTH, true),
  }),
  submit: ({ api }, values) =>
    api.call(saveSaml, {
      body: {
        samlConfig: { ...values, ssoLoginUrl: encodeURIComponent(values.ssoLoginUrl.trim()) },
      },
    }),
  topics: () => ['security'],
});

export const pushFormMachine = createForm<PushAccount, unknown>({
  id: 'push-form',
  description: 'Makes the simulated push provider the second factor.',
  validate: ({ apiHostName, integrationKey }) => ({
    apiHostName: checkText(apiHostName, MAX_PUSH_FIELD_LENGTH, true),
    integrationKey: checkText(integrationKey, MAX_PUSH_FIELD_LENGTH, true),
  }),
  submit: ({ api }, duoAuthenticationConfig) =>
    api.call(setTwoFactor, { body: { mode: 'PUSH', duoAuthenticationConfig } }),
  topics: () => ['security'],
});

export function twoFactorChange(mode: 'NONE' | 'AUTHENTICATOR_APP'): Change {
  return { perform: (api) => api.call(setTwoFactor, { body: { mode } }), topics: ['security'] };
}

export const samlRemoval: Change = {
  perform: (api) => api.call(deleteSaml, {}),
  topics: ['security'],
};
