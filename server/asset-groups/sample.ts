import { DAY } from '../../api/kit/time-range';
import { devices, isOnline } from '../inventory/devices';
import type { SampleContext } from '../kit/sample';
import type { Writer } from '../kit/store/collection';
import { deviceSaver, reassignFleet } from '../policies/assignment';
import { samplePolicyId, type SamplePolicy } from '../policies/sample';
import { sensorGroups, type StoredSensorGroup } from '../sensors/sensor-group-records';
import { addGroup, putInForce } from './groups';
import { withManualMembership } from './members';

const GROUPS: { name: string; description: string; query: string; policy?: SamplePolicy }[] = [
  {
    name: 'Servers',
    description: 'Everything in the data centres and the clouds.',
    query: 'ad_org_unit.equals:Servers',
    policy: 'Servers',
  },
  {
    name: 'Finance and IT',
    description: 'The people whom attackers want most.',
    query: 'ad_org_unit.equals:Finance OR ad_org_unit.equals:IT',
    policy: 'Privileged access',
  },
  {
    name: 'Engineering',
    description: 'Workstations with compilers and source code.',
    query: 'ad_org_unit.equals:Engineering AND os.equals:WINDOWS',
    policy: 'Developers',
  },
  {
    name: 'Virtual desktops',
    description: 'The support desk’s pool.',
    query: 'deployment_type.equals:VDI',
    policy: 'Virtual desktops',
  },
  {
    name: 'Quarantined',
    description: 'A device joins when it is quarantined, and leaves when it is released.',
    query: 'quarantined:true',
    policy: 'Restricted',
  },
  {
    name: 'Windows 10',
    description: 'To be replaced. This group sets no policy.',
    query: 'os_version.equals:"Windows 10 x64"',
  },
  {
    name: 'Production cloud',
    description: 'Instances that are tagged as production.',
    query: 'cloud_provider_tags.equals:"environment##production"',
  },
];

export async function addSampleGroups({ org, organisation, now }: SampleContext): Promise<void> {
  const since = now - 30 * DAY;
  await org.transact((records) => {
    if (organisation.flags['sensor-groups']) addLegacyGroups(records, since);
    else addAssetGroups(records, org.orgKey, since);
  });
}

function addAssetGroups(records: Writer, orgKey: string, now: number): void {
  const groups = GROUPS.map(({ policy, ...group }) =>
    addGroup(
      records,
      orgKey,
      { ...group, policy_id: policy && samplePolicyId(records, policy) },
      now,
    ),
  );
  putInForce(records, groups, now);

  const board = addGroup(
    records,
    orgKey,
    {
      name: 'Leadership',
      description: 'Chosen one by one.',
      policy_id: samplePolicyId(records, 'Privileged access'),
    },
    now,
  );
  const save = deviceSaver(records, now, { retest: [board.id] });
  const sellers = records
    .all(devices)
    .filter((device) => device.ad_org_unit === 'Sales' && isOnline(device));
  for (const device of sellers.slice(1, 7)) save(withManualMembership(device, board, true));
}

function addLegacyGroups(records: Writer, now: number): void {
  const group = (
    name: string,
    policy: SamplePolicy,
    criteria: Partial<StoredSensorGroup>,
  ): StoredSensorGroup => ({
    ...criteria,
    id: records.nextId(sensorGroups),
    name,
    policyId: samplePolicyId(records, policy),
  });
  const saved = [
    group('Finance', 'Privileged access', { nameStartsWith: 'FIN-' }),
    group('Server network', 'Servers', { subnet: '10.20.0.0/16' }),
    group('Engineering', 'Developers', { os: 'WINDOWS', orgUnit: 'Engineering' }),
  ];
  records.put(sensorGroups, { saved, inForce: saved });
  reassignFleet(records, now);
}
