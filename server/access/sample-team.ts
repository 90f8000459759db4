// The main organisation's further users and roles, and a fortnight of their sign-ins.
import { orgUrn, type GivenAccess } from '../../api/access/grants';
import { DAY, HOUR, MINUTE, toIso } from '../../api/kit/time-range';
import { recordInAuditLog } from '../audit/audit-log';
import type { AuditedChange, Caller } from '../kit/http/gatekeeper';
import type { SeededRandom } from '../kit/random';
import { ownedWriter, type OwnedWriter } from '../kit/store/owned';
import type { Store } from '../kit/store/store';
import { INVITATION_LIFE_MS, newLink } from './account-mail';
import { Authority } from './authority';
import { saveGrant } from './grant-changes';
import { describeGrant } from './grant-words';
import { RoleEditor } from './role-changes';
import { roleUrn } from './roles';
import { domainOf, userPrincipal, users, type User } from './users';

const HISTORY_DAYS = 14;

type Entry = Pick<AuditedChange, 'actor' | 'address' | 'path' | 'description' | 'now'> & {
  flagged?: true;
};

export async function addSampleTeam(
  store: Store,
  random: SeededRandom,
  now: number,
): Promise<void> {
  const administrator = store.records.all(users).find(({ persona }) => persona === 'admin');
  if (!administrator) return;
  const { orgKey, email: actor } = administrator;
  const founded = now - (HISTORY_DAYS + 2) * DAY;
  const caller: Caller = {
    kind: 'key',
    principal: userPrincipal(administrator),
    name: actor,
    orgKey,
    identifiedAt: founded,
  };
  const address = addressOf(administrator);
  const history: Entry[] = [];

  /** Each in a transaction of its own, as a request would be. `work` returns its audit entry. */
  async function act(
    path: string,
    time: number,
    work: (authority: Authority, owned: OwnedWriter) => string,
  ): Promise<void> {
    const authority = new Authority(store.records, { ...caller, identifiedAt: time }, orgKey);
    const description = await store.transact((records) =>
      work(authority, ownedWriter(records, orgKey)),
    );
    history.push({ actor, address, path, description, now: time });
  }

  const own = (id: string): string => `psc:role:${orgKey}:${id}`;
  for (const [index, { isSubrole, ...plan }] of rolePlans(own).entries()) {
    const path = `/access/v2/orgs/${orgKey}/${isSubrole ? 'subroles' : 'roles'}`;
    await act(path, founded + index * 7 * MINUTE, (authority, owned) => {
      const { name, urn } = new RoleEditor(authority, owned, false).create(plan, isSubrole);
      return `Created ${isSubrole ? 'sub-role' : 'role'}: ${name} (${urn})`;
    });
  }

  for (const [index, { name, access, isInvited }] of userPlans(own, orgKey, now).entries()) {
    const [firstName = '', lastName = ''] = name.split(' ');
    const email = `${name.toLowerCase().replace(' ', '.')}@${domainOf(actor)}`;
    const addedAt = isInvited ? now - 2 * DAY : founded + HOUR + index * 4 * MINUTE;
    const link = isInvited && newLink(addedAt + INVITATION_LIFE_MS).stored;
    await act(`/appservices/v6/orgs/${orgKey}/users`, addedAt, (authority, owned) => {
      const loginId = owned.nextId(users);
      const user = owned.put(users, {
        loginId,
        orgKey,
        email,
        firstName,
        lastName,
        addedAt,
        link,
        acceptedLicenceVersion: null,
      });
      const grant = saveGrant(authority, owned, userPrincipal(user), access);
      return `Added user ${email} as ${describeGrant(authority, grant)}`;
    });
  }

  await store.transact((records) => {
    for (const user of records.all(users).filter((one) => one.orgKey === orgKey && !one.link)) {
      const visits = signIns(user, random.fork(user.email), now);
      history.push(...visits);
      records.put(users, { ...user, lastSignInAt: visits.at(-1)?.now });
    }
    history.push(...guesses(domainOf(actor), now - 29 * HOUR));
    for (const entry of history.toSorted((one, other) => one.now - other.now))
      recordInAuditLog(records.org(orgKey), { flagged: false, ...entry, orgKey });
  });
}

type RolePlan = Parameters<RoleEditor['create']>[0] & { isSubrole: boolean };

function rolePlans(own: (id: string) => string): RolePlan[] {
  const reading = (...names: string[]): { child_urn: string; actions: string[] }[] =>
    names.map((child_urn) => ({ child_urn, actions: ['READ'] }));
  return [
    {
      isSubrole: true,
      name: 'Fleet lookup',
      desc: 'Sees devices, their groups and policies, and their alerts.',
      permissions: reading(
        'device',
        'group-management',
        'org.policies',
        'org.alerts',
        'org.alerts.notes',
        'org.alerts.tags',
        'jobs.status',
      ),
    },
    {
      isSubrole: false,
      name: 'Help desk',
      desc: 'Answers questions about a device, and gathers its logs.',
      subroles: [own('FLEET_LOOKUP')],
      permissions: [
        { child_urn: 'device.bg-scan', actions: ['EXECUTE'] },
        { child_urn: 'device.diagnostics', actions: ['READ', 'EXECUTE'] },
      ],
    },
    {
      isSubrole: false,
      name: 'Auditor',
      desc: 'Reviews who has access and what was changed. Never reads files from a device.',
      subroles: [own('FLEET_LOOKUP')],
      permissions: [
        ...reading('org.audits', 'org.users', 'org.roles', 'org.security', 'org.connectors'),
        { child_urn: 'org.liveresponse.file', actions: ['READ'], deny: true },
      ],
    },
  ];
}

function userPlans(
  own: (id: string) => string,
  orgKey: string,
  now: number,
): { name: string; access: GivenAccess; isInvited?: true }[] {
  const forAMonth = {
    orgs: { allow: [orgUrn(orgKey)] },
    roles: [own('AUDITOR')],
    conditions: { expiration: toIso(now + 30 * DAY) },
  };
  return [
    { name: 'Day Shift', access: { roles: [roleUrn('BETA_LEVEL_2_ANALYST')] } },
    { name: 'Night Shift', access: { roles: [roleUrn('BETA_LEVEL_1_ANALYST')] } },
    { name: 'Desktop Engineering', access: { roles: [roleUrn('BETA_SYSTEM_ADMIN')] } },
    { name: 'Help Desk', access: { roles: [own('HELP_DESK')] } },
    { name: 'External Auditor', access: { profiles: [forAMonth] } },
    { name: 'New Starter', access: { roles: [roleUrn('BETA_VIEW_ALL')] }, isInvited: true },
  ];
}

function addressOf({ loginId }: User): string {
  return `192.0.2.${20 + loginId}`;
}

function signIns(user: User, random: SeededRandom, now: number): Entry[] {
  const common = { actor: user.email, address: addressOf(user), path: '/auth/v1/sessions' };
  const entries: Entry[] = [];
  for (let day = HISTORY_DAYS; day > 0; day--) {
    if (day > 1 && random.chance(0.35)) continue;
    const time = now - day * DAY + random.between(0, 8 * HOUR);
    if (random.chance(0.08))
      entries.push({ ...common, ...failure('wrong password'), now: time - 20_000 });
    entries.push({ ...common, description: 'Signed in', now: time });
  }
  return entries;
}

/** Someone outside tries one password on likely addresses. */
function guesses(domain: string, start: number): Entry[] {
  return ['administrator', 'it', 'help.desk', 'security', 'soc', 'night.shift'].map(
    (name, index) => ({
      ...failure(name.includes('.') ? 'wrong password' : 'unknown user'),
      actor: `${name}@${domain}`,
      address: '203.0.113.77',
      path: '/auth/v1/sessions',
      now: start + index * 11_000,
    }),
  );
}

function failure(reason: string): Pick<Entry, 'description' | 'flagged'> {
  return { description: `Failed to sign in: ${reason}`, flagged: true };
}
