// The terminal's own commands, and the steps that each stands for.
import { REGISTRY_TYPES, type CommandRequest } from '../../api/live-response/commands';
import { asFolder, resolvePath } from '../../api/live-response/paths';
import type { LiveSession } from '../../api/live-response/sessions';
import { splitWords } from '../../api/live-response/words';
import type { ScreenChange } from './screen';
import {
  acting,
  fetching,
  LISTING_SESSION_FILES,
  PRINTING,
  putting,
  SAVING,
  showing,
  silently,
  type Step,
} from './steps';

export const VERBS = [
  'cat',
  'cd',
  'clear',
  'delete',
  'dir',
  'drives',
  'exec',
  'execfg',
  'files',
  'get',
  'help',
  'kill',
  'memdump',
  'mkdir',
  'ps',
  'put',
  'pwd',
  'reg',
] as const;

export type Verb = (typeof VERBS)[number];

const OTHER_NAMES = new Map<string, Verb>([
  ['ls', 'dir'],
  ['rm', 'delete'],
  ['del', 'delete'],
  ['type', 'cat'],
  ['cls', 'clear'],
]);

const REGISTRY_COMMANDS = new Map<string, Extract<CommandRequest['name'], `reg ${string}`>>([
  ['list', 'reg enum key'],
  ['query', 'reg query value'],
  ['set', 'reg set value'],
  ['add', 'reg create key'],
  ['delete', 'reg delete value'],
  ['deletekey', 'reg delete key'],
]);

export interface Place {
  session: LiveSession;
  directory: string;
}

interface Line extends Place {
  args: string[];
  /** All that follows the verb, as it was typed. */
  rest: string;
  /** That, as one absolute path. Spaces in it need no quotes. */
  path: string;
}

/** Steps to take, a change to show at once, or nothing if the line is not written as it should be. */
type Plan = Step[] | ScreenChange | undefined;

const needing =
  (plan: (line: Line) => Plan) =>
  (line: Line): Plan =>
    line.args.length > 0 ? plan(line) : undefined;

const PLANS: Record<Verb, (line: Line) => Plan> = {
  cat: needing(({ path }) => [fetching(path), PRINTING]),
  cd: needing(({ session, path }) => [
    silently(
      { name: 'directory list', path: asFolder(session.device_os, path) },
      { directory: path },
    ),
  ]),
  clear: () => ({ clears: true }),
  delete: needing(({ path }) => [acting({ name: 'delete file', path })]),
  dir: ({ session, path }) => [
    showing({
      name: 'directory list',
      path: path.includes('*') ? path : asFolder(session.device_os, path),
    }),
  ],
  drives: ({ session }) => ({ adds: [{ kind: 'text', text: session.drives.join('  ') || '/' }] }),
  exec: needing(({ rest, directory }) => [
    showing({ name: 'create process', path: rest, wait: false, working_directory: directory }),
  ]),
  execfg: needing(({ rest, directory, session }) => {
    const output_file =
      session.device_os === 'WINDOWS'
        ? 'c:\\windows\\temp\\live-response.out'
        : '/tmp/live-response.out';
    return [
      silently({
        name: 'create process',
        path: rest,
        wait: true,
        working_directory: directory,
        output_file,
      }),
      fetching(output_file),
      PRINTING,
      silently({ name: 'delete file', path: output_file }),
    ];
  }),
  files: () => [LISTING_SESSION_FILES],
  get: needing(({ path }) => [fetching(path), SAVING]),
  help: ({ session, args: [name = ''] }) => {
    const verb = findVerb(name, session);
    return { adds: [{ kind: 'help', verbs: verb ? [verb] : verbsFor(session) }] };
  },
  kill: ({ rest }) =>
    /^\d{1,10}$/.test(rest) ? [acting({ name: 'kill', pid: Number(rest) })] : undefined,
  memdump({ args, session, directory }) {
    const written = args.filter((word) => word !== '-w').join(' ');
    return written
      ? [
          acting(
            { name: 'memdump', path: resolvePath(session.device_os, directory, written) },
            args.includes('-w'),
          ),
        ]
      : undefined;
  },
  mkdir: needing(({ path }) => [acting({ name: 'create directory', path })]),
  ps: () => [showing({ name: 'process list' })],
  put: ({ args, path, session }) =>
    putting((fileName) => (args.length > 0 ? path : asFolder(session.device_os, path) + fileName)),
  pwd: ({ directory }) => ({ adds: [{ kind: 'text', text: directory }] }),
  reg: planRegistry,
};

export function verbsFor({ supported_commands }: LiveSession): Verb[] {
  return VERBS.filter((verb) => verb !== 'reg' || supported_commands.includes('reg enum key'));
}

export function planLine(text: string, place: Place): { steps: Step[]; change: ScreenChange } {
  const { session, directory } = place;
  const [first, ...words] = splitWords(text);
  if (!first) return { steps: [], change: {} };
  const verb = findVerb(first.text, session);
  if (!verb) return { steps: [], change: { adds: [{ kind: 'unknown', word: first.text }] } };

  const args = words.map((word) => word.text);
  const rest = words[0] ? text.slice(words[0].start).trim() : '';
  const path = resolvePath(session.device_os, directory, rest.replaceAll('"', ''));
  const plan = PLANS[verb]({ ...place, args, rest, path }) ?? { adds: [{ kind: 'usage', verb }] };
  return Array.isArray(plan) ? { steps: plan, change: {} } : { steps: [], change: plan };
}

function findVerb(word: string, session: LiveSession): Verb | undefined {
  const name = OTHER_NAMES.get(word.toLowerCase()) ?? word.toLowerCase();
  return verbsFor(session).find((verb) => verb === name);
}

function planRegistry({ args: [action = '', ...words] }: Line): Plan {
  const name = REGISTRY_COMMANDS.get(action.toLowerCase());
  if (!name || words.length === 0) return undefined;
  if (name !== 'reg set value') {
    const request = { name, path: words.join(' ') };
    return [
      name === 'reg enum key' || name === 'reg query value' ? showing(request) : acting(request),
    ];
  }
  const [path = '', type = '', ...data] = words;
  const value_type = REGISTRY_TYPES.find((known) => known === type.toUpperCase());
  return (
    value_type && [
      acting({
        name,
        path,
        value_type,
        value_data: value_type === 'REG_MULTI_SZ' ? data : data.join(' '),
        overwrite: true,
      }),
    ]
  );
}
