import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { inflateRawSync } from 'node:zlib';
import { generate } from 'selfsigned';
import { SignedXml } from 'xml-crypto';
import { MINUTE, toIso } from '../../api/kit/time-range';

const SAML = 'urn:oasis:names:tc:SAML:2.0';
const CANONICAL = 'http://www.w3.org/2001/10/xml-exc-c14n#';

/** Ways to make an assertion wrong. */
export interface Flaws {
  isUnsigned?: true;
  issuedAt?: number;
  audience?: string;
  issuer?: string;
  /** Applied after signing. */
  tamper?: (xml: string) => string;
}

export interface Answer {
  consumerUrl: string;
  fields: { SAMLResponse: string; RelayState: string };
}

/** A SAML identity provider on loopback, which vouches for whichever address is typed into it. */
export class TestIdentityProvider {
  readonly issuer = 'https://idp.example/saml';
  /** It has a query of its own, which must survive being encoded and added to. */
  loginUrl = 'https://idp.example/sso?tenant=a%26b';
  private readonly keys = generate([{ name: 'commonName', value: 'idp.example' }], {
    keySize: 2048,
    algorithm: 'sha256',
  });
  private readonly server = createServer(({ url = '' }, response) => {
    response.setHeader('Content-Type', 'text/html');
    response.end(this.page(new URL(url, this.loginUrl)));
  });

  get certificate(): string {
    return this.keys.cert;
  }

  get metadata(): string {
    return `<md:EntityDescriptor xmlns:md="${SAML}:metadata" entityID="${this.issuer}">
      <md:IDPSSODescriptor protocolSupportEnumeration="${SAML}:protocol">
        <md:KeyDescriptor use="signing"><KeyInfo xmlns="http://www.w3.org/2000/09/xmldsig#"><X509Data>
          <X509Certificate>${this.certificate.replace(/-----[^-]+-----/g, '')}</X509Certificate>
        </X509Data></KeyInfo></md:KeyDescriptor>
        <md:SingleSignOnService Binding="${SAML}:bindings:HTTP-POST" Location="https://idp.example/post"/>
        <md:SingleSignOnService Binding="${SAML}:bindings:HTTP-Redirect" Location="${this.loginUrl}"/>
      </md:IDPSSODescriptor>
    </md:EntityDescriptor>`;
  }

  async listen(): Promise<void> {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    this.loginUrl = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}/sso?tenant=a%26b`;
  }

  async close(): Promise<void> {
    this.server.closeAllConnections();
    await once(this.server.close(), 'close');
  }

  /** What the browser would post back, for the request in a login address. */
  answer(url: string, email: string, flaws: Flaws = {}): Answer {
    const query = new URL(url).searchParams;
    const request = inflateRawSync(
      Buffer.from(query.get('SAMLRequest') ?? '', 'base64'),
    ).toString();
    const read = (pattern: RegExp): string => pattern.exec(request)?.[1] ?? '';
    const [id, consumerUrl] = [read(/ ID="([^"]+)"/), read(/ServiceURL="([^"]+)"/)];
    const {
      issuedAt = Date.now(),
      audience = read(/Issuer[^>]*>([^<]+)</),
      issuer = this.issuer,
    } = flaws;
    const [from, until] = [toIso(issuedAt), toIso(issuedAt + 5 * MINUTE)];
    const assertion = `<Assertion xmlns="${SAML}:assertion" ID="_${randomUUID()}" Version="2.0" IssueInstant="${from}">
      <Issuer>${issuer}</Issuer>
      <Subject>
        <NameID>${email}</NameID>
        <SubjectConfirmation Method="${SAML}:cm:bearer">
          <SubjectConfirmationData InResponseTo="${id}" NotOnOrAfter="${until}" Recipient="${consumerUrl}"/>
        </SubjectConfirmation>
      </Subject>
      <Conditions NotBefore="${from}" NotOnOrAfter="${until}">
        <AudienceRestriction><Audience>${audience}</Audience></AudienceRestriction>
      </Conditions>
    </Assertion>`;
    const xml = `<p:Response xmlns:p="${SAML}:protocol" ID="_${randomUUID()}" Version="2.0" IssueInstant="${from}" InResponseTo="${id}">
      <p:Status><p:StatusCode Value="${SAML}:status:Success"/></p:Status>
      ${flaws.isUnsigned ? assertion : this.sign(assertion)}
    </p:Response>`;
    const SAMLResponse = Buffer.from(flaws.tamper?.(xml) ?? xml).toString('base64');
    return { consumerUrl, fields: { SAMLResponse, RelayState: query.get('RelayState') ?? '' } };
  }

  private sign(assertion: string): string {
    const signer = new SignedXml({
      privateKey: this.keys.private,
      canonicalizationAlgorithm: CANONICAL,
      signatureAlgorithm: 'http://www.w3.org/2001/04/xmldsig-more#rsa-sha256',
    });
    signer.addReference({
      xpath: '/*',
      transforms: ['http://www.w3.org/2000/09/xmldsig#enveloped-signature', CANONICAL],
      digestAlgorithm: 'http://www.w3.org/2001/04/xmlenc#sha256',
    });
    signer.computeSignature(assertion, {
      location: { reference: "/*/*[local-name()='Issuer']", action: 'after' },
    });
    return signer.getSignedXml();
  }

  private page(url: URL): string {
    const hidden = (fields: Iterable<[string, string]>): string =>
      Array.from(
        fields,
        ([name, value]) => `<input type="hidden" name="${name}" value="${value}">`,
      ).join('');
    const email = url.searchParams.get('email');
    if (!email)
      return `<form>${hidden(url.searchParams)}<label>Who are you? <input name="email"></label></form>`;
    const { consumerUrl, fields } = this.answer(url.href, email);
    return `<form method="post" action="${consumerUrl}">${hidden(Object.entries(fields))}<button>Return</button></form>`;
  }
}
