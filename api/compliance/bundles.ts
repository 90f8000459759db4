// A bundle is the versioned body of rules that sets are made from.
import { z } from 'zod';
import { defineRoute } from '../kit/route';
import { COMPLIANCE_PATH, complianceAccess } from './access';

const versions = z.object({ old_version: z.string(), new_version: z.string() });
const bundleUpdate = versions.extend({
  bundle_id: z.string(),
  bundle_name: z.string(),
  release_time: z.string(),
});

const ruleChange = z.object({
  rule_id: z.string(),
  rule_name: z.string(),
  section_name: z.string(),
  change: z.enum(['ADDED', 'REMOVED', 'CHANGED']),
  /** What the rule asks for, in each version that has it. */
  before: z.string().nullable(),
  after: z.string().nullable(),
});

export type BundleUpdate = z.output<typeof bundleUpdate>;
export type RuleChange = z.output<typeof ruleChange>;

export const listBundleUpdates = defineRoute({
  method: 'GET',
  path: `${COMPLIANCE_PATH}/bundles/updates`,
  summary: 'List the bundle updates of the last 30 days that nobody has acknowledged',
  access: complianceAccess('READ'),
  response: z.object({ results: z.array(bundleUpdate) }),
});

export const compareBundleVersions = defineRoute({
  method: 'POST',
  path: `${COMPLIANCE_PATH}/bundles/{bundle_id}/versions/diff`,
  summary: 'List the rules that differ between two versions of a bundle',
  access: complianceAccess('READ'),
  body: versions,
  response: z.object({ results: z.array(ruleChange) }),
});

export const acknowledgeBundleUpdate = defineRoute({
  method: 'POST',
  path: `${COMPLIANCE_PATH}/bundles/{bundle_id}/versions/{version}/_ack`,
  summary: 'Acknowledge a bundle update',
  access: complianceAccess('UPDATE'),
  change: 'Acknowledged a benchmark update',
  response: z.object({ acknowledged_by: z.string(), acknowledged_on: z.string() }),
});
