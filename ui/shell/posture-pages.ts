import { Bug20Regular, ClipboardTask20Regular, Cloud20Regular } from '@fluentui/react-icons';
import { lazy } from 'react';
import { shellMessages } from './messages';
import type { PageEntry } from './page-entry';

const { pages: titles } = shellMessages;

const AssetsPage = lazy(() => import('../vulnerabilities/assets-page'));

const seesVulnerabilities = { permission: 'vulnerabilityAssessment.data:READ' } as const;
const seesCompliance = { permission: 'complianceAssessment.data:READ' } as const;

export const POSTURE_PAGES: PageEntry[] = [
  {
    path: '/vulnerabilities',
    title: titles.vulnerabilities,
    group: 'monitor',
    Icon: Bug20Regular,
    requires: seesVulnerabilities,
    View: lazy(() => import('../vulnerabilities/vulnerabilities-page')),
  },
  ...['assets', 'endpoints', 'cloud'].map((table) => ({
    path: `/vulnerabilities/${table}`,
    requires: seesVulnerabilities,
    View: AssetsPage,
  })),
  {
    path: '/vulnerabilities/cves/:id',
    requires: seesVulnerabilities,
    View: lazy(() => import('../vulnerabilities/cve-page')),
  },
  {
    path: '/vulnerabilities/devices/:id',
    requires: seesVulnerabilities,
    View: lazy(() => import('../vulnerabilities/device-page')),
  },
  {
    path: '/compliance',
    title: titles.compliance,
    group: 'monitor',
    Icon: ClipboardTask20Regular,
    requires: seesCompliance,
    View: lazy(() => import('../compliance/sets-page')),
  },
  {
    path: '/compliance/:id/:tab',
    requires: seesCompliance,
    View: lazy(() => import('../compliance/set-page')),
  },
  {
    path: '/compliance/:id/results/:ruleId',
    requires: seesCompliance,
    View: lazy(() => import('../compliance/rule-page')),
  },
  {
    path: '/settings/public-cloud',
    title: titles.publicCloud,
    group: 'settings',
    Icon: Cloud20Regular,
    requires: { permission: 'public.cloud.accounts:READ', flag: 'public-cloud' },
    View: lazy(() => import('../public-cloud/accounts-page')),
  },
];
