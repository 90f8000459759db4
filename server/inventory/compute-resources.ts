import {
  exportComputeResources,
  facetComputeResources,
  getComputeResource,
  resourceCatalogue,
  searchComputeResources,
  summariseComputeResources,
  type ComputeResource,
  type ComputeResourceView,
} from '../../api/inventory/compute-resources';
import { notFound } from '../../api/kit/errors';
import { MAX_EXPORT_ROWS } from '../../api/kit/export';
import { fieldColumns } from '../kit/csv';
import { handle } from '../kit/http/handler';
import { storeExport } from '../kit/jobs/export';
import { RecordSearch } from '../kit/search/record-search';
import { requireField } from '../kit/search/request';
import { orgCollection } from '../kit/store/collection';

export const computeResources = orgCollection<ComputeResource>({
  name: 'compute-resources',
  idOf: ({ id }) => id,
});

const resourceSearch = new RecordSearch<ComputeResource>({
  catalogue: resourceCatalogue,
  timeField: 'created_at',
  defaultSort: { field: 'name', order: 'ASC' },
  firstRow: 0,
  defaultRows: 100,
});

const columns = fieldColumns<ComputeResource>([
  'id',
  'name',
  'deployment_type',
  'os_description',
  'ip_address',
  'instance_state',
  'eligibility',
  'eligibility_code',
  'installation_status',
  'installation_status_code',
  'vcenter_name',
  'cluster_name',
  'cloud_provider_account_id',
  'cloud_provider_resource_id',
  'region',
  'created_at',
]);

function toView(resource: ComputeResource): ComputeResourceView {
  const { created_at, ip_address, os_type, os_description } = resource;
  const synonyms = { create_time: created_at, internal_ip: ip_address };
  return { ...resource, ...synonyms, platform: os_type, platform_details: os_description };
}

export const computeResourceHandlers = [
  handle(searchComputeResources, ({ records, body, now }) => {
    const page = resourceSearch.search(records.all(computeResources), body, now);
    return { ...page, results: page.results.map(toView) };
  }),

  handle(facetComputeResources, ({ records, body, now }) => {
    const matches = resourceSearch.filter(records.all(computeResources), body, now);
    return { terms: resourceSearch.facets(matches, body.terms) };
  }),

  handle(getComputeResource, ({ records, params, query }) => {
    const resource = records.get(computeResources, params.resource_id);
    const wantedType = query.deployment_type?.toUpperCase() ?? resource?.deployment_type;
    if (!resource || resource.deployment_type !== wantedType) {
      throw notFound(`Compute resource ${params.resource_id}`);
    }
    return toView(resource);
  }),

  handle(exportComputeResources, async (request) => {
    const { records, body, now } = request;
    const everyRow = { ...body, start: 0, rows: MAX_EXPORT_ROWS };
    const page = resourceSearch.search(records.all(computeResources), everyRow, now);
    const job = await storeExport(request, {
      type: 'compute_resource_export',
      name: 'machines',
      format: body.format,
      columns,
      rows: page.results,
      found: page.num_found,
    });
    return { jobId: job.id };
  }),

  handle(summariseComputeResources, ({ records, body, now }) => {
    const matches = resourceSearch.filter(records.all(computeResources), body, now);
    const summaries = body.summary_fields.map((name, index) => {
      const field = requireField(resourceCatalogue, name, `summary_fields[${index}]`);
      return { field: name, count: resourceSearch.countValues(matches, field, Infinity).length };
    });
    return { summaries };
  }),
];
