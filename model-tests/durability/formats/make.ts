// Makes the folder that later releases must open: `npx tsx model-tests/durability/formats/make.ts`.
// Run it once for each new format. A released format's folder is never made again.
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { issueApiKey } from '../../../server/access/api-keys';
import { organisations } from '../../../server/access/organisations';
import { hashPassword } from '../../../server/access/passwords';
import type { RoleId } from '../../../server/access/roles';
import { users } from '../../../server/access/users';
import { Backend } from '../../../server/app/backend';
import { ManualClock } from '../../../server/kit/manual-clock';
import { STORED_ENTRIES } from '../../../server/kit/store/folder-copy';
import { FORMAT_FILE, MIGRATIONS } from '../../../server/kit/store/folder-format';
import { createTestFolder } from '../../../server/kit/test-folder';
import { administer, configure, investigate, leaveWaiting, respond, triage } from './changes';
import { answerTo, MADE_AT, SIGN_IN, TOKENS, type Question } from './exchange';
import { Maker } from './maker';
import { readSample } from './sample-reads';

const DATABASE = 'telemetry.duckdb';

const target = join(import.meta.dirname, String(MIGRATIONS.length + 1));
if (existsSync(target)) throw new Error(`${target} exists.`);

const folder = createTestFolder();
const clock = new ManualClock(MADE_AT - 2000);
const questions: Question[] = [];

function open(): Promise<Backend> {
  return Backend.open({
    folder: folder.path,
    sample: { devices: 12, processes: 100 },
    seed: 1,
    token: TOKENS.admin,
    host: '127.0.0.1',
    clock,
    isReadOnly: () => false,
    report: (error) => console.error(error),
  });
}

/** The first start's own secrets are random, and are not kept. */
async function addKnownSecrets({ world: { store } }: Backend): Promise<void> {
  const passwordHash = await hashPassword(SIGN_IN.password);
  await store.transact((records) => {
    const admin = records.all(users).find(({ email }) => email === SIGN_IN.username);
    if (admin) records.put(users, { ...admin, passwordHash });
    const issue = (token: string, kind: string, role: RoleId): void => {
      const [secret, id] = token.split('/');
      const orgKey = records.all(organisations).find((org) => org.kind === kind)?.key ?? '';
      issueApiKey(records, { id, secret, orgKey, name: kind, role, now: clock.now() });
    };
    issue(TOKENS.provider, 'PROVIDER', 'PROVIDER_OPERATOR');
    issue(TOKENS.support, 'SUPPORT', 'SUPPORT_STAFF');
  });
}

/** It halves the folder. Returns their keys. */
async function removeOtherCustomers(backend: Backend, support: Maker): Promise<string[]> {
  const keys = backend.world.store.records
    .all(organisations)
    .filter(({ id, kind }) => id > 1 && kind === 'CUSTOMER')
    .map(({ key }) => key);
  for (const path of keys.map((key) => `/adminServices/v5/orgs/${key}/deprovision`)) {
    await support.send(`POST ${path}`, { operation: 'deregister-wait', wait_seconds: 1 });
    support.read(path);
  }
  while (clock.now() < MADE_AT) {
    clock.advance(1000);
    await backend.scheduler.settle();
  }
  return keys;
}

const first = await open();
const admin = new Maker(first, 'admin', questions);
const provider = new Maker(first, 'provider', questions);
const support = new Maker(first, 'support', questions);
await addKnownSecrets(first);
const removed = await removeOtherCustomers(first, support);
readSample(admin, provider);
await investigate(admin);
await triage(admin, provider);
await respond(admin);
await administer(support);
await configure(admin, provider);
await first.close();
const database = readFileSync(join(folder.path, DATABASE));

// The folder is taken as a crash would leave it, with changes that only the journal holds.
const second = await open();
await second.jobs.stop();
await leaveWaiting(new Maker(second, 'admin', questions));
for (const entry of [FORMAT_FILE, ...STORED_ENTRIES.filter((name) => !name.startsWith(DATABASE))]) {
  if (!existsSync(join(folder.path, entry))) continue;
  cpSync(join(folder.path, entry), join(target, 'data', entry), {
    recursive: true,
    // A removed organisation leaves only empty files.
    filter: (path) => !removed.includes(basename(path)),
  });
}
writeFileSync(join(target, `${DATABASE}.gz`), gzipSync(database));

const lines: string[] = [];
for (const question of questions)
  lines.push(`${JSON.stringify({ ...question, answer: await answerTo(second, question) })}\n`);
writeFileSync(join(target, 'answers.jsonl'), lines.join(''));
await second.close();
folder.remove();
