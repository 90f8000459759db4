import type { Override, PermissionEntry, RoleStamps } from '../../api/access/roles';
import { platformCollection } from '../kit/store/collection';

export interface StoredRole extends RoleStamps {
  urn: string;
  /** A global role belongs to the support organisation that made it, and a built-in one to none. */
  orgKey: string;
  isGlobal: boolean;
  isSubrole: boolean;
  name: string;
  desc: string;
  disabled: boolean;
  permissions: Omit<PermissionEntry, 'overrides'>[];
  subroles: string[];
  overrides: Override[];
}

export const customRoles = platformCollection<StoredRole>({
  name: 'roles',
  idOf: ({ urn }) => urn,
});
