import {
  getBinaryMetadata,
  getBinarySighting,
  getBinarySightingOnDevice,
  getDeviceSummary,
  getPathSummary,
  getSignatureSummary,
} from '../../api/binaries/binaries';
import {
  getSandboxReport,
  getSandboxVerdict,
  listSandboxExecutions,
  requestAnalysis,
} from '../../api/binaries/sandbox';
import { notFound } from '../../api/kit/errors';
import { MAX_REACHABLE_ROWS } from '../../api/kit/search';
import { match } from '../../api/query/condition';
import { processCatalogue } from '../../api/query/telemetry-fields';
import { devices } from '../inventory/devices';
import type { Area } from '../kit/area';
import { handle } from '../kit/http/handler';
import { pageOf, requireField } from '../kit/search/request';
import { listedReputation } from '../reputation/effective';
import { analyse } from './behaviours';
import {
  devicesOf,
  metadataOf,
  pathsOf,
  requireSha256,
  sightingOf,
  signaturesOf,
} from './binaries';
import { downloadHandlers } from './downloads';
import { checkFile, executions, latestReport, presentExecution, startExecution } from './sandbox';

export function binariesArea(): Area {
  return {
    handlers: [
      ...downloadHandlers(),

      handle(getBinaryMetadata, ({ telemetry, params }) =>
        metadataOf(telemetry, requireSha256(params.hash)),
      ),

      handle(getSignatureSummary, ({ telemetry, params, query }) =>
        signaturesOf(telemetry, requireSha256(params.hash), query.rows),
      ),

      handle(getDeviceSummary, ({ telemetry, params }) =>
        devicesOf(telemetry, requireSha256(params.hash)),
      ),

      handle(getPathSummary, ({ telemetry, params, query }) =>
        pathsOf(telemetry, requireSha256(params.hash), query.rows),
      ),

      handle(getBinarySighting, async ({ records, telemetry, params }) => {
        const sighting = await sightingOf(telemetry, requireSha256(params.hash));
        const reputation = listedReputation(records, sighting.sha256) ?? sighting.reputation;
        return { ...sighting, reputation };
      }),

      handle(getBinarySightingOnDevice, ({ telemetry, records, params }) => {
        const id = records.get(devices, params.device_id)?.id;
        if (id === undefined) throw notFound(`Device ${params.device_id}`);
        const onDevice = match(requireField(processCatalogue, 'device_id'), {
          kind: 'between',
          min: id,
          max: id,
        });
        return sightingOf(telemetry, requireSha256(params.hash), onDevice);
      }),

      handle(getSandboxReport, ({ records, params, now }) =>
        latestReport(records, requireSha256(params.hash), now),
      ),

      handle(getSandboxVerdict, ({ records, params, now }) => {
        const {
          environment: _environment,
          behaviours: _behaviours,
          ...verdict
        } = latestReport(records, requireSha256(params.hash), now);
        return verdict;
      }),

      handle(requestAnalysis, async ({ telemetry, body, caller, now, commit }) => {
        const sha256 = requireSha256(body.sha256);
        const file = await metadataOf(telemetry, sha256);
        checkFile(file);
        const request = {
          ...(await analyse(telemetry, sha256)),
          sha256,
          environment: file.os_type ?? 'WINDOWS',
          requestedBy: caller.name,
          requestedAt: now,
        };
        const execution = await commit(
          (records) => startExecution(records, request),
          () => ({ detail: sha256 }),
        );
        return presentExecution(execution, now);
      }),

      handle(listSandboxExecutions, ({ records, query, now }) => {
        const { sort_field: key = 'id', sort_order: order = 'DESC' } = query;
        const hash = query.sha256 === undefined ? undefined : requireSha256(query.sha256);
        const ascending = records
          .all(executions)
          .filter(({ sha256 }) => hash === undefined || sha256 === hash)
          .map((execution) => presentExecution(execution, now))
          .toSorted((a, b) => Number(a[key] > b[key]) - Number(a[key] < b[key]) || a.id - b.id);
        const sorted = order === 'ASC' ? ascending : ascending.toReversed();
        const { offset, limit } = pageOf(query, { firstRow: 0, rows: 50 });
        return {
          results: sorted.slice(offset, offset + limit),
          num_found: sorted.length,
          num_available: Math.min(sorted.length, MAX_REACHABLE_ROWS),
        };
      }),
    ],
  };
}
