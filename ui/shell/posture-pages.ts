import { Bug20Regular, ClipboardTask20Regular, Cloud20Regular } from '@fluentui/react-icons';
import { lazyPage } from './lazy-page';
import { shellMessages } from './messages';
import type { PageEntry } from './page-entry';

const { pages: titles } = shellMessages;

const AssetsPage = lazyPage(() => import('../vulnerabilities/assets-page'));

const seesVulnerabilities = { permission: 'vulnerabilityAssessment.data:READ' } as const;
const seesCompliance = { permission: 'complianceAssessment.data:READ' } as const;

export const POSTURE_PAGES: PageEntry[] = [
  {
    path: '/vulnerabilities',
    title: titles.vulnerabilities,
    group: 'monitor',
    Icon: Bug20Regular,
    requires: seesVulnerabilities,
    View: lazyPage(() => import('../vulnerabilities/vulnerabilities-page')),
  },
  ...['assets', 'endpoints', 'cloud'].map((table) => ({
    path: `/vulnerabilities/${table}`,
    requires: seesVulnerabilities,
    View: AssetsPage,
  })),
  {
    path: '/vulnerabilities/cves/:id',
    requires: seesVulnerabilities,
    View: lazyPage(() => import('../vulnerabilities/cve-page')),
  },
  {
    path: '/vulnerabilities/devices/:id',
    requires: seesVulnerabilities,
    View: lazyPage(() => import('../vulnerabilities/device-page')),
  },
  {
    path: '/compliance',
    title: titles.compliance,
    group: 'monitor',
    Icon: ClipboardTask20Regular,
    requires: seesCompliance,
    View: lazyPage(() => import('../compliance/sets-page')),
  },
  {
    path: '/compliance/:id/:tab',
    requires: seesCompliance,
    View: lazyPage(() => import('../compliance/set-page')),
  },
  {
    path: '/compliance/:id/results/:ruleId',
    requires: seesCompliance,
    View: lazyPage(() => import('../compliance/rule-page')),
  },
  {
    path: '/settings/public-cloud',
    title: titles.publicCloud,
    group: 'settings',
    Icon: Cloud20Regular,
    requires: { permission: 'public.cloud.accounts:READ', flag: 'public-cloud' },
    View: lazyPage(() => import('../public-cloud/accounts-page')),
  },
];
