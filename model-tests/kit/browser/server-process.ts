import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createClient, type Client } from '../../../api/kit/client';
import type { Persona } from '../../../api/session/sessions';
import type { Account } from '../../../server/access/accounts';
import type { Credentials } from '../../../server/app/first-start';
import { createTestFolder } from '../../../server/kit/test-folder';
import { PROJECT_ROOT } from '../find-models';

const COMMAND = join(PROJECT_ROOT, 'dist/server/parapet.js');
const ULIMIT_BLOCK_BYTES = 512;

/** Runs the built command to its end. */
export async function parapet(...args: string[]): Promise<{ code: number | null; output: string }> {
  const child = spawn(process.execPath, [COMMAND, ...args]);
  let output = '';
  for (const stream of [child.stdout, child.stderr])
    stream.on('data', (chunk) => (output += String(chunk)));
  await once(child, 'close');
  return { code: child.exitCode, output };
}

/** `parapet serve` in a process of its own, on loopback, with a temporary folder. */
export class BuiltServer {
  readonly folder = createTestFolder();
  url = '';
  private child?: ChildProcess;
  private credentials?: Credentials;

  constructor(private readonly args: string[]) {}

  /** A restart keeps its port, so an open page finds the server again. */
  start(...extraArgs: string[]): Promise<void> {
    const args = this.commandLine(extraArgs);
    return this.watch(spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] }));
  }

  /** No file can grow past this size, as if the disk were full. It needs a POSIX shell. */
  startWithFileLimit(bytes: number): Promise<void> {
    const script = `ulimit -f ${Math.ceil(bytes / ULIMIT_BLOCK_BYTES)} && exec "$@"`;
    const args = ['-c', script, 'sh', process.execPath, ...this.commandLine([])];
    return this.watch(spawn('sh', args, { stdio: ['ignore', 'pipe', 'ignore'] }));
  }

  /** Resolves with the exit code, which is null unless the server ended by itself. */
  async kill(signal: NodeJS.Signals = 'SIGKILL'): Promise<number | null> {
    if (this.child?.kill(signal)) await once(this.child, 'exit');
    return this.child?.exitCode ?? null;
  }

  async remove(): Promise<void> {
    await this.kill();
    this.folder.remove();
  }

  account(persona: Persona = 'admin'): Account {
    const account = this.credentials?.accounts.find((candidate) => candidate.persona === persona);
    if (!account) throw new Error(`This sample has no ${persona}.`);
    return account;
  }

  api(): Client {
    const { api_token: token, org_key: org } = this.account();
    return createClient({ fetch, baseUrl: this.url, org, token });
  }

  private commandLine(extraArgs: string[]): string[] {
    const port = this.url ? new URL(this.url).port : '0';
    return [
      COMMAND,
      'serve',
      '--port',
      port,
      '--data',
      this.folder.path,
      // Otherwise the rows that a test counts could change under it.
      '--no-background',
      ...this.args,
      ...extraArgs,
    ];
  }

  private async watch(child: ChildProcess): Promise<void> {
    this.child = child;
    this.url = await new Promise((resolve, reject) => {
      child.stdout?.once('data', (chunk) => resolve(/https?:\S+/.exec(String(chunk))?.[0] ?? ''));
      child.once('exit', (code) => reject(new Error(`The server exited with ${code}.`)));
    });
    this.credentials ??= JSON.parse(
      readFileSync(join(this.folder.path, 'credentials.json'), 'utf8'),
    ) as Credentials;
  }
}
