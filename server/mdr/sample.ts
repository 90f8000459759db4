import type { Attribution } from '../../api/alerts/workflow';
import { DAY, HOUR, MINUTE, toIso } from '../../api/kit/time-range';
import type { HuntDraft } from '../../api/mdr/hunts';
import type { RuleDraft } from '../../api/mdr/suppressions';
import type { Verdict } from '../../api/mdr/workflow';
import { customersOf } from '../access/grants';
import { organisations } from '../access/organisations';
import { alerts, bySystem, type StoredAlert } from '../alerts/alerts';
import { applyManagedChange } from '../alerts/managed';
import { addNote } from '../alerts/notes';
import { uuidOf } from '../kit/hashing';
import type { SeededRandom } from '../kit/random';
import type { Writer } from '../kit/store/collection';
import { orgWorld, type World } from '../kit/world';
import { customerNotes } from './customers';
import type { Customers } from './delegation';
import { planHunt } from './hunt-plan';
import { runHunt } from './hunt-run';
import { endHunt, hunts, newHunt, type Ending } from './hunts';
import { addRule } from './rules';
import { suppress } from './suppression';

const AUTHOR = 'SAMPLE_DATA';

/** Severe alerts belong to the sample's intrusions, which are left for the user to work. */
const LEFT_OPEN_FROM_SEVERITY = 7;

const RULES: (RuleDraft & { daysAgo: number })[] = [
  {
    daysAgo: 20,
    name: 'Patch agent renews its task',
    description: 'It does so on every device, once a week.',
    criteria: {
      report_name: ['Scheduled task created from the command line'],
      parent_name: ['agent.exe'],
    },
    duration_category: 'INDEFINITE',
  },
  {
    daysAgo: 12,
    name: 'Developers run their set-up scripts',
    criteria: { report_name: ['Execution policy bypassed'], parent_name: ['code.exe'] },
    exclusions: { device_policy: ['Servers'] },
    duration_category: '30_DAYS',
  },
  {
    daysAgo: 10,
    name: 'Drive mapping during the office move',
    criteria: { report_name: ['Script run from a temporary folder'] },
    duration_category: '7_DAYS',
  },
  {
    daysAgo: 5,
    name: 'Administrators use PsExec',
    description: 'On hold until the customer has listed who may.',
    criteria: { report_name: ['PsExec used'] },
    duration_category: '6_MONTHS',
    status: 'DISABLED',
  },
];

const HUNTS: { hoursAgo: number; draft: HuntDraft; ending?: Ending }[] = [
  {
    hoursAgo: 100,
    draft: {
      name: 'Web servers that start a shell',
      description:
        'A flaw in a common upload component is being exploited. We looked for its traces.',
      ioc: 'parent_name:w3wp.exe AND process_name:cmd.exe',
      severity: 8,
      all_orgs: true,
    },
    ending: {
      status: 'COMPLETED',
      determination: 'LIKELY_THREAT',
      sub_determination: 'HANDS_ON_INTRUSION',
      customerNote:
        'The web server fetched a program from outside. Rebuild it, and change its service account.',
    },
  },
  {
    hoursAgo: 20,
    draft: {
      name: 'Mining pools',
      description: 'Programs that name a mining pool on their command line.',
      ioc: 'process_cmdline.raw:*stratum*',
      severity: 6,
      all_orgs: true,
      apply_suppression_rules: true,
      internal_note: { note: 'Check how the web server was entered before closing this.' },
    },
  },
];

const CUSTOMER_NOTES = [
  'Telephone the on-call administrator before any quarantine. Servers are never ours to isolate.',
  'Ward devices must stay on the network. Write to the customer, and do not contain.',
];

function bySample(time: number): Attribution {
  return bySystem(AUTHOR, toIso(time));
}

/** Follows every organisation's own sample, since a provider works on its customers' alerts. */
export async function addProviderSample(
  world: World,
  random: SeededRandom,
  now: number,
): Promise<void> {
  const { store } = world;
  for (const { key: providerKey, kind } of store.records.all(organisations)) {
    if (kind !== 'PROVIDER') continue;
    const delegated = customersOf(store.records, { orgKey: providerKey });
    const customers: Customers = new Map(
      delegated.map((customer) => [
        customer.key,
        { ...customer, ...orgWorld(world, customer.key) },
      ]),
    );

    await store.transact((platform) => {
      const own = platform.org(providerKey);
      for (const { daysAgo, ...draft } of RULES) {
        addRule(
          own,
          draft,
          { name: AUTHOR, now: now - daysAgo * DAY },
          uuidOf(providerKey, draft.name),
        );
      }
      for (const [index, { key: org_key }] of delegated.entries()) {
        const note = CUSTOMER_NOTES[index];
        if (note)
          own.put(customerNotes, {
            org_key,
            note,
            note_updated_by: AUTHOR,
            note_update_time: toIso(now - 30 * DAY),
          });
      }
      const arrivals = delegated
        .flatMap(({ key }) => platform.org(key).all(alerts))
        .toSorted(
          (one, other) => Date.parse(one.backend_timestamp) - Date.parse(other.backend_timestamp),
        );
      for (const alert of arrivals) {
        const customer = platform.org(alert.org_key);
        const isSuppressed =
          suppress(own, customer, [alert], Date.parse(alert.backend_timestamp)) > 0;
        if (!isSuppressed) triage(customer, alert, random, now);
      }
    });
    for (const sample of HUNTS) await addHunt(world, providerKey, customers, sample, now);
  }
}

/** The provider has closed all but the last day or two of the milder alerts. */
function triage(records: Writer, alert: StoredAlert, random: SeededRandom, now: number): void {
  const workedAt = Date.parse(alert.backend_timestamp) + random.between(HOUR, 2 * DAY);
  if (alert.report_name === 'Invoice campaign lures') return askCustomer(records, alert);
  if (alert.severity >= LEFT_OPEN_FROM_SEVERITY || workedAt > now) return;
  const verdict: Verdict = {
    determination: random.chance(0.85) ? 'UNLIKELY_THREAT' : 'NOT_ENOUGH_INFO',
  };
  applyManagedChange(
    records,
    alert.id,
    { ...verdict, workflow: { status: 'TRIAGE_COMPLETE' } },
    bySample(workedAt),
  );
}

function askCustomer(records: Writer, { id, backend_timestamp }: StoredAlert): void {
  const after = (minutes: number): Attribution =>
    bySample(Date.parse(backend_timestamp) + minutes * MINUTE);
  const subject = { kind: 'alert', id } as const;
  const remark = 'The same lure has reached other customers. Keep their names out of any reply.';
  addNote(records, subject, { note: remark, source: 'MDR', internal: true }, after(15));
  const question = 'Was this user expecting an invoice from this sender?';
  const { id: parent_id } = addNote(records, subject, { note: question, source: 'MDR' }, after(20));
  addNote(records, subject, { note: 'No, and they did enable its macros.', parent_id }, after(95));
}

async function addHunt(
  world: World,
  providerKey: string,
  customers: Customers,
  { hoursAgo, draft, ending }: (typeof HUNTS)[number],
  now: number,
): Promise<void> {
  const { store } = world;
  const then = now - hoursAgo * HOUR;
  const huntId = uuidOf(providerKey, draft.name);
  const plan = planHunt(store.records.org(providerKey), customers, draft, then);
  await store.transact((platform) =>
    platform.org(providerKey).put(hunts, newHunt(huntId, draft, plan, bySample(then))),
  );
  const finishers = await Promise.all(
    plan.targets.map(({ key }) =>
      runHunt(store, orgWorld(world, key), { ...plan, providerKey, huntId, tags: [] }, then),
    ),
  );
  await store.transact((platform) => {
    for (const finish of finishers) finish(platform);
    const writers = new Map(plan.targets.map(({ key }) => [key, platform.org(key)]));
    if (ending)
      endHunt(platform.org(providerKey), writers, huntId, ending, bySample(then + 3 * HOUR));
  });
}
