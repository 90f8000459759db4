import { CHILDREN } from '../../api/access/grants';
import { groupActions, permissionUrn } from '../../api/access/role-rules';
import * as api from '../../api/access/roles';
import { ApiError, notFound } from '../../api/kit/errors';
import { PERMISSIONS } from '../../api/kit/permissions';
import type { Caller } from '../kit/http/gatekeeper';
import { handle, type Commit, type Handler } from '../kit/http/handler';
import type { Reader } from '../kit/store/collection';
import { ANY_CHILD, Authority } from './authority';
import type { StoredRole } from './custom-roles';
import { RoleEditor } from './role-changes';
import { presentRole, requireRole, visibleRoles } from './role-views';
import { roleUrn } from './roles';

/** Without an organisation, it is about the global roles. */
interface RoleRequest {
  caller: Caller;
  orgKey?: string;
}

type ChangeRequest = RoleRequest & { commit: Commit<unknown> };
type EditRequest = ChangeRequest & { params: { urn: string } };

export function roleHandlers(platform: Reader<'platform'>): Handler[] {
  const authorityOf = ({ caller, orgKey = caller.orgKey }: RoleRequest): Authority =>
    new Authority(platform, caller, orgKey);

  function list(
    request: RoleRequest,
    isWanted: (role: StoredRole) => boolean,
  ): { results: api.Role[] } {
    const authority = authorityOf(request);
    return {
      results: visibleRoles(authority)
        .filter(isWanted)
        .map((role) => presentRole(authority, role)),
    };
  }

  function read(request: RoleRequest, urn: string): api.Role {
    const authority = authorityOf(request);
    return presentRole(authority, requireRole(authority, urn));
  }

  const subrolesOf = (request: RoleRequest, { subroles }: api.Role): { results: api.Role[] } =>
    list(request, ({ urn }) => subroles.includes(urn));

  async function change(
    request: ChangeRequest,
    work: (editor: RoleEditor) => StoredRole,
  ): Promise<api.Role> {
    const role = await request.commit(
      (_, owned) => work(new RoleEditor(authorityOf(request), owned, request.orgKey === undefined)),
      ({ name, urn }) => ({ detail: `${name} (${urn})` }),
    );
    return presentRole(authorityOf(request), role);
  }

  const edit = (
    request: EditRequest,
    editOf: (role: StoredRole) => api.RoleEdit,
  ): Promise<api.Role> =>
    change(request, (editor) => {
      const role = editor.require(request.params.urn);
      return editor.save(role, editOf(role));
    });

  const scoped = [api.ownRoleRoutes, api.globalRoleRoutes].flatMap((routes) => [
    handle(routes.create, (request) =>
      change(request, (editor) => editor.create(request.body, false)),
    ),
    handle(routes.createSubrole, (request) =>
      change(request, (editor) => editor.create(request.body, true)),
    ),
    handle(routes.update, (request) => edit(request, () => request.body)),
    handle(routes.remove, (request) =>
      change(request, (editor) => editor.remove(request.params.urn)),
    ),

    handle(routes.listPermissions, (request) => ({
      results: read(request, request.params.urn).permissions,
    })),
    handle(routes.addPermissions, async (request) => {
      const role = await edit(request, (old) => ({
        permissions: [...old.permissions, ...request.body],
      }));
      return { results: role.permissions };
    }),
    handle(routes.setPermissions, async (request) => {
      const role = await edit(request, () => ({ permissions: request.body }));
      return { results: role.permissions };
    }),

    handle(routes.listSubroles, (request) =>
      subrolesOf(request, read(request, request.params.urn)),
    ),
    handle(routes.addSubroles, async (request) =>
      subrolesOf(
        request,
        await edit(request, (old) => ({ subroles: [...old.subroles, ...request.body] })),
      ),
    ),
    handle(routes.setSubroles, async (request) =>
      subrolesOf(request, await edit(request, () => ({ subroles: request.body }))),
    ),
  ]);

  return [
    ...scoped,
    handle(api.ownRoleRoutes.list, (request) => list(request, () => true)),
    handle(api.globalRoleRoutes.list, (request) =>
      list(request, ({ isGlobal, isSubrole }) => isGlobal && !isSubrole),
    ),
    handle(api.listAllSubroles, (request) =>
      list(
        request,
        ({ isSubrole, disabled }) =>
          isSubrole && (!disabled || request.query.include_disabled === true),
      ),
    ),
    handle(api.listPermissionCatalogue, () => ({ results: groupActions(PERMISSIONS) })),

    handle(api.getResolvedPermissions, (request) => {
      const { allowed, denied } = read(request, request.params.urn);
      return { permissions: allowed, denied };
    }),

    handle(api.getOverride, (request) =>
      requireOverride(read(request, request.params.urn), request.params),
    ),

    handle(api.createOverride, async (request) => {
      const { params, body } = request;
      const role = await edit(request, ({ overrides }) => {
        if (overrides.some(({ child_urn }) => child_urn === permissionUrn(params.child_urn)))
          throw new ApiError(409, 'OVERRIDE_EXISTS', 'The role already overrides this permission.');
        return {
          overrides: [...overrides, { child_urn: params.child_urn, actions: body.actions }],
        };
      });
      return requireOverride(role, params);
    }),

    handle(api.updateOverride, async (request) => {
      const { params, body } = request;
      const role = await edit(request, (before) => {
        const old = requireOverride(before, params);
        if (old.version !== (body.version ?? old.version))
          throw new ApiError(409, 'VERSION_CONFLICT', 'Someone else has changed this override.');
        return {
          overrides: before.overrides.map((one) =>
            one === old ? { ...old, actions: body.actions } : one,
          ),
        };
      });
      return requireOverride(role, params);
    }),

    handle(api.listPermittedRoles, (request) => {
      const { orgKey, query } = request;
      const authority = authorityOf(request);
      const suits = ({ urn }: StoredRole): boolean =>
        query.type === 'API_KEY' ? !authority.roles.isInternal(urn) : urn !== roleUrn('SIEM');
      const permittedIn = (place: string): api.Role[] =>
        list(
          request,
          (role) =>
            !role.isSubrole &&
            suits(role) &&
            authority.holdsAll(authority.roles.resolve(role.urn).allowed, place),
        ).results;
      return {
        results: { [orgKey]: permittedIn(orgKey), [orgKey + CHILDREN]: permittedIn(ANY_CHILD) },
      };
    }),
  ];
}

function requireOverride(
  { overrides }: Pick<api.Role, 'overrides'>,
  params: { child_urn: string },
): api.Override {
  const override = overrides.find(({ child_urn }) => child_urn === permissionUrn(params.child_urn));
  if (!override) throw notFound(`An override of ${params.child_urn}`);
  return override;
}
