import type { ComputeResource, InstallError } from '../../api/inventory/compute-resources';
import type { DeploymentType } from '../../api/inventory/devices';
import type { Section } from '../../machines/inventory/sections';
import type { FieldWords } from '../kit/field-words';
import { enumToWords, formatCount, formatNumber } from '../kit/format';
import { describeOrigin } from '../kit/values';

const SYSTEMS = new Map([
  ['MAC', 'macOS'],
  ['RHEL', 'RHEL'],
]);

export function describeSystem(name: string): string {
  return SYSTEMS.get(name.toUpperCase()) ?? enumToWords(name);
}

const deploymentTypes = {
  ENDPOINT: 'Endpoint',
  WORKLOAD: 'Workload',
  VDI: 'Virtual desktop',
  AWS: 'AWS',
  AZURE: 'Azure',
  GCP: 'GCP',
} satisfies Record<DeploymentType, string>;

const statuses = {
  QUARANTINE: 'Quarantined',
  BYPASS: 'Bypass',
  INACTIVE: 'Inactive',
  SENSOR_OUTOFDATE: 'Sensor out of date',
  ACTIVE: 'Active',
  REGISTERED: 'Registered',
  PENDING: 'Pending',
  DEREGISTERED: 'Deregistered',
};

const labels = {
  name: 'Name',
  id: 'Device id',
  status: 'Status',
  connection: 'Connection',
  type: 'Type',
  os: 'System',
  kernel: 'Kernel',
  user: 'User',
  email: 'Email',
  policy: 'Policy',
  priority: 'Priority',
  groups: 'Asset groups',
  sensor: 'Sensor',
  lastContact: 'Last contact',
  registered: 'Registered',
  deregistered: 'Deregistered',
  internalIp: 'Internal IP',
  externalIp: 'External IP',
  mac: 'MAC address',
  location: 'Location',
  directory: 'Directory',
  origin: 'Origin',
  scan: 'Scan',
  lastReset: 'Last reset',
  activationCode: 'Activation code',
  vcenter: 'vCenter',
  cluster: 'Cluster',
  host: 'ESX host',
  appliance: 'Appliance',
  image: 'Image',
  account: 'Account',
  instance: 'Instance',
  size: 'Size',
  region: 'Region',
  network: 'Network',
  scalingGroup: 'Scaling group',
  tags: 'Tags',
  eligibility: 'Eligibility',
  installation: 'Installation',
  power: 'Power',
  discovered: 'Discovered',
};

export const inventoryMessages = {
  labels,
  statuses,
  deploymentTypes,
  online: 'Online',
  offline: 'Offline',
  outOfDate: 'out of date',
  updating: 'updating',
  override: 'override',
  images: { GOLDEN_DEVICE: 'Golden image', NOT_GOLDEN_DEVICE: 'Clone' },
  accountLabels: { aws: 'Account', azure: 'Subscription', gcp: 'Project' },

  sections: {
    endpoints: 'Endpoints',
    workloads: 'Workloads',
    vdis: 'Virtual desktops',
    aws: 'AWS',
    azure: 'Azure',
    gcp: 'GCP',
  } satisfies Record<Section, string>,
  allDevices: 'All devices',
  tabs: {
    label: 'Lists of this section',
    devices: 'Devices',
    notEnabled: 'Not enabled',
    updates: 'Sensor update status',
    containers: 'Containers',
  },
  merged: (types: DeploymentType[]) =>
    `Also lists: ${types.map((type) => deploymentTypes[type]).join(', ')}`,
  query: {
    label: 'Search devices',
    placeholder: 'A name, user or address, or os:LINUX AND sensor_version:4.0.3',
  },
  total: (count: number) => formatCount(count, 'device'),
  empty: {
    title: 'No devices here yet',
    detail: 'A device appears once it has a sensor, or when a recording of it is imported.',
  },

  device: {
    panel: 'Device',
    open: 'Open device page',
    imported:
      'This device comes from an imported recording. It is evidence, so it has no sensor: it does not check in, joins no group, and cannot be acted on.',
    offline: 'This device is offline. Requests wait in the inbox until it checks in.',
    groups: {
      identity: 'Identity',
      sensor: 'Sensor',
      network: 'Network',
      placement: 'Where it runs',
    },
    details: 'Details',
    tabs: {
      overview: 'Overview',
      activity: 'Recent activity',
      processes: 'Running processes',
      software: 'Software',
      requests: 'Requests',
      diagnostics: 'Diagnostics',
    },
    membership: 'Membership',
    noGroups: 'It is in no asset group.',
    alerts: {
      title: 'Alerts',
      all: (count: number) => `All ${formatCount(count, 'alert')}`,
      none: 'It has raised no alert.',
      severity: 'Severity',
      reason: 'Reason',
      raised: 'Raised',
    },
    activity: {
      hint: 'The latest processes that it reported.',
      all: 'Investigate this device',
      none: 'It has reported nothing.',
      time: 'Time',
    },
    profile: {
      vulnerabilities: 'Vulnerabilities',
      simulated: 'Simulated.',
      hardware: (model: string, cores: number, memoryGb: number, freeMb: number) =>
        `Simulated: ${model}, ${cores} cores, ${memoryGb} GB of memory, ${formatNumber(freeMb)} MB of free disk.`,
      process: 'Process',
      pid: 'Pid',
      sockets: 'Connections',
      listening: (port: number) => `listens on ${port}`,
      action: 'Action',
      vendor: 'Vendor',
      version: 'Version',
    },
    requests: { all: 'Open in the inbox', none: 'Nothing has been asked of its sensor.' },
  },

  containers: {
    query: {
      label: 'Search containers',
      placeholder: 'A container’s id, name or image, or a device',
    },
    total: (count: number) => formatCount(count, 'container'),
    id: 'Container id',
    device: 'Device',
    empty: { title: 'No containers', detail: 'Linux devices report the containers that they run.' },
  },

  notEnabled: {
    query: { label: 'Search machines', placeholder: 'A name, an address or an operating system' },
    total: (count: number) => `${formatCount(count, 'machine')} without a sensor`,
    panel: 'Machine',
    empty: {
      title: 'No machine is waiting for a sensor',
      detail: 'Machines that are discovered without one appear here.',
    },
    statuses: {
      NOT_INSTALLED: 'Not installed',
      PENDING: 'Installing',
      SUCCESS: 'Installed',
      ERROR: 'Failed',
    } satisfies Record<ComputeResource['installation_status'], string>,
    flaws: {
      TOOLS_OUT_OF_DATE: 'Its guest tools are too old to install a sensor.',
      OS_UNSUPPORTED: 'There is no sensor for its operating system.',
    },
  },

  install: {
    button: 'Install sensor',
    title: (count: number) => `Install a sensor on ${formatCount(count, 'machine')}`,
    nothingTitle: 'No sensor can be installed',
    confirm: 'Install',
    skipped: (count: number) =>
      `${formatCount(count, 'machine')} left out: not eligible, or already being installed.`,
    started: (count: number) => `Installing on ${formatCount(count, 'machine')}.`,
    errors: new Map<string, string>(
      Object.entries({
        RESOURCE_NOT_FOUND: 'A machine no longer exists. Refresh the list.',
        NOT_ELIGIBLE: 'A machine is not eligible for a sensor.',
        ALREADY_INSTALLED: 'A machine has been given a sensor in the meantime.',
        INSTALL_IN_PROGRESS: 'An installation is already running on one of these machines.',
        SENSOR_KIT_NOT_FOUND: 'That version is not published for one of these systems.',
        INVALID_COMPANY_CODE: 'The registration code has been replaced.',
        POWERED_OFF: 'The machine was powered off.',
        APPLIANCE_OFFLINE: 'The appliance that manages it was offline.',
      } satisfies Record<InstallError, string>),
    ),
    otherError: 'The sensor could not be installed.',
  },
};

function wordsIn(words: Record<string, string>): (value: string) => string {
  return (value) => new Map(Object.entries(words)).get(value) ?? enumToWords(value);
}

export const inventoryFieldWords: FieldWords = {
  status: { label: labels.status, value: wordsIn(statuses), order: Object.keys(statuses) },
  is_online: { label: labels.connection, value: wordsIn({ true: 'Online', false: 'Offline' }) },
  deployment_type: { label: labels.type, value: wordsIn(deploymentTypes) },
  os: { label: labels.os, value: describeSystem },
  os_type: { label: labels.os, value: describeSystem },
  policy_name: { label: labels.policy },
  asset_group_name: { label: 'Asset group' },
  sensor_version: { label: 'Sensor version' },
  data_origin: { label: labels.origin, value: describeOrigin },
  vcenter_name: { label: labels.vcenter },
  cluster_name: { label: labels.cluster },
  golden_device_status: { label: labels.image, value: wordsIn(inventoryMessages.images) },
  cloud_provider_account_id: { label: labels.account },
  region: { label: labels.region },
  virtual_private_cloud_id: { label: labels.network },
  auto_scaling_group_name: { label: labels.scalingGroup },
  eligibility: { label: labels.eligibility, value: enumToWords },
  instance_state: { label: labels.power, value: enumToWords },
};
