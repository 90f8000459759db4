import { MAX_EXPORT_ROWS } from '../../api/kit/export';
import type { ResponseOf, Route } from '../../api/kit/route';
import * as assets from '../../api/vulnerabilities/assets';
import { VISIBILITIES, type Visibility } from '../../api/vulnerabilities/search';
import * as summaries from '../../api/vulnerabilities/summaries';
import * as routes from '../../api/vulnerabilities/vulnerabilities';
import { requireDevice } from '../inventory/devices';
import { handle, type RequestFor } from '../kit/http/handler';
import { storeExport } from '../kit/jobs/export';
import { assetColumns, vulnerabilityColumns } from './columns';
import { requireCve } from './cves';
import { assessedDevice, assessedDevices, type Assessed } from './findings';
import { findAssets, findVulnerabilities, narrow, type Page } from './search';
import { summarise, summariseDevice } from './summaries';

const EVERY_ROW = { start: 0, rows: MAX_EXPORT_ROWS };

type Exported = ResponseOf<typeof routes.exportVulnerabilities>;

/** A request to a route, or to its twin for one device or one vCenter. */
type InScope<R extends Route> = Omit<RequestFor<R>, 'params'> & {
  params: Partial<Record<string, string>>;
};
type Scoped = Pick<InScope<typeof assets.searchAssets>, 'records' | 'query' | 'http' | 'params'>;

/** The devices that the path names: one, those of a vCenter, or all. */
function inScope({ records, params }: Scoped, visibility: Visibility | undefined): Assessed[] {
  const { device_id, vcenter_uuid } = params;
  if (device_id) return [assessedDevice(records, requireDevice(records, device_id), visibility)];
  return narrow(assessedDevices(records, visibility), {
    criteria: { vcenter_uuid: vcenter_uuid ?? null },
  });
}

function visibleIn(request: Scoped): Assessed[] {
  const inPath = VISIBILITIES.find((name) => request.http.req.path.endsWith(`=${name}`));
  return inScope(request, request.query.vulnerabilityVisibility ?? inPath ?? 'ACTIVE');
}

function searchVulnerabilities(
  request: InScope<typeof routes.searchVulnerabilities>,
): Page<routes.Vulnerability> {
  const page = findVulnerabilities(visibleIn(request), request.body, request.now);
  if (request.query.dataForExport) return page;
  return { ...page, results: page.results.map((row) => ({ ...row, affected_assets: null })) };
}

async function exportVulnerabilities(
  request: InScope<typeof routes.exportVulnerabilities>,
): Promise<Exported> {
  const { body, now } = request;
  const { results: rows, num_found: found } = findVulnerabilities(
    visibleIn(request),
    { ...body, ...EVERY_ROW },
    now,
  );
  const file = { type: 'EXTERNAL', name: 'vulnerabilities', format: body.format };
  return {
    jobId: (await storeExport(request, { ...file, columns: vulnerabilityColumns, rows, found })).id,
  };
}

function searchAssets(request: InScope<typeof assets.searchAssets>): Page<assets.Asset> {
  return findAssets(visibleIn(request), request.body, request.now);
}

async function exportAssets(request: InScope<typeof assets.exportAssets>): Promise<Exported> {
  const { body, now } = request;
  const { results: rows, num_found: found } = findAssets(
    visibleIn(request),
    { ...body, ...EVERY_ROW },
    now,
  );
  const file = { type: 'EXTERNAL', name: 'vulnerable-assets', format: body.format };
  return {
    jobId: (await storeExport(request, { ...file, columns: assetColumns, rows, found })).id,
  };
}

function searchAffected(request: InScope<typeof assets.searchAffectedDevices>): Page<assets.Asset> {
  const { body, params, query, now } = request;
  const { cve_id } = requireCve(params.cve_id ?? '');
  const all = narrow(inScope(request, query.vulnerabilityVisibility), {
    criteria: { os_product_id: body.os_product_id ?? null },
  });
  return findAssets(all, { ...body, criteria: { ...body.criteria, cve_id } }, now);
}

function summariseScope(
  request: InScope<typeof summaries.summariseVulnerabilities>,
): summaries.OrganisationSummary {
  const { deploymentType = '', severity } = request.query;
  return summarise(
    narrow(visibleIn(request), { criteria: { deployment_type: deploymentType.split(',') } }),
    severity,
  );
}

export const readHandlers = [
  handle(routes.getVulnerability, ({ params }) => requireCve(params.cve_id)),

  handle(routes.searchVulnerabilities, searchVulnerabilities),
  handle(routes.searchDeviceVulnerabilities, searchVulnerabilities),
  handle(routes.searchVcenterVulnerabilities, searchVulnerabilities),
  handle(routes.exportVulnerabilities, exportVulnerabilities),
  handle(routes.exportDeviceVulnerabilities, exportVulnerabilities),
  handle(routes.exportVcenterVulnerabilities, exportVulnerabilities),

  handle(assets.searchAssets, searchAssets),
  handle(assets.searchVcenterAssets, searchAssets),
  handle(assets.exportAssets, exportAssets),
  handle(assets.exportVcenterAssets, exportAssets),
  handle(assets.searchAffectedDevices, searchAffected),
  handle(assets.searchVcenterAffectedDevices, searchAffected),

  handle(summaries.summariseVulnerabilities, summariseScope),
  handle(summaries.summariseVcenterVulnerabilities, summariseScope),
  handle(summaries.summariseDeviceVulnerabilities, ({ records, params, query }) => {
    const { vulnerabilityVisibility = 'ACTIVE', category } = query;
    const assessed = assessedDevice(
      records,
      requireDevice(records, params.device_id),
      vulnerabilityVisibility,
    );
    const findings = assessed.findings.filter(
      ({ product }) => !category || product.category === category,
    );
    return summariseDevice({ ...assessed, findings });
  }),
];
