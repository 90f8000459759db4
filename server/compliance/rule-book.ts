// Parapet's own benchmark rules. A rule's key is its id, and so part of the stored format.
import { between, everydayAccount, is, registryValue, setting, update, type Check } from './checks';

export const SECTIONS = {
  accounts: 'Accounts',
  credentials: 'Credential protection',
  data: 'Data protection',
  logging: 'Logging',
  network: 'Network',
  updates: 'Updates',
};

export interface BenchmarkRule {
  name: string;
  section: keyof typeof SECTIONS;
  /** Level 2 costs something to meet. */
  level: 1 | 2;
  check: Check;
  rationale: string;
  impact: string;
  remedy: string;
}

const CONTROL = 'hklm\\system\\currentcontrolset\\control';
const POLICIES = 'hklm\\software\\microsoft\\windows\\currentversion\\policies';
const NO_IMPACT = 'None in ordinary use.';

export const RULE_BOOK = {
  'password-length': {
    name: 'Passwords are long',
    section: 'accounts',
    level: 1,
    check: between(setting('minimum_password_length'), 14),
    rationale: 'A short password falls quickly once its hash has been stolen.',
    impact: 'Users with shorter passwords must choose new ones.',
    remedy: 'Raise the minimum length in the password policy.',
  },
  lockout: {
    name: 'Repeated failed sign-ins lock the account',
    section: 'accounts',
    level: 1,
    check: between(setting('lockout_threshold'), 1, 5),
    rationale: 'Without a limit, a password can be guessed at leisure.',
    impact: 'The help desk will unlock more accounts.',
    remedy: 'Set a lockout threshold in the account policy.',
  },
  'guest-account': {
    name: 'The guest account is off',
    section: 'accounts',
    level: 1,
    check: is(setting('guest_account_enabled'), false),
    rationale: 'It lets someone in without saying who they are.',
    impact: 'Visitors need accounts of their own.',
    remedy: 'Disable the guest account.',
  },
  'screen-lock': {
    name: 'An idle screen locks',
    section: 'accounts',
    level: 1,
    check: between(setting('screen_lock_minutes'), 1, 15),
    rationale: 'An unattended session gives a passer-by the rights of its user.',
    impact: 'Users sign in again after a break.',
    remedy: 'Shorten the idle time before the screen locks.',
  },
  'standard-user': {
    name: 'Everyday work is done without administrator rights',
    section: 'accounts',
    level: 2,
    check: is(everydayAccount, 'a standard user'),
    rationale: 'Whatever an administrator opens can change the whole machine.',
    impact: 'Installing software needs a second account.',
    remedy: 'Take the everyday account out of the administrators group.',
  },
  'account-control': {
    name: 'User Account Control is on',
    section: 'accounts',
    level: 1,
    check: is(registryValue(`${POLICIES}\\system\\enablelua`), '1'),
    rationale: 'With it off, every program of an administrator runs with full rights.',
    impact: 'Administrators confirm each elevation.',
    remedy: 'Set the value to 1.',
  },
  'no-cleartext': {
    name: 'WDigest keeps no passwords in memory',
    section: 'credentials',
    level: 1,
    check: is(registryValue(`${CONTROL}\\securityproviders\\wdigest\\uselogoncredential`), '0'),
    rationale: 'Otherwise a memory dump holds passwords in the clear.',
    impact: 'Digest authentication asks for the password each time.',
    remedy: 'Set the value to 0.',
  },
  'protected-lsa': {
    name: 'LSASS runs as a protected process',
    section: 'credentials',
    level: 2,
    check: is(registryValue(`${CONTROL}\\lsa\\runasppl`), '1'),
    rationale: 'Protection keeps ordinary tools from reading its secrets.',
    impact: 'Unsigned authentication plug-ins stop loading.',
    remedy: 'Set the value to 1.',
  },
  'disk-encryption': {
    name: 'The system disk is encrypted',
    section: 'data',
    level: 1,
    check: is(setting('disk_encrypted'), true),
    rationale: 'A lost disk or a copied snapshot is otherwise an open book.',
    impact: 'Recovery keys must be kept somewhere safe.',
    remedy: 'Turn on disk encryption, and store the recovery key.',
  },
  'audit-logons': {
    name: 'Sign-ins are logged',
    section: 'logging',
    level: 1,
    check: is(setting('audit_logons'), true),
    rationale: 'An investigation starts from who signed in, when, and from where.',
    impact: 'Logs grow faster.',
    remedy: 'Audit both successful and failed sign-ins.',
  },
  firewall: {
    name: 'The host firewall is on',
    section: 'network',
    level: 1,
    check: is(setting('firewall_enabled'), true),
    rationale: 'It keeps a neighbour that has been taken over away from listening services.',
    impact: 'Each service that must be reached needs a rule.',
    remedy: 'Turn on the firewall for every network.',
  },
  'no-smb1': {
    name: 'SMB version 1 is off',
    section: 'network',
    level: 1,
    check: is(setting('smb1_enabled'), false),
    rationale: 'It has no encryption, and worms have spread through it.',
    impact: 'Very old scanners and storage boxes cannot reach shares.',
    remedy: 'Remove the SMB 1.0 feature.',
  },
  'remote-desktop': {
    name: 'Remote Desktop authenticates before it connects',
    section: 'network',
    level: 1,
    check: is(setting('remote_desktop_needs_nla'), true),
    rationale: 'Strangers then never reach the sign-in screen, or the code behind it.',
    impact: NO_IMPACT,
    remedy: 'Require Network Level Authentication.',
  },
  'ssh-root': {
    name: 'Root cannot sign in over SSH',
    section: 'network',
    level: 1,
    check: is(setting('ssh_root_login'), false),
    rationale: 'A shared root session cannot be traced to a person.',
    impact: 'Administrators sign in as themselves, and use sudo.',
    remedy: 'Set PermitRootLogin to no, and reload sshd.',
  },
  'ssh-keys': {
    name: 'SSH takes keys, not passwords',
    section: 'network',
    level: 2,
    check: is(setting('ssh_password_login'), false),
    rationale: 'A key cannot be guessed or sprayed.',
    impact: 'Every user needs a key first.',
    remedy: 'Set PasswordAuthentication to no, and reload sshd.',
  },
  'old-update': {
    name: 'The recovery update is installed',
    section: 'updates',
    level: 1,
    check: is(update('KB5034441'), 'installed'),
    rationale: 'It closes a way around disk encryption.',
    impact: 'A restart is needed.',
    remedy: 'Install the update.',
  },
  'latest-update': {
    name: 'The latest cumulative update is installed',
    section: 'updates',
    level: 1,
    check: is(update('KB5046617'), 'installed'),
    rationale: 'Flaws are attacked most in the weeks after their fix is published.',
    impact: 'A restart is needed.',
    remedy: 'Install the update.',
  },
} satisfies Record<string, BenchmarkRule>;

export type RuleId = keyof typeof RULE_BOOK;
