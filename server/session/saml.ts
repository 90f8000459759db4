import type { SAML } from '@node-saml/node-saml';
import { MINUTE, toIso } from '../../api/kit/time-range';
import type { ServiceProvider } from '../../api/org-security/saml';
import { consumeAssertion } from '../../api/session/single-sign-on';
import type { IdentityProvider } from '../access/security';

export const REQUEST_LIFE_MS = 10 * MINUTE;
const CLOCK_SKEW_MS = MINUTE;

/** One sign-in's exchange with an identity provider. */
export interface Exchange {
  requestId: string;
  identityProvider: IdentityProvider;
  serviceProvider: ServiceProvider;
}

/** Each organisation is its own audience, so an assertion for one is no use in another. */
export function serviceProviderOf(consoleUrl: string, orgKey: string): ServiceProvider {
  return {
    entityId: `${consoleUrl}/saml/${orgKey}`,
    consumerUrl: consoleUrl + consumeAssertion.path,
  };
}

export async function buildLoginUrl(exchange: Exchange): Promise<string> {
  return (await clientFor(exchange)).getAuthorizeUrlAsync(exchange.requestId, undefined, {});
}

/** The address that a signed, timely assertion for this very request names. Otherwise it throws. */
export async function readAssertedEmail(exchange: Exchange, SAMLResponse: string): Promise<string> {
  const { profile } = await (await clientFor(exchange)).validatePostResponseAsync({ SAMLResponse });
  if (profile?.inResponseTo !== exchange.requestId)
    throw new Error('It does not answer this request');
  if (profile.issuer !== exchange.identityProvider.issuer) throw new Error('It has another issuer');
  return profile.nameID.trim().toLowerCase();
}

async function clientFor({
  requestId,
  identityProvider,
  serviceProvider,
}: Exchange): Promise<SAML> {
  const library = await import('@node-saml/node-saml');
  const recall = (id: string | null): Promise<string | null> =>
    Promise.resolve(id === requestId ? toIso(Date.now()) : null);
  return new library.SAML({
    entryPoint: identityProvider.loginUrl,
    idpCert: identityProvider.certificates,
    issuer: serviceProvider.entityId,
    audience: serviceProvider.entityId,
    callbackUrl: serviceProvider.consumerUrl,
    wantAssertionsSigned: true,
    wantAuthnResponseSigned: false,
    acceptedClockSkewMs: CLOCK_SKEW_MS,
    maxAssertionAgeMs: REQUEST_LIFE_MS,
    // How the user proves who they are is the provider's business.
    disableRequestedAuthnContext: true,
    generateUniqueId: () => requestId,
    validateInResponseTo: library.ValidateInResponseTo.always,
    // The caller keeps the open requests, and spends this one before it is checked.
    cacheProvider: {
      saveAsync: () => Promise.resolve(null),
      getAsync: recall,
      removeAsync: recall,
    },
  });
}
