import type { Fault, FaultKind } from '../../api/lab/faults';
import { LOGGED_REQUESTS, type LoggedRequest } from '../../api/lab/request-log';
import type { PlayedStep, ScenarioRun } from '../../api/lab/scenarios';
import type { AdvanceValues } from '../../machines/lab/controls.machine';
import type { FixtureValues } from '../../machines/lab/fixtures.machine';
import type { LAB_PATHS } from '../../machines/lab/pages';
import { enumToWords, formatCount, formatNumber, localised } from '../kit/format';

export const labMessages = {
  title: 'Lab',
  subtitle: 'It acts on the whole server, and only its operator sees it',
  tabs: {
    scenarios: 'Scenarios',
    faults: 'Faults',
    controls: 'Clock and data',
    snapshots: 'Snapshots',
    requests: 'Request log',
  } satisfies Record<keyof typeof LAB_PATHS, string>,
  failed: 'That could not be done.',
};

export const scenarioMessages = {
  hint: 'Simulated attacks, which meet the policies and watchlists in force.',
  extent: (steps: number, devices: number) =>
    `${formatCount(steps, 'step')} on ${formatCount(devices, 'device')}`,
  play: 'Play…',
  confirm: 'Play',
  organisation: 'Organisation',
  pace: 'Seconds between steps',
  paceHint: 'The time that you have to respond. With 0 it is over at once.',
  noDevices: 'No organisation has a simulated device. Create some under Clock and data.',
  noRuns: 'Nothing has been played',
  noRunsDetail: 'Play a scenario, then find it in Alerts and stop it before its last step.',
  cancel: 'Cancel the run',
  started: (time: string) => `Started ${time}`,
  labels: { step: 'Step', device: 'Device', outcome: 'Outcome', alerts: 'Alerts' },
  hidden: (number: number) => `Step ${number}`,
  alerts: (count: number) => formatCount(count, 'alert'),
  debrief: 'Debrief',
  statuses: {
    RUNNING: 'Running',
    COMPLETED: 'Ran to its end',
    CONTAINED: 'Contained',
    CANCELLED: 'Cancelled',
  } satisfies Record<ScenarioRun['status'], string>,
  outcomes: {
    WAITING: 'To come',
    RAN: 'Ran',
    BLOCKED: 'Blocked by policy',
    QUARANTINED: 'Stopped by quarantine',
    IMPLANT_GONE: 'Implant was killed',
    OFFLINE: 'Device was offline',
    NOT_REACHED: 'Not reached',
  } satisfies Record<PlayedStep['outcome'], string>,
};

const FAULT_KINDS: Record<FaultKind, string> = {
  STATUS: 'An error',
  DELAY: 'A delay',
  HTML: 'An HTML page',
  EMPTY: 'An empty answer',
  DROP: 'A dropped connection',
  JOB_FAILS: 'Its job fails',
  JOB_PARTIAL: 'Its job partly succeeds',
  JOB_HANGS: 'Its job never finishes',
};

export const faultMessages = {
  hint: 'The oldest fault that hits a call decides it. The lab’s own routes are never hit.',
  none: 'No fault is set, so every call is answered as usual.',
  add: 'Add fault',
  clear: 'Remove all',
  remove: 'Remove',
  spent: 'Spent',
  kinds: FAULT_KINDS,
  anyMethod: 'Any',
  callers: { ALL: 'Everyone', API_KEYS: 'API keys', CONSOLE: 'The console' } satisfies Record<
    Fault['callers'],
    string
  >,
  labels: {
    route: 'Route',
    path: 'Path',
    method: 'Method',
    callers: 'For',
    kind: 'What happens',
    count: 'Number of calls',
    percent: 'Share of calls, in percent',
    delay: 'Delay, in milliseconds',
    status: 'Status',
    code: 'Error code',
    retryAfter: 'Retry-After, in seconds',
    carriedOut: 'Carry the request out, and lose only its answer',
    hits: 'Calls hit',
  },
  hints: {
    path: '* is any text, and {name} one segment: */alerts/_search',
    count: 'Empty for no end.',
    status: 'Empty for the usual one.',
    code: 'Empty for the server’s own.',
  },
  effect: ({ kind, status, error_code, delay_ms }: Fault) =>
    [FAULT_KINDS[kind], status, error_code, delay_ms > 0 && `after ${formatNumber(delay_ms)} ms`]
      .filter(Boolean)
      .join(' · '),
  hits: ({ num_hit, count, share }: Fault) =>
    formatNumber(num_hit) +
    (count ? ` of ${formatNumber(count)}` : '') +
    (share < 1 ? `, at ${Math.round(share * 100)}%` : ''),
};

const spans = localised(
  ({ locale }) => new Intl.NumberFormat(locale, { maximumFractionDigits: 1 }),
);

function describeSpan(seconds: number): string {
  if (seconds >= 2 * 86_400) return `${spans().format(seconds / 86_400)} days`;
  if (seconds >= 2 * 3600) return `${spans().format(seconds / 3600)} hours`;
  return seconds >= 120 ? `${Math.round(seconds / 60)} minutes` : formatCount(seconds, 'second');
}

export const controlMessages = {
  clock: 'Clock',
  clockHint:
    'Schedules, expiry and retention follow it. So do sensors, which wait while it is paused.',
  offset: (seconds: number) =>
    seconds === 0
      ? 'The same as this machine’s.'
      : `${describeSpan(Math.abs(seconds))} ${seconds > 0 ? 'ahead of' : 'behind'} this machine’s.`,
  paused: 'Paused',
  advance: 'Advance…',
  advanceTitle: 'Advance the clock',
  advanceConfirm: 'Advance',
  advanceDetail:
    'Whatever falls due on the way runs, and other people’s sessions may expire. Only a snapshot takes the clock back.',
  advanced: 'The clock has been advanced.',
  amount: 'By',
  unit: 'Unit',
  units: { minutes: 'Minutes', hours: 'Hours', days: 'Days' } satisfies Record<
    AdvanceValues['unit'],
    string
  >,
  settle: 'Finish pending work',
  settled: 'No job or check-in is pending.',

  conditions: 'Conditions',
  conditionsHint:
    'An open console notices read-only mode within five minutes, or when it is reloaded.',
  readOnly: 'Read-only mode',
  alwaysReadOnly: 'The server was started read-only.',
  expiry: {
    others: { button: 'Expire other sessions…', title: 'Expire every session but yours?' },
    all: { button: 'Expire all sessions…', title: 'Expire every session, yours too?' },
    confirm: 'Expire sessions',
    detail:
      'Each is asked to sign in again, and keeps what was being edited. API keys go on working.',
    done: 'The sessions have expired.',
  },

  fixtures: 'Fixtures',
  fixturesHint: 'One simulated record in your own organisation. The API takes many more fields.',
  create: {
    device: 'Create a device',
    process: 'Run a process',
    alert: 'Raise an alert',
  } satisfies Record<FixtureValues['kind'], string>,
  created: {
    device: 'The device has been created.',
    process: 'The process has been played.',
    alert: 'The alert has been raised.',
  } satisfies Record<FixtureValues['kind'], string>,
  labels: {
    device: 'Device name',
    os: 'Operating system',
    deployment: 'Type',
    path: 'Program’s path',
    cmdline: 'Command line',
    type: 'Alert type',
    severity: 'Severity',
    reason: 'Reason',
  },
  deviceHint: 'It is created if there is none of this name.',
};

export const snapshotMessages = {
  hint: 'Each holds every organisation’s data, and the clock. Sessions and API keys outlast a restore.',
  none: 'There is no snapshot.',
  labels: { name: 'Name', saved: 'Saved', size: 'Size' },
  first: 'A reset returns to this',
  save: 'Save snapshot',
  nameHint: 'Small letters, digits, - and _.',
  saved: 'The snapshot has been saved.',
  restore: 'Restore…',
  restoreTitle: (name: string) => `Restore ${name}?`,
  restoreConfirm: 'Restore',
  loses: 'All that has changed since, in every organisation, is lost. That includes imported logs.',
  restored: 'The snapshot has been restored.',
  remove: 'Delete…',
  removeTitle: (name: string) => `Delete ${name}?`,
  removeConfirm: 'Delete',
  removeDetail: 'The current data stays as it is.',
  removed: 'The snapshot has been deleted.',
  reset: 'Reset…',
  resetTitle: 'Reset to the first start?',
  resetConfirm: 'Reset',
  resetDetail: 'Faults, read-only mode and the request log are cleared too.',
  resetDone: 'The server has been reset.',
};

export const requestMessages = {
  one: 'Request',
  query: { label: 'Search requests', placeholder: 'Try alerts, or status:[400 TO *]' },
  total: (count: number) => formatCount(count, 'request'),
  empty: {
    title: 'No requests yet',
    detail: `The latest ${formatNumber(LOGGED_REQUESTS)} are kept in memory, without their secrets.`,
  },
  clear: 'Clear the log',
  labels: {
    time: 'Time',
    method: 'Method',
    path: 'Path',
    status: 'Status',
    outcome: 'Outcome',
    caller: 'Caller',
    agent: 'Client',
    duration: 'Took',
    fault: 'Fault',
    request: 'Request body',
    response: 'Answer',
  },
  outcomes: {
    ANSWERED: 'Answered',
    REFUSED: 'Refused',
    UNKNOWN_ROUTE: 'Unknown route',
    FAULT: 'Fault',
  } satisfies Record<LoggedRequest['outcome'], string>,
  callers: { API_KEY: 'API key', CONSOLE: 'Console', ANONYMOUS: 'Anonymous' } satisfies Record<
    LoggedRequest['caller'],
    string
  >,
  duration: (ms: number) => `${formatNumber(ms)} ms`,
  notKept: (type: string) => `It is not JSON${type && `, but ${type}`}, and was not kept.`,
  cut: 'Only its start was kept.',
};

/** Only the areas whose folder name does not read as words. */
const AREA_NAMES: Record<string, string> = {
  mdr: 'Managed detection',
  'org-security': 'Organisation security',
};

export const referenceMessages = {
  title: 'API reference',
  document: 'openapi.json',
  search: 'Search routes',
  routes: 'Routes',
  area: (area: string) => AREA_NAMES[area] ?? enumToWords(area.replace('-', '_')),
  total: (count: number) => formatCount(count, 'route'),
  noMatch: 'No route matches',
  choose: 'Choose a route',
  chooseDetail: 'Scripts sign each call with an API key, as the header X-Auth-Token: SECRET/ID.',
  access: 'Who may call it',
  anyone: 'Anyone',
  signedIn: 'Anyone who is signed in',
  labels: { permission: 'Permission', entitlement: 'Entitlement', flag: 'Feature flag' },
  example: 'Example',
  parameters: 'Parameters',
  parameter: {
    path: (name: string) => `{${name}}`,
    query: (name: string) => `?${name}`,
    header: (name: string) => `${name} (header)`,
  },
  body: 'Request body',
  answer: (status: string) => `Answer (${status})`,
  file: 'A file.',
  nothing: 'No body.',
  required: 'required',
};
