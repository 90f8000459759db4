import {
  Cloud20Regular,
  Desktop20Regular,
  DesktopMac20Regular,
  GroupList20Regular,
  Laptop20Regular,
  MailInbox20Regular,
  Server20Regular,
  ShieldSettings20Regular,
  type FluentIcon,
} from '@fluentui/react-icons';
import type { FeatureFlag } from '../../api/kit/access';
import { lazyPage } from './lazy-page';
import { shellMessages } from './messages';
import type { PageEntry } from './page-entry';

const { pages: titles, innerPages: inner } = shellMessages;

const DevicesPage = lazyPage(() => import('../inventory/devices-page'));
const NotEnabledPage = lazyPage(() => import('../inventory/not-enabled-page'));
const UpdatesPage = lazyPage(() => import('../sensors/updates-page'));
const GroupEditorPage = lazyPage(() => import('../asset-groups/group-editor-page'));

const seesDevices = { permission: 'device:READ' } as const;

type Section = 'endpoints' | 'workloads' | 'vdis' | 'aws' | 'azure' | 'gcp';

function sectionPages(section: Section, Icon: FluentIcon, flag?: FeatureFlag): PageEntry[] {
  const [path, requires] = [`/inventory/${section}`, { ...seesDevices, flag }];
  return [
    ...(section === 'endpoints'
      ? []
      : [{ path: `${path}/not-enabled`, requires, View: NotEnabledPage }]),
    { path: `${path}/sensor-update-status`, requires, View: UpdatesPage },
    {
      path,
      isPrefix: true,
      title: titles[section],
      group: 'inventory',
      Icon,
      requires,
      View: DevicesPage,
    },
  ];
}

export const FLEET_PAGES: PageEntry[] = [
  {
    path: '/inventory/devices',
    title: titles.allDevices,
    group: 'inventory',
    Icon: Desktop20Regular,
    requires: seesDevices,
    View: DevicesPage,
  },
  {
    path: '/inventory/devices/:id',
    requires: seesDevices,
    View: lazyPage(() => import('../inventory/device-page')),
  },
  {
    path: '/inventory/devices/sensor-updates/:id',
    requires: seesDevices,
    View: lazyPage(() => import('../sensors/update-page')),
  },
  {
    path: '/inventory/containers',
    title: inner.containers,
    within: titles.allDevices,
    requires: seesDevices,
    View: lazyPage(() => import('../inventory/containers-page')),
  },
  ...sectionPages('endpoints', Laptop20Regular),
  ...sectionPages('workloads', Server20Regular, 'workload-management'),
  ...sectionPages('vdis', DesktopMac20Regular, 'vdi-support'),
  ...sectionPages('aws', Cloud20Regular, 'public-cloud'),
  ...sectionPages('azure', Cloud20Regular, 'public-cloud'),
  ...sectionPages('gcp', Cloud20Regular, 'public-cloud'),
  {
    path: '/inventory/asset-groups',
    title: titles.assetGroups,
    group: 'inventory',
    Icon: GroupList20Regular,
    // Without the flag it offers the upgrade.
    requires: { permission: 'group-management:READ' },
    View: lazyPage(() => import('../asset-groups/groups-page')),
  },
  {
    path: '/inventory/asset-groups/new',
    title: inner.newGroup,
    within: titles.assetGroups,
    requires: { permission: 'group-management:CREATE', flag: 'asset-groups' },
    View: GroupEditorPage,
  },
  {
    path: '/inventory/asset-groups/:groupId',
    requires: { permission: 'group-management:READ', flag: 'asset-groups' },
    View: lazyPage(() => import('../asset-groups/group-page')),
  },
  {
    path: '/inventory/asset-groups/:groupId/edit',
    requires: { permission: 'group-management:UPDATE', flag: 'asset-groups' },
    View: GroupEditorPage,
  },
  {
    path: '/inventory/sensor-groups',
    title: titles.sensorGroups,
    group: 'inventory',
    Icon: GroupList20Regular,
    requires: { permission: 'group-management:READ', flag: 'sensor-groups' },
    View: lazyPage(() => import('../sensors/sensor-groups-page')),
  },
  {
    path: '/settings/inbox',
    title: titles.inbox,
    group: 'settings',
    Icon: MailInbox20Regular,
    requires: seesDevices,
    View: lazyPage(() => import('../sensors/inbox-page')),
  },
  {
    path: '/settings/inbox/uploads',
    title: inner.uploads,
    within: titles.inbox,
    requires: seesDevices,
    View: lazyPage(() => import('../sensors/uploads-page')),
  },
  {
    path: '/settings/sensors',
    title: titles.sensors,
    group: 'settings',
    Icon: ShieldSettings20Regular,
    requires: { permission: 'device.settings:READ' },
    View: lazyPage(() => import('../sensors/settings-page')),
  },
];
