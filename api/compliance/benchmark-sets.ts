import { z } from 'zod';
import { DEPLOYMENT_TYPES } from '../inventory/devices';
import { anyCase, integer, optional } from '../kit/lenient';
import { defineRoute } from '../kit/route';
import { searchAnswer, searchRequest } from '../kit/search';
import { COMPLIANCE_PATH, complianceAccess, SET_PATH } from './access';

export const MAX_SET_NAME = 100;
export const MAX_SETS = 50;
export const SET_DISABLED = 'BENCHMARK_SET_DISABLED';

export const supportedSystem = z.object({
  os_metadata_id: z.string(),
  os_type: z.string(),
  os_name: z.string(),
  /** Clients know the bundle's version by this name. The rules are Parapet's own. */
  cis_version: z.string(),
});

const benchmarkSet = z.object({
  id: z.string(),
  name: z.string(),
  version: z.string(),
  bundle_id: z.string(),
  bundle_name: z.string(),
  os_family: z.enum(['WINDOWS_SERVER', 'WINDOWS_DESKTOP', 'LINUX', 'MAC']),
  enabled: z.boolean(),
  /** A default set cannot be edited or deleted. */
  type: z.enum(['Default', 'Custom']),
  supported_os_info: z.array(supportedSystem),
  deployment_type: z.array(z.enum(DEPLOYMENT_TYPES)),
  /** Null while nothing has been assessed. */
  compliance_percentage: z.number().nullable(),
  created_by: z.string(),
  updated_by: z.string(),
  create_time: z.string(),
  update_time: z.string(),
  release_time: z.string(),
});

const setRequest = z.object({
  name: z.string().trim().min(1).max(MAX_SET_NAME),
  deployment_type: optional(z.array(anyCase(DEPLOYMENT_TYPES)).min(1)),
});

const actionAnswer = z.object({ status_code: z.literal('SUCCESS'), message: z.string() });

export type SupportedSystem = z.output<typeof supportedSystem>;
export type BenchmarkSet = z.output<typeof benchmarkSet>;
export type SetRequest = z.output<typeof setRequest>;

export const searchBenchmarkSets = defineRoute({
  method: 'POST',
  path: `${COMPLIANCE_PATH}/benchmark_sets/_search`,
  summary: 'Search benchmark sets. Rows count from 0',
  access: complianceAccess('READ'),
  body: searchRequest,
  response: searchAnswer(benchmarkSet),
});

export const updateBenchmarkSet = defineRoute({
  method: 'PUT',
  path: SET_PATH,
  summary: 'Rename a custom benchmark set, or change the deployment types that it covers',
  access: complianceAccess('UPDATE'),
  change: 'Edited a benchmark set',
  body: setRequest,
  response: benchmarkSet,
});

export const deleteBenchmarkSet = defineRoute({
  method: 'DELETE',
  path: SET_PATH,
  summary: 'Delete a custom benchmark set and its results',
  access: complianceAccess('DELETE'),
  change: 'Deleted a benchmark set',
});

export const cloneBenchmarkSet = defineRoute({
  method: 'POST',
  path: `${SET_PATH}/_clone`,
  summary: 'Duplicate a benchmark set with its choice of rules. The copy starts disabled',
  access: complianceAccess('CREATE'),
  change: 'Duplicated a benchmark set',
  body: setRequest,
  response: benchmarkSet,
});

export const actOnBenchmarkSet = defineRoute({
  method: 'POST',
  path: `${SET_PATH}/actions`,
  summary: 'Enable, disable or reassess a benchmark set. Enabling also assesses',
  access: complianceAccess('EXECUTE'),
  change: 'Acted on a benchmark set',
  body: z.object({ action: anyCase(['ENABLE', 'DISABLE', 'REASSESS']) }),
  response: actionAnswer,
});

export const actOnBenchmarkDevices = defineRoute({
  method: 'POST',
  path: `${SET_PATH}/compliance/device_actions`,
  summary: 'Reassess, exclude or include devices. DISABLE is EXCLUDE, and ENABLE is INCLUDE',
  access: complianceAccess('EXECUTE'),
  change: 'Acted on the devices of a benchmark set',
  body: z.object({
    action: anyCase(['REASSESS', 'EXCLUDE', 'INCLUDE', 'DISABLE', 'ENABLE']),
    device_ids: z.array(integer).min(1).max(10_000),
    /** Why they are excluded. */
    reason: optional(z.string().trim().max(MAX_SET_NAME)),
  }),
  response: actionAnswer,
});
