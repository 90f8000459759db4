import {
  Lightbulb20Regular,
  ShieldCheckmark20Regular,
  ShieldTask20Regular,
  UsbStick20Regular,
} from '@fluentui/react-icons';
import { lazyPage } from './lazy-page';
import { shellMessages } from './messages';
import type { PageEntry } from './page-entry';

const { pages: titles, innerPages: inner } = shellMessages;

const policies = { permission: 'org.policies:READ' } as const;
const reputations = { permission: 'org.reputations:READ' } as const;
const usb = { permission: 'external-device.manage:READ' } as const;

export const ENFORCE_PAGES: PageEntry[] = [
  {
    path: '/enforce/policies',
    title: titles.policies,
    group: 'enforce',
    Icon: ShieldTask20Regular,
    alsoCovers: ['/settings/policies-v2'],
    requires: policies,
    View: lazyPage(() => import('../policies/policies-page')),
  },
  {
    path: '/enforce/policies/rapid-configs',
    title: inner.rapidConfigs,
    within: titles.policies,
    requires: policies,
    View: lazyPage(() => import('../policies/rapid-configs-page')),
  },
  {
    path: '/enforce/policies/compare',
    requires: policies,
    View: lazyPage(() => import('../policies/comparison-page')),
  },
  {
    path: '/enforce/policies/:id',
    requires: policies,
    View: lazyPage(() => import('../policies/editor/policy-page')),
  },
  {
    path: '/settings/policies-v2/rule-groups',
    title: inner.ruleGroups,
    within: titles.policies,
    requires: policies,
    View: lazyPage(() => import('../policies/rule-groups/rule-groups-page')),
  },
  {
    path: '/settings/policies-v2/rule-groups/:id',
    requires: policies,
    View: lazyPage(() => import('../policies/rule-groups/rule-group-page')),
  },
  {
    path: '/settings/reputation',
    title: titles.reputation,
    group: 'enforce',
    Icon: ShieldCheckmark20Regular,
    requires: reputations,
    View: lazyPage(() => import('../reputation/lists-page')),
  },
  {
    path: '/settings/reputation/overrides',
    requires: reputations,
    View: lazyPage(() => import('../reputation/scoped-overrides-page')),
  },
  {
    path: '/settings/reputation/malware',
    title: inner.malware,
    within: titles.reputation,
    requires: reputations,
    View: lazyPage(() => import('../reputation/malware-page')),
  },
  {
    path: '/settings/reputation/deleted',
    requires: reputations,
    View: lazyPage(() => import('../reputation/deleted-files-page')),
  },
  {
    path: '/enforce/recommendations',
    isPrefix: true,
    title: titles.recommendations,
    group: 'enforce',
    Icon: Lightbulb20Regular,
    requires: reputations,
    View: lazyPage(() => import('../recommendations/recommendations-page')),
  },
  {
    path: '/enforce/device-control',
    title: titles.deviceControl,
    group: 'enforce',
    Icon: UsbStick20Regular,
    requires: usb,
    View: lazyPage(() => import('../device-control/usb-devices-page')),
  },
  {
    path: '/enforce/device-control/approvals',
    requires: usb,
    View: lazyPage(() => import('../device-control/approvals-page')),
  },
  {
    path: '/enforce/device-control/blocking',
    requires: policies,
    View: lazyPage(() => import('../device-control/blocking-page')),
  },
];
