import { z } from 'zod';
import { boolean } from '../kit/lenient';
import { defineRoute } from '../kit/route';
import { searchAnswer, searchRequest } from '../kit/search';
import { complianceAccess, SET_PATH } from './access';
import { supportedSystem } from './benchmark-sets';

const section = z.object({
  section_id: z.string(),
  section_name: z.string(),
  parent_id: z.string().nullable(),
});

export const rule = z.object({
  id: z.string(),
  rule_name: z.string(),
  enabled: z.boolean(),
  section_id: z.string(),
  section_name: z.string(),
  profile: z.array(z.string()),
});

const ruleDetails = rule.extend({
  description: z.string(),
  rationale: z.string(),
  impact: z.string(),
  remediation: z.object({ procedure: z.string(), steps: z.string() }),
  supported_os_info: z.array(supportedSystem),
});

export type Rule = z.output<typeof rule>;
export type RuleDetails = z.output<typeof ruleDetails>;

export const listSections = defineRoute({
  method: 'GET',
  path: `${SET_PATH}/sections`,
  summary: "List a benchmark set's sections",
  access: complianceAccess('READ'),
  response: z.array(section),
});

export const searchRules = defineRoute({
  method: 'POST',
  path: `${SET_PATH}/rules/_search`,
  summary: "Search a benchmark set's rules. Rows count from 0",
  access: complianceAccess('READ'),
  body: searchRequest,
  response: searchAnswer(rule),
});

export const getRule = defineRoute({
  method: 'GET',
  path: `${SET_PATH}/rules/{rule_id}`,
  summary: 'Read a rule, with its reasons and its remedy',
  access: complianceAccess('READ'),
  response: ruleDetails,
});

export const switchRules = defineRoute({
  method: 'PUT',
  path: `${SET_PATH}/rules`,
  summary: 'Enable or disable rules. Only enabled ones count towards compliance',
  access: complianceAccess('UPDATE'),
  change: 'Switched benchmark rules',
  body: z
    .array(z.object({ rule_id: z.string(), enabled: boolean }))
    .min(1)
    .max(1000),
  response: z.array(rule),
});
