import { z } from 'zod';
import { DEPLOYMENT_TYPES } from '../inventory/devices';
import { exportOptions } from '../kit/export';
import { defineRoute } from '../kit/route';
import { searchAnswer, searchRequest } from '../kit/search';
import { complianceAccess, SET_PATH } from './access';
import { rule } from './rules';

const text = z.string().nullable();
const verdict = { compliance_result: z.boolean(), message: z.string() };
const deviceIdentity = {
  id: z.int(),
  device_id: z.int(),
  device_name: z.string(),
  os_version: z.string(),
};

const deviceResult = z.object({
  ...deviceIdentity,
  deployment_type: z.enum(DEPLOYMENT_TYPES),
  status: z.enum(['COMPLIANT', 'NON_COMPLIANT', 'NOT_ASSESSED', 'EXCLUDED']),
  compliance_percentage: z.number().nullable(),
  last_assess_time: text,
  excluded_on: text,
  excluded_by: text,
  reason: text,
});

const ruleResult = rule.extend({
  rule_id: z.string(),
  compliant_assets: z.int(),
  non_compliant_assets: z.int(),
});
const deviceVerdict = rule.extend({ rule_id: z.string(), ...verdict });
const ruleVerdict = z.object({ ...deviceIdentity, ...verdict });

const summary = z.object({
  compliance_percentage: z.number().nullable(),
  compliant_assets: z.int(),
  non_compliant_assets: z.int(),
  not_assessed_assets: z.int(),
  excluded_assets: z.int(),
  last_assess_time: text,
});

export type DeviceResult = z.output<typeof deviceResult>;
export type RuleResult = z.output<typeof ruleResult>;
export type DeviceVerdict = z.output<typeof deviceVerdict>;
export type RuleVerdict = z.output<typeof ruleVerdict>;
export type ComplianceSummary = z.output<typeof summary>;

const access = complianceAccess('READ');
const searching = { method: 'POST', access, body: searchRequest } as const;

const exporting = {
  ...searching,
  change: 'Exported compliance results',
  allowedWhenReadOnly: true,
  body: searchRequest.extend(exportOptions),
  response: z.object({ job_id: z.int() }),
} as const;

export const summariseCompliance = defineRoute({
  method: 'GET',
  path: `${SET_PATH}/compliance/summary`,
  summary: "Count a benchmark set's devices by their standing",
  access,
  response: summary,
});

export const searchDeviceResults = defineRoute({
  ...searching,
  path: `${SET_PATH}/compliance/devices/_search`,
  summary: 'Search the devices that were assessed',
  response: searchAnswer(deviceResult),
});

export const searchRuleResults = defineRoute({
  ...searching,
  path: `${SET_PATH}/compliance/rules/_search`,
  summary: 'Search the enabled rules, with how many devices pass each',
  response: searchAnswer(ruleResult),
});

export const searchDeviceVerdicts = defineRoute({
  ...searching,
  path: `${SET_PATH}/compliance/devices/{device_id}/rules/_search`,
  summary: 'Search how one device met each rule',
  response: searchAnswer(deviceVerdict),
});

export const searchRuleVerdicts = defineRoute({
  ...searching,
  path: `${SET_PATH}/compliance/rules/{rule_id}/devices/_search`,
  summary: 'Search how each device met one rule',
  response: searchAnswer(ruleVerdict),
});

export const searchWorkloads = defineRoute({
  ...searching,
  path: `${SET_PATH}/inventory/devices/_search`,
  summary: 'Search every device that a set covers, whether assessed, excluded or neither',
  response: searchAnswer(deviceResult),
});

export const exportDeviceResults = defineRoute({
  ...exporting,
  path: `${SET_PATH}/compliance/devices/_export`,
  summary: 'Export the assessed devices, as a job',
});
export const exportRuleResults = defineRoute({
  ...exporting,
  path: `${SET_PATH}/compliance/rules/_export`,
  summary: 'Export the results by rule, as a job',
});
export const exportDeviceVerdicts = defineRoute({
  ...exporting,
  path: `${SET_PATH}/compliance/devices/{device_id}/rules/_export`,
  summary: "Export one device's results, as a job",
});
export const exportRuleVerdicts = defineRoute({
  ...exporting,
  path: `${SET_PATH}/compliance/rules/{rule_id}/devices/_export`,
  summary: "Export one rule's results, as a job",
});
export const exportWorkloads = defineRoute({
  ...exporting,
  path: `${SET_PATH}/inventory/devices/_export`,
  summary: 'Export every device that a set covers, as a job',
});
