import { z } from 'zod';
import { defineRoute } from '../kit/route';

/** The console's page that says why. The reason follows as one more segment. */
export const SSO_REFUSED_PATH = '/sso-refused';

export type SsoRefusal = 'UNKNOWN_REQUEST' | 'INVALID_ASSERTION' | 'UNKNOWN_USER';

/** It holds a request that can be answered once. */
const loginUrl = z.object({ success: z.literal(true), url: z.string() });

export const getLoginUrl = defineRoute({
  method: 'POST',
  path: '/auth/v2/login-url',
  summary: "Get the address of the identity provider's sign-in page for an email address",
  access: { scope: 'public' },
  body: z.object({ email: z.string().trim().toLowerCase().min(1).max(320) }),
  response: loginUrl,
});

export const getOrganisationLoginUrl = defineRoute({
  method: 'GET',
  path: '/appservices/v5/admin/login/{id}/saml',
  summary: 'Get that address for an organisation, by its key or number',
  access: { scope: 'public' },
  response: loginUrl,
});

export const consumeAssertion = defineRoute({
  method: 'POST',
  path: '/auth/v1/sessions/saml',
  summary:
    "Sign in with the identity provider's form of `SAMLResponse` and `RelayState`, and be redirected",
  access: { scope: 'public' },
  change: 'Signed in by single sign-on',
  allowedWhenReadOnly: true,
  allowedFromOtherSites: true,
  upload: true,
});
