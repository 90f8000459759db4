import type { ReactElement } from 'react';
import { principalOf, type GrantView } from '../../api/access/grants';
import type { Role } from '../../api/access/roles';
import type { Administrator } from '../../api/access/users';
import {
  expiryFormMachine,
  grantFormMachine,
  profileFormMachine,
} from '../../machines/access/grants.machine';
import { lastDayOf, newProfile } from '../../machines/access/user-rules';
import { profileOrganisationsMachine } from '../../machines/access/users.machine';
import { FieldProblem } from '../kit/checkbox-field';
import { revealControls } from '../kit/format';
import { Modal } from '../kit/modal';
import { Loaded } from '../kit/states';
import { TextField, textOf } from '../kit/text-field';
import { useServices } from '../kit/use-flow';
import { useOwnForm } from '../kit/use-form';
import { useResource } from '../kit/use-resource';
import { RoleField } from './access-fields';
import { grantMessages as words } from './grant-messages';
import { accessMessages, userMessages } from './messages';
import { ProfileFields } from './profile-editor';

interface GiveRoleProps {
  user: Administrator;
  roles: Role[];
  close: () => void;
}

export function GiveRoleDialog({ user, roles, close }: GiveRoleProps): ReactElement {
  const { values, change, problemWith, modal } = useOwnForm(
    grantFormMachine,
    { principal: principalOf('user', user.org_key, user.login_id), roles: [] },
    { close, success: () => words.without.given },
  );
  return (
    <Modal {...modal} title={words.without.giveTitle(user.email)} confirmLabel={userMessages.save}>
      <RoleField
        roles={roles}
        chosen={values.roles}
        problem={problemWith('roles')}
        choose={(chosen) => change({ roles: chosen })}
      />
    </Modal>
  );
}

interface GrantDialogProps {
  grant: GrantView;
  close: () => void;
}

export function ExpiryDialog({ grant, close }: GrantDialogProps): ReactElement {
  const { timeZone } = useServices().clock;
  const form = useOwnForm(
    expiryFormMachine,
    { principal: grant.principal, lastDay: lastDayOf(grant.expires, timeZone) },
    { close, success: () => words.expiry.saved },
  );
  return (
    <Modal
      {...form.modal}
      title={words.expiry.title(revealControls(grant.principal_name))}
      confirmLabel={userMessages.save}
    >
      <TextField
        type="date"
        label={accessMessages.lastDay}
        hint={accessMessages.lastDayHint}
        {...textOf(form, 'lastDay')}
      />
    </Modal>
  );
}

export function ProfileDialog({
  grant,
  roles,
  close,
}: GrantDialogProps & { roles: Role[] }): ReactElement {
  const { values, change, problemWith, modal } = useOwnForm(
    profileFormMachine,
    { principal: grant.principal, profile: newProfile(grant.org_ref) },
    { close, success: () => words.profiles.added },
  );
  const { profile } = values;
  return (
    <Modal
      {...modal}
      isWide
      title={accessMessages.addProfile}
      confirmLabel={accessMessages.addProfile}
    >
      <Loaded resource={useResource(profileOrganisationsMachine, undefined)}>
        {(family) => (
          <ProfileFields
            position={grant.profiles.length + 1}
            profile={profile}
            family={family}
            offeredRoles={roles}
            change={(changed) => change({ profile: { ...profile, ...changed } })}
          />
        )}
      </Loaded>
      {problemWith('profile') && <FieldProblem>{words.profiles.incomplete}</FieldProblem>}
    </Modal>
  );
}
