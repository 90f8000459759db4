import { ApiError, badRequest, notFound } from '../../api/kit/errors';
import { toIso } from '../../api/kit/time-range';
import * as api from '../../api/support/organisations';
import { apiKeys } from '../access/api-keys';
import { grants, otherOrganisationsOf } from '../access/grants';
import { organisations, requireOrganisation, type Organisation } from '../access/organisations';
import { hashPassword } from '../access/passwords';
import { roleUrn } from '../access/roles';
import { findUserByEmail, userPrincipal, users } from '../access/users';
import {
  applyEntitlements,
  entitlements,
  presentEntitlement,
  statusOf,
} from '../entitlements/entitlements';
import { handle, type Handler, type RequestFor } from '../kit/http/handler';
import { randomText, UPPER_ALPHANUMERIC } from '../kit/random';
import type { FoundingStep } from '../kit/sample';
import type { PlatformWriter } from '../kit/store/collection';
import {
  applyEdit,
  checkDomainIsFree,
  organisationSearch,
  presentOrganisation,
  requireLookedAfter,
} from './organisations';
import { beginSampleLoad } from './sample-load';

type Viewer = Pick<RequestFor<typeof api.listOrganisations>, 'records' | 'caller'>;
type Changer = Pick<RequestFor<typeof api.editOrganisation>, 'commit'>;

const viewsFor = ({ records, caller }: Viewer): api.OrganisationView[] =>
  otherOrganisationsOf(records, caller).map((organisation) =>
    presentOrganisation(records, organisation),
  );

export const readingHandlers = [
  handle(api.listOrganisations, (request) => ({
    results: viewsFor(request).filter(({ kind }) => kind === (request.query.kind ?? kind)),
  })),

  handle(api.searchOrganisations, (request) =>
    organisationSearch.search(viewsFor(request), request.body, request.now),
  ),

  handle(api.facetOrganisations, (request) => {
    const matches = organisationSearch.filter(viewsFor(request), request.body, request.now);
    return { results: organisationSearch.facets(matches, request.body.terms) };
  }),

  handle(api.getOrganisation, ({ records, caller, params }) =>
    presentOrganisation(records, requireLookedAfter(records, caller, params.org_key)),
  ),

  handle(api.listEntitlementsOf, ({ records, caller, params, now }) => {
    const organisation = requireLookedAfter(records, caller, params.org_key);
    const all = records.org(organisation.key).all(entitlements);
    return { results: all.map((stored) => presentEntitlement(stored, organisation, now)) };
  }),

  handle(api.getOrganisationIdentity, ({ records, params }) => {
    const { id, key, name, domain } = requireOrganisation(records, params.org_key);
    const isOwn = ({ orgKey }: { orgKey: string }): boolean => orgKey === key;
    return {
      org_id: id,
      org_key: key,
      name,
      domain,
      users: records
        .all(users)
        .filter(isOwn)
        .map(({ loginId, email, firstName, lastName }) => ({
          login_id: loginId,
          email,
          name: `${firstName} ${lastName}`,
        })),
      api_keys: records.all(apiKeys).filter(isOwn).length,
    };
  }),
];

export const changingHandlers = [
  handle(api.editOrganisation, (request) =>
    change(request, request.params.org_key, (records, organisation) =>
      applyEdit(records, organisation, request.body),
    ),
  ),

  handle(api.editNamedOrganisation, (request) => {
    const named = request.body.org_key ?? request.body.org_id;
    if (named === undefined)
      throw badRequest('INVALID_REQUEST', 'Give org_key or org_id.', { field: 'org_key' });
    return change(request, String(named), (records, organisation) =>
      applyEdit(records, organisation, request.body),
    );
  }),

  handle(api.assignProvider, (request) =>
    change(request, request.params.org_key, (records, customer) => {
      const provider = requireOrganisation(records, request.body.provider_org);
      if (customer.kind !== 'CUSTOMER' || provider.kind !== 'PROVIDER')
        throw badRequest('INVALID_DELEGATION', 'Only a customer can be delegated, to a provider.');
      const providerKeys = [...new Set([...customer.providerKeys, provider.key])];
      return records.put(organisations, { ...customer, providerKeys });
    }),
  ),

  handle(api.removeProvider, (request) =>
    change(request, request.params.org_key, (records, customer) => {
      const provider = requireOrganisation(records, request.params.provider_org);
      if (!customer.providerKeys.includes(provider.key)) throw notFound('The delegation');
      const providerKeys = customer.providerKeys.filter((key) => key !== provider.key);
      return records.put(organisations, { ...customer, providerKeys });
    }),
  ),

  handle(api.changeContract, (request) =>
    change(request, request.params.org_key, (records, organisation) =>
      changeContract(records, organisation, request.body, request.now),
    ),
  ),

  handle(api.loadSampleData, (request) =>
    change(request, request.params.org_key, (records, organisation) => {
      beginSampleLoad(
        records.org(organisation.key),
        organisation,
        request.body.size ?? 'SMALL',
        request.now,
      );
      return organisation;
    }),
  ),
];

export function creationHandler(foundingSteps: readonly FoundingStep[]): Handler {
  return handle(api.addOrganisation, async ({ body, now, commit }) => {
    const { name, domain, kind = 'CUSTOMER', mode = 'TRIAL', email } = body;
    const password = randomText(20);
    const passwordHash = await hashPassword(password);
    return commit(
      (records) => {
        checkDomainIsFree(records, domain);
        if (findUserByEmail(records, email))
          throw new ApiError(409, 'EMAIL_IN_USE', 'Somebody already signs in with this address.', {
            field: 'email',
          });
        const organisation = records.put(organisations, {
          id: records.nextId(organisations),
          key: randomText(8, UPPER_ALPHANUMERIC),
          name,
          domain,
          kind,
          mode,
          ...(mode === 'PAID' && { paidStartTime: toIso(now) }),
          isSample: false,
          entitlements: [],
          flags: {},
          providerKeys: [],
          createTime: toIso(now),
        });
        const orgKey = organisation.key;
        for (const found of foundingSteps) found(records.org(orgKey), organisation, now);
        const user = records.put(users, {
          loginId: records.nextId(users),
          orgKey,
          email,
          firstName: body.first_name,
          lastName: body.last_name,
          passwordHash,
          acceptedLicenceVersion: null,
        });
        const roles =
          kind === 'PROVIDER' ? ['BETA_SUPER_ADMIN', 'PROVIDER_OPERATOR'] : ['BETA_SUPER_ADMIN'];
        records.put(grants, { principal: userPrincipal(user), orgKey, roles: roles.map(roleUrn) });
        return { ...presentOrganisation(records, organisation), email, password };
      },
      () => ({ detail: name }),
    );
  });
}

/** Changes one organisation, and answers with it as it then is. */
function change(
  { commit }: Changer,
  keyOrId: string,
  work: (records: PlatformWriter, organisation: Organisation) => Organisation,
): Promise<api.OrganisationView> {
  return commit(
    (records) => presentOrganisation(records, work(records, requireOrganisation(records, keyOrId))),
    ({ name, org_key }) => ({ detail: name, detailByOrg: { [org_key]: name } }),
  );
}

function changeContract(
  platform: PlatformWriter,
  organisation: Organisation,
  { mode }: api.ContractChange,
  now: number,
): Organisation {
  const { key, name, hasTrialEnded } = organisation;
  if (organisation.mode === 'PAID')
    throw new ApiError(409, 'NOT_A_TRIAL', `${name} already has a paid contract.`);
  if (mode === 'TRIAL' && hasTrialEnded)
    throw new ApiError(409, 'TRIAL_ENDED', `The trial of ${name} has already ended.`);

  const isPaid = mode === 'PAID';
  const records = platform.org(key);
  for (const stored of records.all(entitlements)) {
    if (!stored.eval || !['ACTIVE', 'SCHEDULED'].includes(statusOf(stored, now))) continue;
    const outcome = isPaid ? { eval: false, end_date: null } : { isDeactivated: true };
    records.put(entitlements, { ...stored, ...outcome });
  }
  const paidStartTime = isPaid ? toIso(now) : undefined;
  platform.put(organisations, { ...organisation, mode, hasTrialEnded: !isPaid, paidStartTime });
  applyEntitlements(platform, records, key, now);
  return requireOrganisation(platform, key);
}
