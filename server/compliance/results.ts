// Verdicts and percentages, worked out from the stored observations and the rules enabled now.
import type { BenchmarkSet } from '../../api/compliance/benchmark-sets';
import type {
  ComplianceSummary,
  DeviceResult,
  DeviceVerdict,
  RuleResult,
  RuleVerdict,
} from '../../api/compliance/results';
import type { Device } from '../../api/inventory/devices';
import { requireDevice } from '../inventory/devices';
import type { Reader } from '../kit/store/collection';
import { coveredDevices, standingOf, type Standing } from './assessments';
import { CURRENT_VERSION, requireBundle, supportedSystems, type BundledRule } from './bundles';
import { describe } from './checks';
import { enabledRules, presentRule, type StoredSet } from './sets';

type Assessment = NonNullable<Standing['assessment']>;

export function presentSet(records: Reader, set: StoredSet): BenchmarkSet {
  const { disabledRules: _disabled, ...shown } = set;
  const bundle = requireBundle(set.bundle_id);
  return {
    ...shown,
    version: CURRENT_VERSION,
    bundle_name: bundle.name,
    os_family: bundle.family,
    supported_os_info: supportedSystems(bundle),
    compliance_percentage: percentageOf(
      assessed(records, set).map(({ assessment }) => assessment),
      enabledRules(set),
    ),
  };
}

export function workloads(records: Reader, set: StoredSet): DeviceResult[] {
  const rules = enabledRules(set);
  return coveredDevices(records, set).map((device) => {
    const { assessment, exclusion } = standingOf(records, set, device.id) ?? {};
    const isCompliant = assessment && rules.every((rule) => passes(assessment, rule));
    const withoutResult = exclusion ? 'EXCLUDED' : 'NOT_ASSESSED';
    const withResult = isCompliant ? 'COMPLIANT' : 'NON_COMPLIANT';
    return {
      ...identityOf(device),
      deployment_type: device.deployment_type,
      status: assessment ? withResult : withoutResult,
      compliance_percentage: percentageOf(assessment ? [assessment] : [], rules),
      last_assess_time: assessment?.time ?? null,
      excluded_on: exclusion?.time ?? null,
      excluded_by: exclusion?.by ?? null,
      reason: exclusion?.reason ?? null,
    };
  });
}

export function deviceResults(records: Reader, set: StoredSet): DeviceResult[] {
  return workloads(records, set).filter(({ last_assess_time }) => last_assess_time !== null);
}

export function ruleResults(records: Reader, set: StoredSet): RuleResult[] {
  const all = assessed(records, set);
  return enabledRules(set).map((rule) => {
    const compliant_assets = all.filter(({ assessment }) => passes(assessment, rule)).length;
    return {
      ...presentRule(set, rule),
      rule_id: rule.id,
      compliant_assets,
      non_compliant_assets: all.length - compliant_assets,
    };
  });
}

export function deviceVerdicts(records: Reader, set: StoredSet, deviceId: string): DeviceVerdict[] {
  const assessment = standingOf(records, set, requireDevice(records, deviceId).id)?.assessment;
  if (!assessment) return [];
  return enabledRules(set).map((rule) => ({
    ...presentRule(set, rule),
    rule_id: rule.id,
    ...verdictOf(assessment, rule),
  }));
}

export function ruleVerdicts(records: Reader, set: StoredSet, rule: BundledRule): RuleVerdict[] {
  return assessed(records, set).map(({ device, assessment }) => ({
    ...identityOf(device),
    ...verdictOf(assessment, rule),
  }));
}

export function summarise(records: Reader, set: StoredSet): ComplianceSummary {
  const all = workloads(records, set);
  const count = (wanted: DeviceResult['status']): number =>
    all.filter(({ status }) => status === wanted).length;
  return {
    compliance_percentage: presentSet(records, set).compliance_percentage,
    compliant_assets: count('COMPLIANT'),
    non_compliant_assets: count('NON_COMPLIANT'),
    not_assessed_assets: count('NOT_ASSESSED'),
    excluded_assets: count('EXCLUDED'),
    last_assess_time:
      all
        .flatMap(({ last_assess_time }) => last_assess_time ?? [])
        .toSorted()
        .at(-1) ?? null,
  };
}

function assessed(records: Reader, set: StoredSet): { device: Device; assessment: Assessment }[] {
  return coveredDevices(records, set).flatMap((device) => {
    const assessment = standingOf(records, set, device.id)?.assessment;
    return assessment ? [{ device, assessment }] : [];
  });
}

function passes({ observed }: Assessment, { id, check }: BundledRule): boolean {
  return check.accepts(observed[id] ?? null);
}

function verdictOf(
  assessment: Assessment,
  rule: BundledRule,
): Pick<RuleVerdict, 'compliance_result' | 'message'> {
  const found = describe(assessment.observed[rule.id] ?? null);
  const compliance_result = passes(assessment, rule);
  return {
    compliance_result,
    message: compliance_result
      ? `Found: ${found}.`
      : `Found: ${found}. Expected: ${rule.check.expected}.`,
  };
}

/** The share of checks passed, rounded down to a tenth so that 100 means all of them. */
function percentageOf(assessments: Assessment[], rules: BundledRule[]): number | null {
  const checks = assessments.length * rules.length;
  const passed = assessments.reduce(
    (sum, one) => sum + rules.filter((rule) => passes(one, rule)).length,
    0,
  );
  return checks === 0 ? null : Math.floor((passed * 1000) / checks) / 10;
}

function identityOf({
  id,
  name,
  os,
  os_version,
}: Device): Omit<RuleVerdict, 'compliance_result' | 'message'> {
  return { id, device_id: id, device_name: name, os_version: os_version ?? os };
}
