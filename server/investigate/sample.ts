// The sample's logons, derived from what its devices ran.
import type { Device } from '../../api/inventory/devices';
import { MINUTE, toIso } from '../../api/kit/time-range';
import { AUTH_EVENT_ACTIONS, type AuthEventRow } from '../../api/query/auth-fields';
import { processCatalogue, type ProcessRow } from '../../api/query/telemetry-fields';
import { devices } from '../inventory/devices';
import { uuidOf } from '../kit/hashing';
import type { SampleContext } from '../kit/sample';
import { queryCondition } from '../kit/search/query';
import { deviceFields } from '../telemetry/process-rows';

/** The sample's smallest organisations go without, which shortens the first start. */
const SMALLEST_FLEET = 25;
const MOST_SESSIONS = 20_000;
const PROCESSES_PER_SESSION = 60;
const GUESSES = 24;

const ADMINISTRATIVE = [
  'SeBackupPrivilege',
  'SeDebugPrivilege',
  'SeImpersonatePrivilege',
  'SeSecurityPrivilege',
];
const WRONG_PASSWORD = { auth_failure_status: '0xc000006d', auth_failure_sub_status: '0xc000006a' };

type Details = Partial<AuthEventRow>;
type Moment = [eventId: keyof typeof AUTH_EVENT_ACTIONS, minutesAfter: number, details?: Details];

/** What is logged around a process, timed from its start. */
interface Story {
  session: Details;
  moments: Moment[];
}

export async function addSampleLogons(context: SampleContext): Promise<void> {
  const { org, size, random } = context;
  if (size.devices < SMALLEST_FLEET) return;
  const find = (query: string, rows?: number): Promise<ProcessRow[]> =>
    org.telemetry.processes.select({
      condition: queryCondition(`device_os:WINDOWS AND ${query}`, processCatalogue),
      fields: ['device_id', 'process_username'],
      rows,
    });
  const authEvents: AuthEventRow[] = [];
  const tell = (process: ProcessRow, storyFor: (device: Device) => Story): void => {
    const device = org.records.get(devices, process.device_id ?? 0);
    if (device) authEvents.push(...eventsOf(context, device, process, storyFor(device)));
  };

  const openers = await find('process_name:(outlook.exe OR msiexec.exe)', MOST_SESSIONS);
  const share = size.processes / PROCESSES_PER_SESSION / openers.length;
  for (const process of openers.filter(() => random.chance(share))) {
    const isService = process.process_username?.[0]?.startsWith('NT AUTHORITY');
    tell(process, (device) => (isService ? SERVICE : atTheKeyboard(context, device)));
  }

  // Whatever WMI started was asked for from another device: the intruder's way from one to the next.
  const [foothold] = await find('parent_name:winword.exe AND process_name:powershell.exe', 1);
  const source = org.records.get(devices, foothold?.device_id ?? 0);
  for (const process of await find('parent_name:wmiprvse.exe', 10))
    tell(process, () => brokenInFrom(source));

  if (authEvents.length > 0) await org.telemetry.write({ authEvents });
}

const SERVICE: Story = {
  session: {
    auth_username: 'SYSTEM',
    auth_domain_name: 'NT AUTHORITY',
    auth_user_id: 'S-1-5-18',
    auth_logon_type: 5,
    auth_package: 'Negotiate',
    auth_elevated_token_logon: true,
    process_name: 'c:\\windows\\system32\\services.exe',
  },
  moments: [
    [4624, -0.1],
    [4672, -0.1, { auth_privileges: ADMINISTRATIVE }],
  ],
};

function atTheKeyboard({ random }: SampleContext, { id, login_user_name }: Device): Story {
  const typo: Moment[] = random.chance(0.08)
    ? [[4625, -2.2, { ...WRONG_PASSWORD, auth_failed_logon_count: 1 }]]
    : [];
  return {
    session: {
      ...account(login_user_name ?? 'operator', 2000 + id),
      auth_logon_type: random.pick([2, 2, 7, 11]),
      auth_package: 'Kerberos',
      auth_interactive_logon: true,
      process_name: 'c:\\windows\\system32\\winlogon.exe',
    },
    moments: [...typo, [4624, -2], [4634, random.between(30, 480)]],
  };
}

function brokenInFrom(source: Device | undefined): Story {
  const guesses = Array.from({ length: GUESSES }, (_, index): Moment => [
    4625,
    -12 + index / 3,
    { ...WRONG_PASSWORD, auth_failed_logon_count: index + 1 },
  ]);
  return {
    session: {
      ...account('svc.backup', 1108),
      auth_logon_type: 3,
      auth_package: 'NTLM',
      auth_remote_logon: true,
      auth_remote_device: source?.name.toLowerCase(),
      auth_remote_ipv4: source?.last_internal_ip_address ?? undefined,
      auth_remote_port: 49_822,
    },
    moments: [
      ...guesses,
      [4624, -0.1, { auth_elevated_token_logon: true }],
      [4672, -0.1, { auth_privileges: ADMINISTRATIVE }],
      [4634, 6],
    ],
  };
}

function account(name: string, relativeId: number): Details {
  return {
    auth_username: name,
    auth_domain_name: 'EXAMPLE',
    auth_user_id: `S-1-5-21-1000-2000-3000-${relativeId}`,
    auth_user_principal_name: `${name}@example.com`,
  };
}

function eventsOf(
  { org, random, now }: SampleContext,
  device: Device,
  process: ProcessRow,
  story: Story,
): AuthEventRow[] {
  const logonId = `0x${random.between(0x1_0000, 0xff_ffff).toString(16)}`;
  const { device_id, device_name, device_os, device_policy, device_policy_id, device_internal_ip } =
    deviceFields(device);
  return story.moments.flatMap(([eventId, minutesAfter, details], index) => {
    const time = Date.parse(process.device_timestamp) + Math.round(minutesAfter * MINUTE);
    if (time > now) return [];
    return {
      device_id,
      device_name,
      device_os,
      device_policy,
      device_policy_id,
      device_internal_ip,
      ...story.session,
      ...details,
      org_id: org.orgKey,
      data_origin: 'SIMULATED',
      event_id: uuidOf('logon', process.process_guid, String(index)),
      windows_event_id: eventId,
      auth_event_action: AUTH_EVENT_ACTIONS[eventId],
      auth_logon_id: eventId === 4625 ? undefined : logonId,
      device_timestamp: toIso(time),
      backend_timestamp: toIso(time),
    };
  });
}
