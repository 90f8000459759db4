import { Beaker20Regular, Braces20Regular } from '@fluentui/react-icons';
import { lazy } from 'react';
import { usesLab as requires } from '../../api/lab/access';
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
    View: lazy(() => import('../lab/scenarios-page')),
  },
  {
    path: '/lab/faults',
    title: inner.faults,
    within: titles.lab,
    requires,
    View: lazy(() => import('../lab/faults-page')),
  },
  { path: '/lab/controls', requires, View: lazy(() => import('../lab/controls-page')) },
  {
    path: '/lab/snapshots',
    title: inner.snapshots,
    within: titles.lab,
    requires,
    View: lazy(() => import('../lab/snapshots-page')),
  },
  {
    path: '/lab/requests',
    title: inner.requests,
    within: titles.lab,
    requires,
    View: lazy(() => import('../lab/requests-page')),
  },
  {
    path: '/api-reference',
    title: titles.reference,
    group: 'learn',
    Icon: Braces20Regular,
    requires: {},
    View: lazy(() => import('../lab/reference-page')),
  },
];
