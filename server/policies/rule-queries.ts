// What a rule means, as queries. Sensors and rule tests run the same ones, so they cannot disagree.
import { pathsIn, type Operation, type RuleTerms } from '../../api/policies/rules';
import { valuesOf } from '../../api/query/fields';
import { processCatalogue } from '../../api/query/telemetry-fields';
import { writeTerm } from '../../api/query/write';
import { toPredicate } from '../kit/search/predicate';
import { queryCondition } from '../kit/search/query';

const SEPARATOR = String.raw`[\\\/]`;
const WITHIN_NAME = String.raw`[^\\\/]`;

const INJECTS = 'crossproc_action:ACTION_CREATE_REMOTE_THREAD';
const SCRAPES = 'crossproc_action:ACTION_OPEN_PROCESS_HANDLE';
const RUNS_FROM_MEMORY = String.raw`fileless_scriptload_cmdline:* OR process_cmdline:\-enc*`;

export const OPERATION_QUERIES: Record<Operation, string> = {
  RUN: '*:*',
  NETWORK: 'event_type:netconn',
  INVOKE_CMD_INTERPRETER:
    'childproc_name:(cmd.exe OR powershell.exe OR pwsh.exe OR sh OR bash OR zsh)',
  INVOKE_SCRIPT:
    'event_type:scriptload OR childproc_name:(wscript.exe OR cscript.exe OR mshta.exe OR python* OR perl OR osascript)',
  INVOKE_SYSAPP: 'childproc_name:(system32 OR syswow64 OR usr/bin OR sbin)',
  POL_INVOKE_NOT_TRUSTED: 'childproc_name:(appdata OR downloads OR temp OR tmp OR users/public)',
  MEMORY_SCRAPE: SCRAPES,
  CODE_INJECTION: INJECTS,
  RUN_INMEMORY_CODE: RUNS_FROM_MEMORY,
  RANSOM: 'filemod_name:(.locked OR .encrypted) OR childproc_cmdline:"delete shadows"',
  ESCALATE: 'childproc_name:(runas.exe OR fodhelper.exe OR sudo OR su OR pkexec)',
  PROCESS_ISOLATION: 'event_type:(netconn OR childproc OR crossproc)',
  BYPASS_ALL: '*:*',
  BYPASS_API: [INJECTS, SCRAPES, RUNS_FROM_MEMORY].join(' OR '),
};

function literal(character: string): string {
  return /[\\^$.*+?()[\]{}|/]/.test(character) ? `\\${character}` : character;
}

/** `*` and `?` stay within a name, `**` crosses folders, and a bare name may be in any folder. */
function pathExpression(pattern: string): string {
  const parts = pattern.toLowerCase().replace(/\*{2,}|[^]/gu, (token) => {
    if (token.startsWith('**')) return '.*';
    if (token === '*') return `${WITHIN_NAME}*`;
    if (token === '?') return WITHIN_NAME;
    return token === '\\' || token === '/' ? SEPARATOR : literal(token);
  });
  if (!/[\\/]/.test(pattern)) return `(.*${SEPARATOR})?${parts}`;
  return /[\\/]$/.test(pattern) ? `${parts}.*` : parts;
}

export function pathsQuery(list: string, field = 'process_name'): string {
  const terms = pathsIn(list).map((path) => `${field}.raw:/${pathExpression(path)}/`);
  return terms.join(' OR ') || 'NOT *:*';
}

export function applicationQuery({ type, value }: RuleTerms['application']): string {
  if (type === 'NAME_PATH') return pathsQuery(value);
  if (type === 'REPUTATION') return writeTerm('process_effective_reputation', value);
  const expression = value
    .toLowerCase()
    .replace(/[^]/gu, (one) => (one === '*' ? '.*' : literal(one)));
  return `process_publisher.raw:/${expression}/`;
}

export function ruleQuery({ application, operation }: Omit<RuleTerms, 'action'>): string {
  const [who, what] = [applicationQuery(application), OPERATION_QUERIES[operation]];
  return what === '*:*' ? who : `(${who}) AND (${what})`;
}

export type RowTest = (row: object) => boolean;

/** For a process, with the fields of one of its events or without. */
export function rowTest(query: string): RowTest {
  return toPredicate<object>(queryCondition(query, processCatalogue), (row, field) =>
    valuesOf(Reflect.get(row, field)),
  );
}

export function pathTest(list: string): (path: string) => boolean {
  const test = rowTest(pathsQuery(list));
  return (process_name) => test({ process_name });
}
