import { ApiError } from '../../api/kit/errors';
import * as api from '../../api/session/single-sign-on';
import type { ConsoleUrlOf } from '../access/account-mail';
import { findOrganisation, findOrganisationByDomain } from '../access/organisations';
import { securityOf, securitySettings } from '../access/security';
import { domainOf, findUserByEmail } from '../access/users';
import { handle, type Handler, type RequestFor } from '../kit/http/handler';
import { readForm } from '../kit/http/validation';
import type { PlatformWriter } from '../kit/store/collection';
import { admit, auditFailure } from './admission';
import {
  buildLoginUrl,
  readAssertedEmail,
  REQUEST_LIFE_MS,
  serviceProviderOf,
  type Exchange,
} from './saml';
import { Tickets } from './tickets';

const MAX_FORM_BYTES = 256 * 1024;
const MAX_REASON_LENGTH = 200;

type PublicRequest = Pick<RequestFor<typeof api.getLoginUrl>, 'records' | 'http' | 'now'>;

export function singleSignOnHandlers(consoleUrlOf: ConsoleUrlOf): Handler[] {
  // An answered request stays until it expires, so that a replay reaches the right audit log.
  const requests = new Tickets<{ orgKey: string; isAnswered: boolean }>(REQUEST_LIFE_MS);

  function partiesOf(
    { records, http }: PublicRequest,
    orgKey: string,
  ): Omit<Exchange, 'requestId'> | undefined {
    const { saml } = securityOf(records, orgKey);
    const serviceProvider = serviceProviderOf(consoleUrlOf(http), orgKey);
    return saml?.enabled ? { identityProvider: saml, serviceProvider } : undefined;
  }

  async function begin(
    request: PublicRequest,
    orgKey = '',
  ): Promise<{ success: true; url: string }> {
    const parties = partiesOf(request, orgKey);
    if (!parties)
      throw new ApiError(404, 'NO_SSO', 'Single sign-on is not set up for this address.', {
        field: 'email',
      });
    const requestId = requests.issue({ orgKey, isAnswered: false }, request.now);
    return { success: true, url: await buildLoginUrl({ ...parties, requestId }) };
  }

  /** Undefined once the user is signed in. */
  async function finish(
    request: RequestFor<typeof api.consumeAssertion>,
  ): Promise<api.SsoRefusal | undefined> {
    const form = await readForm(
      request.upload,
      request.http.req.header('Content-Type'),
      MAX_FORM_BYTES,
    );
    const [requestId, response] = [textIn(form, 'RelayState'), textIn(form, 'SAMLResponse')];
    const open = requests.find(requestId, request.now);
    const parties = open && partiesOf(request, open.orgKey);
    if (!open || !parties) return 'UNKNOWN_REQUEST';
    const { orgKey } = open;
    const refuse = async (
      refusal: api.SsoRefusal,
      reason: string,
      email = parties.identityProvider.issuer,
    ): Promise<api.SsoRefusal> => {
      await auditFailure(
        request,
        { email, orgKey },
        reason.slice(0, MAX_REASON_LENGTH),
        'Failed to sign in by single sign-on',
      );
      return refusal;
    };

    if (open.isAnswered) {
      requests.spend(requestId);
      return refuse('UNKNOWN_REQUEST', 'The request had already been answered');
    }
    open.isAnswered = true;
    let email: string;
    try {
      email = await readAssertedEmail({ ...parties, requestId }, response);
    } catch (error) {
      return refuse('INVALID_ASSERTION', error instanceof Error ? error.message : String(error));
    }
    const user = findUserByEmail(request.records, email);
    if (user?.orgKey !== orgKey)
      return refuse('UNKNOWN_USER', 'The organisation has no such user', email);
    await admit(request, user, {
      authType: 'SAML',
      consoleUrl: consoleUrlOf(request.http),
      alsoStore(current, records) {
        proveMigration(records, orgKey);
        return current;
      },
    });
    return undefined;
  }

  return [
    handle(api.getLoginUrl, (request) => {
      const { records, body } = request;
      // By domain too, so that the answer does not show who has an account there.
      const orgKey =
        findUserByEmail(records, body.email)?.orgKey ??
        findOrganisationByDomain(records, domainOf(body.email))?.key;
      return begin(request, orgKey);
    }),

    handle(api.getOrganisationLoginUrl, (request) =>
      begin(request, findOrganisation(request.records, request.params.id)?.key),
    ),

    handle(api.consumeAssertion, async (request) => {
      const refusal = await finish(request);
      return request.http.redirect(refusal ? `${api.SSO_REFUSED_PATH}/${refusal}` : '/login', 303);
    }),
  ];
}

function textIn(form: FormData, name: string): string {
  const value = form.get(name);
  return typeof value === 'string' ? value : '';
}

function proveMigration(records: PlatformWriter, orgKey: string): void {
  const security = securityOf(records, orgKey);
  if (security.migration?.status === 'COMPLETED')
    records.put(securitySettings, {
      ...security,
      migration: { ...security.migration, isProven: true },
    });
}
