import { Beaker20Regular, Braces20Regular } from '@fluentui/react-icons';
import { usesLab as requires } from '../../api/lab/access';
import { lazyPage } from './lazy-page';
import { shellMessages } from './messages';
import type { PageEntry } from './page-entry';

const { pages: titles, innerPages: inner } = shellMessages;

export const LAB_PAGES: PageEntry[] = [
  {
    path: '/lab',
    title: titles.lab,
    group: 'learn',
    Icon: Beaker20Regular,
    requires,
    View: lazyPage(() => import('../lab/scenarios-page')),
  },
  {
    path: '/lab/faults',
    title: inner.faults,
    within: titles.lab,
    requires,
    View: lazyPage(() => import('../lab/faults-page')),
  },
  { path: '/lab/controls', requires, View: lazyPage(() => import('../lab/controls-page')) },
  {
    path: '/lab/snapshots',
    title: inner.snapshots,
    within: titles.lab,
    requires,
    View: lazyPage(() => import('../lab/snapshots-page')),
  },
  {
    path: '/lab/requests',
    title: inner.requests,
    within: titles.lab,
    requires,
    View: lazyPage(() => import('../lab/requests-page')),
  },
  {
    path: '/api-reference',
    title: titles.reference,
    group: 'learn',
    Icon: Braces20Regular,
    requires: {},
    View: lazyPage(() => import('../lab/reference-page')),
  },
];
