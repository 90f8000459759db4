import { ApiError } from '../../api/kit/errors';
import { toIso } from '../../api/kit/time-range';
import { createAccount, type Account } from '../access/accounts';
import { organisations, type Organisation } from '../access/organisations';
import { EMPTY_PLAN, SAMPLE_PLAN, type OrganisationPlan } from '../access/sample';
import { addSampleTeam } from '../access/sample-team';
import { SeededRandom, UPPER_ALPHANUMERIC } from '../kit/random';
import type { SampleSize } from '../kit/sample';
import { StartupError } from '../kit/startup-error';
import { orgWorld, type World } from '../kit/world';
import { addFixtures } from '../lab/fixtures';
import { addProviderSample } from '../mdr/sample';
import { CURRENT_LICENCE } from '../session/licence';
import { FOUNDING_STEPS, SAMPLE_STEPS } from './areas';
import type { FirstStart } from './options';

/** The size of the main organisation in each sample. */
export const SAMPLES = {
  demo: { devices: 500, processes: 30_000 },
  large: { devices: 10_000, processes: 1_000_000, alerts: 100_000 },
  none: undefined,
} satisfies Record<string, SampleSize | undefined>;

/** The content of `credentials.json`. */
export interface Credentials {
  org_key: string;
  org_id: number;
  api_token: string;
  accounts: Account[];
}

interface PlannedOrganisation {
  plan: OrganisationPlan;
  key: string;
}

/** Fills a new folder with its organisations, accounts and sample. */
export async function populate(
  world: World,
  { sample: size, seed, token, fixtures }: FirstStart,
): Promise<Credentials> {
  const random = new SeededRandom(String(seed));
  const now = world.clock.now();
  const planned = (size ? SAMPLE_PLAN : EMPTY_PLAN).map((plan) => ({
    plan,
    key: random.fork(plan.name).text(8, UPPER_ALPHANUMERIC),
  }));
  const providerKeys = planned.filter(({ plan }) => plan.kind === 'PROVIDER').map(({ key }) => key);

  await world.store.transact((records) => {
    for (const { plan, key } of planned) {
      const organisation = records.put(organisations, {
        ...describeOrganisation(plan, providerKeys),
        id: records.nextId(organisations),
        key,
        isSample: size !== undefined,
        createTime: toIso(now),
      });
      for (const found of FOUNDING_STEPS) found(records.org(key), organisation, now);
    }
  });

  const fill = async ({ plan, key }: PlannedOrganisation): Promise<void> => {
    const organisation = world.store.records.get(organisations, key);
    if (!size || !organisation) return;
    for (const [area, addSample] of Object.entries(SAMPLE_STEPS)) {
      await addSample({
        org: orgWorld(world, key),
        organisation,
        size: shareOf(size, plan.share),
        random: random.fork(`${plan.name}/${area}`),
        now,
      });
    }
  };
  // Side by side, so that hashing, generating and loading keep more than one core busy.
  const [accounts] = await Promise.all([
    createAccounts(world, planned, size ? 'Sample' : 'First', token),
    Promise.all(planned.map(fill)),
  ]);
  if (size) await addSampleTeam(world.store, random.fork('team'), now);
  await addProviderSample(world, random.fork('provider'), now);

  const [administrator] = accounts;
  if (!administrator) throw new Error('The first organisation must have an administrator.');
  await addFixtures(orgWorld(world, administrator.org_key), fixtures ?? {}).catch(
    (error: unknown) => {
      throw fixtureError(error);
    },
  );
  return {
    org_key: administrator.org_key,
    org_id: 1,
    api_token: administrator.api_token,
    accounts,
  };
}

export function fixtureError(error: unknown): unknown {
  if (!(error instanceof ApiError)) return error;
  return new StartupError(`The fixtures cannot be used. ${error.message}`);
}

async function createAccounts(
  { store, clock }: World,
  planned: PlannedOrganisation[],
  firstName: string,
  token: string | undefined,
): Promise<Account[]> {
  const accounts: Account[] = [];
  for (const { plan, key } of planned) {
    for (const { persona, title, role } of plan.accounts) {
      const account = await createAccount(
        store,
        {
          persona,
          role,
          operator: accounts.length === 0 ? { token } : undefined,
          orgKey: key,
          email: `${persona}@${plan.domain}`,
          firstName,
          lastName: title,
          acceptedLicenceVersion: CURRENT_LICENCE.version,
        },
        clock.now(),
      );
      accounts.push(account);
    }
  }
  return accounts;
}

function describeOrganisation(
  { name, domain, kind, isManaged, mode = 'PAID', flags = {} }: OrganisationPlan,
  providerKeys: string[],
): Omit<Organisation, 'id' | 'key' | 'isSample' | 'createTime'> {
  const entitlements: Organisation['entitlements'] = [
    'endpoint-defense',
    'threat-hunter',
    'extended-detection',
  ];
  if (isManaged === true || kind === 'PROVIDER') entitlements.push('managed-detection');
  return {
    name,
    domain,
    kind,
    mode,
    entitlements,
    flags,
    providerKeys: isManaged ? providerKeys : [],
  };
}

/** Only the main organisation grows beyond the demo's size. */
function shareOf(size: SampleSize, share: number): SampleSize {
  if (share === 1) return size;
  const { devices, processes } = size.devices > SAMPLES.demo.devices ? SAMPLES.demo : size;
  return { devices: Math.ceil(devices * share), processes: Math.ceil(processes * share) };
}
