import type { BenchmarkSet, SupportedSystem } from '../../api/compliance/benchmark-sets';
import type { RuleChange } from '../../api/compliance/bundles';
import type { Device } from '../../api/inventory/devices';
import { notFound } from '../../api/kit/errors';
import { between, requirementOf, setting, type Check } from './checks';
import { RULE_BOOK, SECTIONS, type BenchmarkRule, type RuleId } from './rule-book';

export const [FIRST_VERSION, CURRENT_VERSION] = ['1.0.0', '1.1.0'];

export interface BundledRule extends BenchmarkRule {
  id: RuleId;
}

export interface Bundle {
  id: string;
  name: string;
  family: BenchmarkSet['os_family'];
  /** A device is covered when its system's name starts with one of these. */
  systems: string[];
  rules: RuleId[];
  /** How the first version differed: a rule's check then, or null for one that it lacked. */
  formerly: Partial<Record<RuleId, Check | null>>;
}

const EVERYWHERE: RuleId[] = ['firewall', 'disk-encryption'];
const WINDOWS: RuleId[] = [
  ...EVERYWHERE,
  'password-length',
  'lockout',
  'guest-account',
  'screen-lock',
  'account-control',
  'no-cleartext',
  'audit-logons',
  'no-smb1',
  'remote-desktop',
  'latest-update',
];

const shorterPasswords = { 'password-length': between(setting('minimum_password_length'), 8) };
const olderWindows = {
  ...shorterPasswords,
  'latest-update': null,
  'old-update': RULE_BOOK['old-update'].check,
};

export const BUNDLES: Bundle[] = [
  {
    id: 'windows-server',
    name: 'Windows Server baseline',
    family: 'WINDOWS_SERVER',
    systems: ['Windows Server'],
    rules: [...WINDOWS, 'protected-lsa'],
    formerly: { ...olderWindows, 'protected-lsa': null },
  },
  {
    id: 'windows-desktop',
    name: 'Windows desktop baseline',
    family: 'WINDOWS_DESKTOP',
    systems: ['Windows 10', 'Windows 11'],
    rules: [...WINDOWS, 'standard-user'],
    formerly: olderWindows,
  },
  {
    id: 'linux-server',
    name: 'Linux server baseline',
    family: 'LINUX',
    systems: ['Ubuntu', 'RHEL'],
    rules: [...EVERYWHERE, 'password-length', 'audit-logons', 'ssh-root', 'ssh-keys'],
    formerly: { ...shorterPasswords, 'ssh-keys': null },
  },
  {
    id: 'macos',
    name: 'macOS baseline',
    family: 'MAC',
    systems: ['macOS'],
    rules: [...EVERYWHERE, 'guest-account', 'screen-lock', 'standard-user'],
    formerly: { 'standard-user': null },
  },
];

export function requireBundle(id: string): Bundle {
  const bundle = BUNDLES.find((one) => one.id === id);
  if (!bundle) throw notFound(`Bundle ${id}`);
  return bundle;
}

export function rulesOf({ rules }: Bundle): BundledRule[] {
  return rules.map((id) => ({ id, ...RULE_BOOK[id] }));
}

export function covers({ systems }: Bundle, { os_version }: Device): boolean {
  return systems.some((system) => os_version?.startsWith(system));
}

export function supportedSystems({ id, family, systems }: Bundle): SupportedSystem[] {
  return systems.map((os_name, index) => ({
    os_metadata_id: `${id}-${index + 1}`,
    os_type: family.replace(/_.*/, ''),
    os_name,
    cis_version: CURRENT_VERSION,
  }));
}

export function compareVersions(
  bundle: Bundle,
  oldVersion: string,
  newVersion: string,
): RuleChange[] {
  const [earlier, later] = [checksIn(bundle, oldVersion), checksIn(bundle, newVersion)];
  return (Object.keys(RULE_BOOK) as RuleId[]).flatMap((id): RuleChange[] => {
    const [before = null, after = null] = [earlier[id], later[id]].map(
      (check) => check && requirementOf(check),
    );
    if (before === after) return [];
    const { name, section } = RULE_BOOK[id];
    const whenKept = after ? 'CHANGED' : 'REMOVED';
    return [
      {
        rule_id: id,
        rule_name: name,
        section_name: SECTIONS[section],
        change: before ? whenKept : 'ADDED',
        before,
        after,
      },
    ];
  });
}

function checksIn(bundle: Bundle, version: string): Bundle['formerly'] {
  const current = Object.fromEntries(rulesOf(bundle).map(({ id, check }) => [id, check]));
  if (version === CURRENT_VERSION) return current;
  if (version === FIRST_VERSION) return { ...current, ...bundle.formerly };
  throw notFound(`Version ${version} of ${bundle.name}`);
}
