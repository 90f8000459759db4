// Reads and checks what an administrator says about an identity provider.
import { X509Certificate } from 'node:crypto';
import { DomUtils, parseDocument } from 'htmlparser2';
import { badRequest, type ApiError } from '../../api/kit/errors';
import { toIso } from '../../api/kit/time-range';
import type { Certificate } from '../../api/org-security/saml';
import type { IdentityProvider } from '../access/security';
import { isLoopback } from '../kit/http/origin-guard';

const MAX_CERTIFICATES = 5;
const REDIRECT_BINDING = 'urn:oasis:names:tc:SAML:2.0:bindings:HTTP-Redirect';

type Nodes = ReturnType<typeof parseDocument>['children'];

/** Users type their passwords there, so it is HTTPS unless it is this machine. */
export function readLoginUrl(text: string, field: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url?.protocol === 'https:' || (url?.protocol === 'http:' && isLoopback(url.hostname)))
    return text;
  throw badRequest('INVALID_LOGIN_URL', 'The sign-in address must start with https://.', { field });
}

/** PEM blocks, or one certificate's bare Base64. */
export function readCertificates(text: string, field: string): string[] {
  const bodies = text
    .split(/-----(?:BEGIN|END) CERTIFICATE-----/)
    .filter((part) => part.trim() !== '');
  if (bodies.length === 0 || bodies.length > MAX_CERTIFICATES)
    throw badRequest(
      'INVALID_CERTIFICATE',
      `Give from 1 to ${MAX_CERTIFICATES} signing certificates.`,
      { field },
    );
  try {
    return [
      ...new Set(bodies.map((body) => new X509Certificate(Buffer.from(body, 'base64')).toString())),
    ];
  } catch {
    throw badRequest('INVALID_CERTIFICATE', 'This is not an X.509 certificate in PEM.', { field });
  }
}

export function describeCertificate(pem: string): Certificate {
  const { subject, fingerprint256, validFrom, validTo } = new X509Certificate(pem);
  return {
    // A certificate may have no subject, whatever its type says.
    subject: (subject as string | undefined)?.replaceAll('\n', ', ') ?? '',
    fingerprint: fingerprint256,
    validFrom: toIso(Date.parse(validFrom)),
    validTo: toIso(Date.parse(validTo)),
    pem,
  };
}

export function readMetadata(xml: string): IdentityProvider {
  const { children: roots } = parseDocument(xml, { xmlMode: true });
  const providers = elements('EntityDescriptor', roots).flatMap(({ attribs, children }) =>
    elements('IDPSSODescriptor', children).map((role) => ({
      issuer: attribs.entityID,
      parts: role.children,
    })),
  );
  const [provider] = providers;
  if (!provider?.issuer)
    throw badMetadata('This is not the SAML metadata of an identity provider.');
  if (providers.length > 1)
    throw badMetadata('The metadata describes more than one identity provider.');

  const service = elements('SingleSignOnService', provider.parts).find(
    ({ attribs }) => attribs.Binding === REDIRECT_BINDING,
  );
  if (!service) throw badMetadata('The metadata offers no sign-in by HTTP redirect.');
  const certificates = elements('KeyDescriptor', provider.parts)
    .filter(({ attribs }) => attribs.use !== 'encryption')
    .flatMap(({ children }) => elements('X509Certificate', children))
    .flatMap((element) => readCertificates(DomUtils.textContent(element), 'metadata'));
  if (certificates.length === 0) throw badMetadata('The metadata holds no signing certificate.');
  return {
    issuer: provider.issuer,
    loginUrl: readLoginUrl(service.attribs.Location ?? '', 'metadata'),
    certificates: [...new Set(certificates)],
  };
}

/** By local name, since providers choose their own namespace prefixes. */
function elements(localName: string, within: Nodes): ReturnType<typeof DomUtils.findAll> {
  return DomUtils.findAll(({ name }) => name.split(':').at(-1) === localName, within);
}

function badMetadata(message: string): ApiError {
  return badRequest('INVALID_METADATA', message, { field: 'metadata' });
}
