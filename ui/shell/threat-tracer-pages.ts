import { Briefcase20Regular, Molecule20Regular } from '@fluentui/react-icons';
import { lazyPage } from './lazy-page';
import { shellMessages } from './messages';
import type { PageEntry } from './page-entry';

const { pages: titles } = shellMessages;

const requires = { permission: 'org.graphs:READ' } as const;

export const THREAT_TRACER_PAGES: PageEntry[] = [
  {
    path: '/incidents',
    title: titles.incidents,
    group: 'monitor',
    Icon: Briefcase20Regular,
    requires,
    View: lazyPage(() => import('../threat-tracer/incidents-page')),
  },
  {
    path: '/incidents/:id',
    requires,
    View: lazyPage(() => import('../threat-tracer/incident-page')),
  },
  {
    path: '/threat-tracer',
    title: titles.threatTracer,
    group: 'hunt',
    Icon: Molecule20Regular,
    requires,
    View: lazyPage(() => import('../threat-tracer/graphs-page')),
  },
  {
    path: '/threat-tracer/:id',
    requires,
    View: lazyPage(() => import('../threat-tracer/graph-page')),
  },
];
