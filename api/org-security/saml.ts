import { z } from 'zod';
import { anyCase, boolean, optional } from '../kit/lenient';
import { defineRoute } from '../kit/route';

export const MAX_CERTIFICATES_LENGTH = 20_000;
export const MAX_URL_LENGTH = 2000;

export const readsSecurity = { scope: 'org', permission: 'org.security:READ' } as const;
export const changesSecurity = { scope: 'org', permission: 'org.security:UPDATE' } as const;

export const certificate = z.object({
  subject: z.string(),
  /** SHA-256. */
  fingerprint: z.string(),
  validFrom: z.string(),
  validTo: z.string(),
  pem: z.string(),
});

const PROVIDER_KINDS = ['ONE_LOGIN', 'OTHER'] as const;

export const samlConfig = z.object({
  enabled: z.boolean(),
  provider: z.enum(PROVIDER_KINDS),
  /** URL-encoded. */
  ssoLoginUrl: z.string(),
  /** The identity provider's entity id. */
  issuer: z.string(),
  certificates: z.array(certificate),
});

/** What the identity provider must be told. */
export const serviceProvider = z.object({ entityId: z.string(), consumerUrl: z.string() });

const samlSettings = z.object({
  success: z.literal(true),
  samlConfig: samlConfig.nullable(),
  serviceProvider,
});

export type Certificate = z.output<typeof certificate>;
export type SamlConfig = z.output<typeof samlConfig>;
export type ServiceProvider = z.output<typeof serviceProvider>;
export type SamlSettings = z.output<typeof samlSettings>;

/** A script may send the address as it is, and that must not be decoded. */
export function decodeLoginUrl(written: string): string {
  try {
    return /^https?%3A/i.test(written) ? decodeURIComponent(written) : written;
  } catch {
    return written;
  }
}

const SAML_PATH = '/appservices/v5/orgs/{org}/settings/saml';

export const getSaml = defineRoute({
  method: 'GET',
  path: SAML_PATH,
  summary: 'Read the SAML configuration',
  access: readsSecurity,
  response: samlSettings,
});

export const saveSaml = defineRoute({
  method: 'POST',
  path: SAML_PATH,
  summary: 'Configure single sign-on by SAML',
  access: changesSecurity,
  change: 'Updated the SAML configuration',
  body: z.object({
    samlConfig: z.object({
      enabled: optional(boolean),
      provider: optional(anyCase(PROVIDER_KINDS)),
      ssoLoginUrl: z
        .string()
        .trim()
        .max(3 * MAX_URL_LENGTH),
      issuer: z.string().trim().min(1).max(MAX_URL_LENGTH),
      /** One or more, in PEM. Left out, those already saved stay. */
      certificate: optional(z.string().max(MAX_CERTIFICATES_LENGTH)),
    }),
  }),
  response: samlSettings,
});

export const deleteSaml = defineRoute({
  method: 'DELETE',
  path: SAML_PATH,
  summary: 'Remove the SAML configuration',
  access: changesSecurity,
  change: 'Removed the SAML configuration',
  response: samlSettings,
});

export const listCertificates = defineRoute({
  method: 'GET',
  path: '/identity/v5/admin/login/saml/certificates',
  summary: "List the certificates that your organisation's assertions may be signed with",
  access: readsSecurity,
  response: z.object({ success: z.literal(true), certificates: z.array(certificate) }),
});
