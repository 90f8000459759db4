// The inventory has a section for each deployment type, and the flags decide which are open.
import type { DeploymentType } from '../../api/inventory/devices';
import type { FeatureFlag } from '../../api/kit/access';
import { untimedDefinition } from '../kit/search-definition';
import type { SearchPage } from '../kit/search-page';
import { ALL_DEVICES_PATH, CONTAINERS_PATH } from './links';

interface SectionRules {
  type: DeploymentType;
  /** Without it the section is closed, and its devices are listed among the endpoints. */
  flag?: FeatureFlag;
  /** Where its machines run. */
  places: string[];
}

const CLOUD = ['cloud_provider_account_id', 'region', 'virtual_private_cloud_id'];

export const SECTIONS = {
  endpoints: { type: 'ENDPOINT', places: [] },
  workloads: {
    type: 'WORKLOAD',
    flag: 'workload-management',
    places: ['vcenter_name', 'cluster_name'],
  },
  vdis: { type: 'VDI', flag: 'vdi-support', places: ['cluster_name'] },
  aws: { type: 'AWS', flag: 'public-cloud', places: [...CLOUD, 'auto_scaling_group_name'] },
  azure: { type: 'AZURE', flag: 'public-cloud', places: CLOUD },
  gcp: { type: 'GCP', flag: 'public-cloud', places: CLOUD },
} satisfies Record<string, SectionRules>;

export type Section = keyof typeof SECTIONS;

export function isSection(name: string | undefined): name is Section {
  return name !== undefined && Object.hasOwn(SECTIONS, name);
}

export function typesListedIn(section: Section, flags: readonly string[]): DeploymentType[] {
  if (section !== 'endpoints') return [SECTIONS[section].type];
  return Object.values<SectionRules>(SECTIONS)
    .filter(({ flag }) => flag === undefined || !flags.includes(flag))
    .map(({ type }) => type);
}

export const allDevicesPage: SearchPage = {
  path: ALL_DEVICES_PATH,
  pageSizeKey: 'devicesMaxRows',
  defaults: untimedDefinition('name'),
  facets: [
    'status',
    'is_online',
    'deployment_type',
    'os',
    'policy_name',
    'asset_group_name',
    'sensor_version',
    'data_origin',
  ],
};

export function devicesPage(section: Section, flags: readonly string[]): SearchPage {
  const types = typesListedIn(section, flags);
  const own = { endpoints: ['data_origin'], vdis: ['golden_device_status'] };
  return {
    ...allDevicesPage,
    path: `/inventory/${section}`,
    scope: { deployment_type: types },
    facets: [
      'status',
      'is_online',
      ...SECTIONS[section].places,
      'os',
      'policy_name',
      'asset_group_name',
      'sensor_version',
      ...(section === 'endpoints' || section === 'vdis' ? own[section] : []),
    ],
  };
}

/** Virtual desktops are discovered by the same appliances, so with their flag they stand beside workloads. */
export function notEnabledPage(section: Section, flags: readonly string[]): SearchPage {
  const includesVdis = section === 'workloads' && flags.includes(SECTIONS.vdis.flag);
  return {
    path: `/inventory/${section}/not-enabled`,
    pageSizeKey: 'notEnabledMaxRows',
    defaults: untimedDefinition('name'),
    scope: {
      deployment_type: includesVdis ? ['WORKLOAD', 'VDI'] : [SECTIONS[section].type],
      installation_status: ['NOT_INSTALLED', 'PENDING', 'ERROR'],
    },
    facets: ['eligibility', 'instance_state', 'os_type', ...SECTIONS[section].places],
  };
}

export function updateStatusPage(section: Section, flags: readonly string[]): SearchPage {
  return {
    path: `/inventory/${section}/sensor-update-status`,
    pageSizeKey: 'sensorUpdatesMaxRows',
    defaults: untimedDefinition('create_time', 'DESC'),
    scope: { deployment_type: typesListedIn(section, flags) },
  };
}

export const containersPage: SearchPage = {
  path: CONTAINERS_PATH,
  pageSizeKey: 'containersMaxRows',
  defaults: untimedDefinition('container_name'),
};
