import type { Administrator, Delivery } from '../../api/access/users';
import { formatCount, formatNumber } from '../kit/format';

export const userMessages = {
  title: 'Users',
  total: (count: number) => formatCount(count, 'user'),
  filter: 'Filter by name, address or role',
  noMatch: 'No user matches.',
  columns: {
    user: 'User',
    access: 'Access',
    status: 'Status',
    signIn: 'Signs in with',
    lastSignIn: 'Last sign-in',
  },
  statuses: {
    ACTIVE: 'Active',
    INVITED: 'Invited',
    INVITATION_EXPIRED: 'Invitation expired',
    NO_ACCESS: 'No access',
  } satisfies Record<Administrator['status'], string>,
  methods: { PASSWORD: 'Password', SSO: 'Single sign-on' },
  withAuthenticator: 'Password and authenticator',
  you: 'You',
  recovery: 'Recovery user',
  never: 'Never',
  noRoles: 'None',
  profiles: (count: number) => `By ${formatCount(count, 'profile')}`,
  beyondYou: 'Holds more than you',
  add: 'Add user',
  edit: 'Edit',
  editTitle: (email: string) => `Edit ${email}`,
  save: 'Save',
  saved: 'The user is saved.',
  notAdded: 'The user could not be added.',
  notSaved: 'The user could not be saved.',
  fields: {
    firstName: 'First name',
    lastName: 'Last name',
    email: 'Email address',
    phone: 'Phone (optional)',
  },
  arrival: {
    label: 'First sign-in',
    invite: 'Mail an invitation',
    generate: 'Generate a password, and show it to me once',
  },
  invitations: {
    SENT: 'The invitation has been mailed.',
    OUTBOX:
      'This server has no mail server, so the invitation is in its outbox. Whoever runs the server can read it there, and pass the link on.',
    FAILED: 'The mail server did not take the invitation. Send it again once mail works.',
  } satisfies Record<Delivery, string>,
  added: (email: string) => `${email} is added`,
  ssoOnly: 'They sign in through your identity provider, so there is no password.',
  password: 'Password',
  passwordOnce: 'Pass this on now. It cannot be shown again.',
  resend: {
    button: 'Invite again',
    title: (email: string) => `Invite ${email} again?`,
    detail: 'The earlier link stops working.',
    confirm: 'Send invitation',
    outcome: 'New invitation',
  },
  reset: {
    button: 'Reset authenticator',
    title: (email: string) => `Reset the authenticator of ${email}?`,
    detail:
      'They are signed out, and enrol a new app at their next sign-in. Be sure that it is really they who asked.',
    confirm: 'Reset',
    done: 'The authenticator is reset.',
    failed: 'The authenticator could not be reset.',
  },
  remove: {
    button: 'Delete',
    title: (email: string) => `Delete ${email}?`,
    detail:
      'They are signed out at once, and cannot sign in again. Their notes and audit entries stay.',
    confirm: 'Delete user',
    done: 'The user is deleted.',
    failed: 'The user could not be deleted.',
  },
};

export const USERS_PATH = '/settings/users';
export const OUTBOX_PATH = '/settings/users/outbox';

export const outboxMessages = {
  title: 'Outbox',
  subtitle: 'The latest mail of every organisation. Only you, as the operator, can read it',
  empty: {
    title: 'There is no mail here',
    detail: 'Mail lands here while the server has no mail server to hand it to.',
  },
  to: (address: string, time: string) => `To ${address}, ${time}`,
  notText: (file: string) =>
    `This mail is not plain text. Open ${file} in the data folder’s outbox.`,
};

export const accessMessages = {
  label: 'Access',
  own: 'Your own access can only be changed by someone else.',
  oneRole: 'One role',
  byProfiles: 'Access profiles',
  role: 'Role',
  chooseRole: 'Choose a role',
  roleHint: 'Only roles with nothing beyond your own permissions are offered.',
  profile: (position: number) => `Profile ${position}`,
  organisations: 'Organisations',
  allChildren: 'All child organisations',
  except: (urns: string[]) => `Except ${urns.join(', ')}`,
  roles: 'Roles',
  lastDay: 'Last day',
  lastDayHint: 'Leave it empty for no end.',
  enabled: 'Enabled',
  addProfile: 'Add profile',
  removeProfile: (position: number) => `Remove profile ${position}`,
  incomplete: 'Give at least one profile, each with an organisation and a role.',
  profilesHint: 'A Super Admin has that one role, so no profile offers it.',
  needsHome: (name: string) => `Without a profile for ${name}, they cannot open the console.`,
  profilesOff:
    'This user has access profiles, which are turned off for editing. Choosing a role replaces them.',
};

export const roleMessages = {
  title: 'Roles',
  subtitle: 'A change holds from each user’s next request',
  own: { title: 'Custom roles', none: 'There are none yet. Add one, or copy a built-in role.' },
  subroles: {
    title: 'Sub-roles',
    hint: 'Sets of permissions that roles share. A disabled one gives nothing.',
    none: 'There are none yet.',
  },
  builtIn: { title: 'Built-in roles', hint: 'They cannot be changed, but they can be copied.' },
  columns: { name: 'Name', permissions: 'Permissions', holders: 'Held by' },
  global: 'Global',
  staff: 'Staff',
  disabled: 'Disabled',
  counts: (allowed: number, denied: number) =>
    `${formatNumber(allowed)} allowed${denied > 0 ? `, ${formatNumber(denied)} denied` : ''}`,
  enable: (name: string) => `Enable ${name}`,
  add: (isGlobal: boolean, isSubrole: boolean) =>
    `Add ${isGlobal ? 'global ' : ''}${isSubrole ? 'sub-role' : 'role'}`,
  edit: 'Edit',
  editTitle: (name: string) => `Edit ${name}`,
  copy: 'Copy',
  copyName: (name: string) => `Copy of ${name}`,
  allowedTitle: 'It allows',
  deniedTitle: 'It denies, whatever other roles allow',
  nothing: 'Nothing.',
  overrides: {
    title: 'Overrides',
    none: 'It has none.',
    add: 'Add override',
    change: 'Change',
    choose: 'Choose a permission',
    actions: 'Fixed at',
    noAction: 'Nothing',
  },
  emulate: {
    button: 'Emulate',
    done: (name: string) => `You are now emulating ${name}.`,
    failed: 'The role could not be emulated.',
  },
  remove: {
    button: 'Delete',
    title: (name: string) => `Delete ${name}?`,
    detail: 'Nobody has it, so nobody loses access.',
    inUse: (holders: number) =>
      `It is held by ${formatCount(holders, 'user, key or role', 'users, keys or roles')}, and cannot be deleted until it is taken from them.`,
    confirm: 'Delete role',
    done: 'The role is deleted.',
    failed: 'The role could not be deleted.',
  },
  editor: {
    name: 'Name',
    desc: 'Description',
    subroles: 'Includes the sub-roles',
    disabled: (name: string) => `${name} (disabled)`,
    tabs: { allowed: 'Allow', denied: 'Deny', overrides: 'Override' },
    hints: {
      allowed: 'What it allows beside its sub-roles. You can tick only what you hold yourself.',
      denied: 'What its holders can never do, even if another of their roles allows it.',
      overrides: 'Fixes a permission at exactly the ticked actions, whatever the sub-roles give.',
    },
    permission: 'Permission',
    override: 'Override',
    result: 'Result',
    save: 'Save',
    saved: 'The role is saved.',
  },
};
