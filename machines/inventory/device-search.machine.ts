import {
  facetComputeResources,
  searchComputeResources,
} from '../../api/inventory/compute-resources';
import { searchContainers } from '../../api/inventory/containers';
import { facetDevices, searchDevices, suggestDeviceTerms } from '../../api/inventory/devices';
import type { ResponseOf } from '../../api/kit/route';
import { countFacets } from '../kit/facet-requests';
import { createQueryBar } from '../kit/query-bar.machine';
import { toFilters, toSearchBody, toSearchBodyFromZero } from '../kit/search-definition';
import { createSearch } from '../kit/search.machine';
import { allDevicesPage, containersPage, notEnabledPage } from './sections';

const FACET_ROWS = 50;

export const deviceSearchMachine = createSearch<ResponseOf<typeof searchDevices>>({
  id: 'device-search',
  description: 'A list of devices: all of them, or those of one section of the inventory.',
  page: allDevicesPage,
  topic: 'devices',
  loadRows: ({ api }, definition, signal) =>
    api.call(searchDevices, { body: toSearchBody(definition), signal }),
  loadFacets: ({ api }, wholeDefinition, signal, { facets = [] }) =>
    countFacets(wholeDefinition, facets, async (definition, fields) => {
      const body = { ...toFilters(definition), terms: { fields, rows: FACET_ROWS } };
      return (await api.call(facetDevices, { body, signal })).results;
    }),
});

export const deviceQueryMachine = createQueryBar({
  id: 'device-query',
  description: "The inventory's query bar, which completes fields and stored values.",
  suggest: ({ api }, query, signal) => api.call(suggestDeviceTerms, { query, signal }),
});

export const notEnabledSearchMachine = createSearch<ResponseOf<typeof searchComputeResources>>({
  id: 'not-enabled-search',
  description: 'The machines of one section that were discovered without a sensor.',
  page: notEnabledPage('aws', []),
  topic: 'devices',
  loadRows: ({ api }, definition, signal) =>
    api.call(searchComputeResources, { body: toSearchBodyFromZero(definition), signal }),
  loadFacets: ({ api }, wholeDefinition, signal, { facets = [] }) =>
    countFacets(wholeDefinition, facets, async (definition, fields) => {
      const body = { ...toFilters(definition), terms: { fields, rows: FACET_ROWS } };
      return (await api.call(facetComputeResources, { body, signal })).terms;
    }),
});

export const containerSearchMachine = createSearch<ResponseOf<typeof searchContainers>>({
  id: 'container-search',
  description: 'Looks up which device runs a container.',
  page: containersPage,
  topic: 'devices',
  loadRows: ({ api }, definition, signal) =>
    api.call(searchContainers, { body: toSearchBodyFromZero(definition), signal }),
});
