// Where the sample's virtual machines run, and those of them that have no sensor yet.
import type { Appliance } from '../../api/connectors/appliances';
import type { ComputeResource } from '../../api/inventory/compute-resources';
import type { DeploymentType, Placement } from '../../api/inventory/devices';
import { DAY, toIso } from '../../api/kit/time-range';
import { uuidOf } from '../kit/hashing';
import type { SeededRandom } from '../kit/random';
import type { SampleContext } from '../kit/sample';
import type { Writer } from '../kit/store/collection';
import { appliances } from './appliances';
import { computeResources } from './compute-resources';

const DIGITS = '0123456789';
const HEX = '0123456789abcdef';

const SITES = [
  { name: 'north', weight: 4, status: 'ONLINE' },
  { name: 'south', weight: 1, status: 'OFFLINE' },
] as const;

const CLOUDS = {
  AWS: {
    accounts: ['111122223333', '444455556666'],
    regions: ['eu-west-1', 'us-east-2'],
    sizes: ['t3.medium', 'm6i.large'],
    newId: (random: SeededRandom) => `i-${random.text(17, HEX)}`,
  },
  AZURE: {
    accounts: ['00000000-0000-4000-a000-00000000a001'],
    regions: ['westeurope', 'uksouth'],
    sizes: ['Standard_D4s_v5', 'Standard_E8s_v5'],
    newId: (random: SeededRandom) => uuidOf(random.text(16)),
  },
  GCP: {
    accounts: ['example-build', 'example-data'],
    regions: ['europe-west4', 'us-central1'],
    sizes: ['e2-standard-4', 'n2-highcpu-8'],
    newId: (random: SeededRandom) => `7${random.text(18, DIGITS)}`,
  },
};

const SYSTEMS = [
  { os_type: 'WINDOWS', os_description: 'Windows Server 2022 x64' },
  { os_type: 'UBUNTU', os_description: 'Ubuntu 24.04 x64' },
  { os_type: 'RHEL', os_description: 'RHEL 9.4 x64' },
] as const;

const UNPROTECTED = {
  WORKLOAD: 'DB',
  AWS: 'AWS-BATCH',
  VDI: 'POOL',
  AZURE: 'AZ-APP',
  GCP: 'GCP-ETL',
};

export function samplePlacement(type: DeploymentType, random: SeededRandom): Partial<Placement> {
  if (type === 'ENDPOINT') return {};
  if (type === 'WORKLOAD' || type === 'VDI') {
    const site = random.pickWeighted(SITES, ({ weight }) => weight).name;
    const host = `esx-${site}-${random.between(1, 4)}.example.com`;
    return {
      appliance_name: `appliance-${site}`,
      appliance_uuid: uuidOf('appliance', site),
      datacenter_name: `dc-${site}`,
      cluster_name: `${site}-${type === 'VDI' ? 'desktops' : 'servers'}`,
      esx_host_name: host,
      esx_host_uuid: uuidOf('host', host),
      vcenter_name: `vcenter-${site}`,
      vcenter_host_url: `vcenter-${site}.example.com`,
      vcenter_uuid: uuidOf('vcenter', site),
    };
  }
  const { accounts, regions, sizes, newId } = CLOUDS[type];
  const region = random.pick(regions);
  const environment = random.chance(0.7) ? 'production' : 'staging';
  return {
    cloud_provider_account_id: random.pick(accounts),
    cloud_provider_resource_id: newId(random),
    cloud_provider_tags: [`environment##${environment}`],
    region,
    availability_zone: `${region}-${random.pick(['a', 'b'])}`,
    instance_type: random.pick(sizes),
    auto_scaling_group_name: type === 'AWS' ? `web-${environment}` : null,
    virtual_private_cloud_id: `net-${environment}`,
  };
}

export function addSampleAppliances(records: Writer, now: number): void {
  for (const [index, { name, status }] of SITES.entries()) {
    const appliance: Appliance = {
      appliance_uuid: uuidOf('appliance', name),
      name: `appliance-${name}`,
      status,
      ip_address: `10.30.${index}.2`,
      version: '1.3.0',
      plugin_version: '1.3.0',
      vcenter_name: `vcenter-${name}`,
      vc_connectivity: status === 'ONLINE',
      nsx_connectivity: false,
      heartbeat_timestamp: toIso(now - 2 * DAY),
      log_export_details: null,
    };
    records.put(appliances, appliance);
  }
}

export function addSampleResources(
  records: Writer,
  { size, now }: SampleContext,
  random: SeededRandom,
): void {
  const kinds = Object.entries(UNPROTECTED) as [DeploymentType, string][];
  const perKind = Math.max(2, Math.round(size.devices / 35));
  for (const [deployment_type, prefix] of kinds) {
    for (let count = 0; count < perKind; count++) {
      const number = records.nextId(computeResources);
      const name = `${prefix}-${String(number).padStart(3, '0')}`;
      const placement = samplePlacement(deployment_type, random);
      const resource: ComputeResource = {
        ...placement,
        ...(deployment_type === 'VDI'
          ? { os_type: 'WINDOWS', os_description: 'Windows 11 x64' }
          : random.pick(SYSTEMS)),
        id: String(number),
        uuid: uuidOf('machine', name),
        name,
        host_name: `${name.toLowerCase()}.example.com`,
        deployment_type,
        os_architecture: '64',
        ip_address: `10.40.${Math.floor(number / 250)}.${(number % 250) + 2}`,
        instance_state: count % 6 === 1 ? 'stopped' : 'running',
        vmwaretools_version: placement.appliance_uuid ? '12.5.0' : undefined,
        eligibility: 'ELIGIBLE',
        eligibility_code: [],
        installation_status: 'NOT_INSTALLED',
        installation_status_code: null,
        device_id: null,
        created_at: toIso(now - random.between(1, 60) * DAY),
      };
      records.put(computeResources, { ...resource, ...flawOf(resource, count) });
    }
  }
}

function flawOf(
  { deployment_type, appliance_uuid }: ComputeResource,
  count: number,
): Partial<ComputeResource> {
  if (count % 7 === 3 && appliance_uuid) {
    return {
      vmwaretools_version: '10.0.9',
      eligibility: 'NOT_ELIGIBLE',
      eligibility_code: ['TOOLS_OUT_OF_DATE'],
    };
  }
  if (count % 7 === 5 && deployment_type !== 'VDI') {
    const system = { os_type: 'OTHER', os_description: 'FreeBSD 14' } as const;
    return { ...system, eligibility: 'UNSUPPORTED', eligibility_code: ['OS_UNSUPPORTED'] };
  }
  return {};
}
