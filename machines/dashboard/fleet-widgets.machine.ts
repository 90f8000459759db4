import { listThreatNotices } from '../../api/dashboard/reference';
import { searchComputeResources } from '../../api/inventory/compute-resources';
import { facetDevices } from '../../api/inventory/devices';
import { notEnabledPage, SECTIONS, typesListedIn, type Section } from '../inventory/sections';
import { createResource } from '../kit/resource.machine';
import type { FieldValues } from '../kit/search-definition';
import { linkTo } from '../kit/search-page';
import type { Figure } from './alert-widgets.machine';
import { policyIn } from './dashboard-filter';
import { reportingMalformed, type WidgetParams } from './widget-params';

export const DEVICE_STATUSES = ['ACTIVE', 'INACTIVE', 'QUARANTINE', 'BYPASS'] as const;
const STATUS_FACET_ROWS = 50;

export interface SectionFigures {
  section: Section;
  figures: Figure[];
}

export const deviceStatusMachine = createResource({
  id: 'device-status',
  description:
    'Devices by status, for each open section of the inventory. Those of a closed one count as endpoints.',
  topic: 'devices',
  load({ api }, params: WidgetParams, signal) {
    const { flags } = params.rights;
    const policy = policyIn(params.filter, 'policy_id');
    const count = async (section: Section): Promise<SectionFigures> => {
      const criteria = { deployment_type: typesListedIn(section, flags), ...policy };
      const body = { criteria, terms: { fields: ['status'], rows: STATUS_FACET_ROWS } };
      const { results } = await api.call(facetDevices, { body, signal });
      const figures = DEVICE_STATUSES.map((status) => ({
        total: results[0]?.values.find(({ id }) => id === status)?.total ?? 0,
        link: linkTo(`/inventory/${section}`, { criteria: { status: [status], ...policy } }),
      }));
      return { section, figures };
    };
    return reportingMalformed(params, Promise.all(openSections(flags).map(count)));
  },
});

export const computeResourcesMachine = createResource({
  id: 'compute-resource-counts',
  description:
    'Machines that were discovered without a sensor, and how many of them could have one.',
  topic: 'devices',
  load({ api }, { rights: { flags } }: WidgetParams, signal) {
    const count = async (section: Section, criteria: FieldValues): Promise<Figure> => {
      const { path, scope } = notEnabledPage(section, flags);
      const body = { criteria: { ...scope, ...criteria }, rows: 0 };
      const { num_found } = await api.call(searchComputeResources, { body, signal });
      return { total: num_found, link: linkTo(path, { criteria, fromRow: 1 }) };
    };
    const open = openSections(flags);
    // The workloads' list holds the virtual desktops too.
    const sections = open.filter(
      (one) => one !== 'endpoints' && !(one === 'vdis' && open.includes('workloads')),
    );
    return Promise.all(
      sections.map(async (section): Promise<SectionFigures> => ({
        section,
        figures: await Promise.all([
          count(section, {}),
          count(section, { eligibility: ['ELIGIBLE'] }),
        ]),
      })),
    );
  },
});

export const threatNoticesMachine = createResource({
  id: 'threat-notices',
  description: 'The flaws most lately known to be exploited, and how many devices have each.',
  topic: 'vulnerabilities',
  load: ({ api }, _: undefined, signal) => api.call(listThreatNotices, { signal }),
});

function openSections(flags: readonly string[]): Section[] {
  return (Object.keys(SECTIONS) as Section[]).filter(
    (section) => section === 'endpoints' || flags.includes(SECTIONS[section].flag),
  );
}
