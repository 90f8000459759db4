import {
  createOverride,
  getOverride,
  listPermissionCatalogue,
  updateOverride,
  type Override,
} from '../../api/access/roles';
import { createForm } from '../kit/form.machine';
import { createResource } from '../kit/resource.machine';

export const permissionCatalogueMachine = createResource({
  id: 'permission-catalogue',
  description: 'Every permission that the server knows, with its actions.',
  load: ({ api }, _params: undefined, signal) => api.call(listPermissionCatalogue, { signal }),
});

export const overrideMachine = createResource({
  id: 'role-override',
  description: 'One override as it stands now, with the version that a change must name.',
  load: ({ api }, params: { urn: string; child_urn: string }, signal) =>
    api.call(getOverride, { params, signal }),
});

/** Without a version, a new override. */
export type OverrideValues = Omit<Override, 'version'> & { version?: number };

export const overrideFormMachine = createForm<OverrideValues, Override>({
  id: 'role-override-form',
  description: "Fixes a role's actions on one permission, and undoes nobody else's change to it.",
  validate: ({ child_urn }) => ({ child_urn: child_urn ? undefined : { kind: 'required' } }),
  submit: ({ api }, { urn, child_urn, actions, version }) =>
    version === undefined
      ? api.call(createOverride, { params: { urn, child_urn }, body: { actions } })
      : api.call(updateOverride, { params: { urn, child_urn }, body: { actions, version } }),
  topics: () => ['roles', 'account'],
});
