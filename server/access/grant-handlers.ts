import * as api from '../../api/access/grants';
import { ApiError, notFound } from '../../api/kit/errors';
import { handle, type Handler, type RequestFor } from '../kit/http/handler';
import type { Reader } from '../kit/store/collection';
import { ownedReader, type OwnedReader } from '../kit/store/owned';
import { authorityIn } from './authority';
import {
  nameOfPrincipal,
  presentGrant,
  removeGrant,
  requireGrant,
  saveGrant,
} from './grant-changes';
import { describeGrant } from './grant-words';
import { grants, rightsIn, type Grant } from './grants';

type ChangeRequest = Omit<RequestFor<typeof api.deleteGrant>, 'params'>;

export function grantHandlers(platform: Reader<'platform'>): Handler[] {
  const authorityOf = authorityIn(platform);

  async function change(
    request: ChangeRequest,
    principal: string,
    accessOf: (owned: OwnedReader) => api.GivenAccess,
  ): Promise<api.GrantView> {
    const holder = `${nameOfPrincipal(request.owned, principal)} (${principal})`;
    const saved = await request.commit(
      (_, owned) => saveGrant(authorityOf(request), owned, principal, accessOf(owned)),
      (grant) => ({ detail: `${holder} now holds ${describeGrant(authorityOf(request), grant)}` }),
    );
    return presentGrant(authorityOf(request), saved);
  }

  return [
    handle(api.fetchGrants, ({ caller, body }) => ({
      results: body.flatMap(({ principal, org_ref }) => {
        const grant = platform.get(grants, principal);
        if (!grant || !isListed(ownedReader(platform, grant.orgKey), grant)) return [];
        const { orgKey } = grant;
        const mayRead = rightsIn(platform, caller, orgKey).permissions.includes('org.users:READ');
        const isWanted = org_ref === undefined || org_ref === api.orgUrn(orgKey);
        return mayRead && isWanted ? [presentGrant(authorityOf({ caller, orgKey }), grant)] : [];
      }),
    })),

    handle(api.listGrants, (request) => {
      const authority = authorityOf(request);
      const listed = request.owned.all(grants).filter((grant) => isListed(request.owned, grant));
      return { results: listed.map((grant) => presentGrant(authority, grant)) };
    }),

    handle(api.getGrant, (request) =>
      presentGrant(authorityOf(request), requireGrant(request.owned, request.params.principal)),
    ),

    handle(api.createGrant, ({ body, ...request }) =>
      change(request, body.principal, (owned) => {
        if (owned.get(grants, body.principal))
          throw new ApiError(409, 'GRANT_EXISTS', `${body.principal} already has a grant.`);
        return body;
      }),
    ),

    handle(api.updateGrant, ({ params: { principal }, body, ...request }) =>
      change(request, principal, (owned) => {
        requireGrant(owned, principal);
        return body;
      }),
    ),

    handle(api.deleteGrant, ({ params: { principal }, ...request }) =>
      request.commit(
        (_, owned) => {
          const authority = authorityOf(request);
          const deleted = presentGrant(authority, requireGrant(owned, principal));
          removeGrant(authority, owned, principal);
          return deleted;
        },
        ({ principal_name }) => ({ detail: `${principal_name} (${principal})` }),
      ),
    ),

    handle(api.createProfile, async ({ params: { principal }, body, ...request }) => {
      const { profiles } = await change(request, principal, (owned) => ({
        profiles: [...(requireGrant(owned, principal).profiles ?? []), body],
      }));
      return requireProfile(profiles, profiles.at(-1)?.profile_uuid);
    }),

    handle(api.updateProfile, async ({ params: { principal, profile_uuid }, body, ...request }) => {
      const saved = await change(request, principal, (owned) => {
        const { profiles = [] } = requireGrant(owned, principal);
        const old = requireProfile(profiles, profile_uuid);
        return { profiles: profiles.map((one) => (one === old ? { ...body, profile_uuid } : one)) };
      });
      return requireProfile(saved.profiles, profile_uuid);
    }),

    handle(api.deleteProfile, async ({ params: { principal, profile_uuid }, ...request }) => {
      const before = presentGrant(authorityOf(request), requireGrant(request.owned, principal));
      const deleted = requireProfile(before.profiles, profile_uuid);
      await change(request, principal, (owned) => ({
        profiles: requireGrant(owned, principal).profiles?.filter(
          (one) => one.profile_uuid !== profile_uuid,
        ),
      }));
      return deleted;
    }),
  ];
}

function isListed(owned: OwnedReader, { principal }: Grant): boolean {
  return nameOfPrincipal(owned, principal) !== undefined;
}

function requireProfile<Profile extends { profile_uuid: string }>(
  profiles: readonly Profile[],
  uuid: string | undefined,
): Profile {
  const profile = profiles.find(({ profile_uuid }) => profile_uuid === uuid);
  if (!profile) throw notFound(`Profile ${uuid}`);
  return profile;
}
