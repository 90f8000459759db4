// What the last month's simulated telemetry suggests. Imported evidence suggests nothing.
import { SIMULATED_ISSUER } from '../../api/binaries/signature';
import type { RuleTerms } from '../../api/policies/rules';
import { processCatalogue } from '../../api/query/telemetry-fields';
import { writeTerm } from '../../api/query/write';
import type { OverrideSubject } from '../../api/reputation/overrides';
import { requireField } from '../kit/search/request';
import type { Group, OrgTelemetry } from '../kit/telemetry';
import { ruleQuery } from '../policies/rule-queries';
import { inLastMonth } from '../policies/rule-tests';

/** Something is approved for being ordinary, which takes this many devices. */
const LEAST_DEVICES = 3;
const MOST_GROUPS = 200;

export interface Finding extends Pick<Group, 'total' | 'devices' | 'earliest' | 'latest'> {
  query: string;
  advice: { subject: OverrideSubject } | { policyId: number; rule: RuleTerms };
}

const UNSIGNED = 'process_effective_reputation:NOT_LISTED';

/** Approving the system's own publishers would exempt its shells and Office from every rule. */
const THIRD_PARTY = 'process_publisher:* NOT process_publisher:(microsoft OR "operating system")';

const INSTALLED_AGENT = 'parent_name:"program files" AND process_username:system';

function blocking(
  value: string,
  operation: RuleTerms['operation'],
  type: RuleTerms['application']['type'] = 'NAME_PATH',
): RuleTerms {
  return { application: { type, value }, operation, action: 'DENY' };
}

/** Intruders lean on these, and ordinary work seldom does. */
const HARDENING: RuleTerms[] = [
  blocking('winword.exe, excel.exe, powerpnt.exe', 'INVOKE_CMD_INTERPRETER'),
  blocking('rundll32.exe', 'MEMORY_SCRAPE'),
  blocking('certutil.exe', 'NETWORK'),
  blocking('c:\\users\\*\\appdata\\**', 'NETWORK'),
  blocking('/tmp/**', 'RUN'),
  blocking('NOT_LISTED', 'RANSOM', 'REPUTATION'),
];

export async function survey({ processes }: OrgTelemetry, now: number): Promise<Finding[]> {
  const grouped = async (query: string, ...fields: string[]): Promise<Group[]> => {
    const condition = inLastMonth(`data_origin:SIMULATED AND (${query})`, now);
    const by = fields.map((name) => requireField(processCatalogue, name));
    return (await processes.group({ condition, by, rows: MOST_GROUPS })).groups;
  };
  const common = (groups: Group[]): Group[] =>
    groups.filter(({ devices }) => devices >= LEAST_DEVICES);
  const finding = (group: Group, query: string, advice: Finding['advice']): Finding => {
    const { total, devices, earliest, latest } = group;
    return { total, devices, earliest, latest, query, advice };
  };

  const hashes = common(await grouped(UNSIGNED, 'process_sha256', 'process_original_filename'));
  const publishers = common(await grouped(THIRD_PARTY, 'process_publisher'));
  const agents = common(await grouped(INSTALLED_AGENT, 'parent_name'));
  const findings = [
    ...hashes.map((group) => {
      const [sha256_hash = '', filename = ''] = group.values;
      const subject = { override_type: 'SHA256', sha256_hash, filename } as const;
      return finding(group, writeTerm('process_sha256', sha256_hash), { subject });
    }),
    ...publishers.map((group) => {
      const [signed_by = ''] = group.values;
      const subject = {
        override_type: 'CERT',
        signed_by,
        certificate_authority: SIMULATED_ISSUER,
      } as const;
      return finding(group, writeTerm('process_publisher', signed_by), { subject });
    }),
    ...agents.map((group) => {
      const [path = ''] = group.values;
      const subject = { override_type: 'IT_TOOL', path, include_child_processes: true } as const;
      return finding(group, `${writeTerm('parent_name', path)} AND process_username:system`, {
        subject,
      });
    }),
  ];
  for (const rule of HARDENING) {
    for (const group of await grouped(ruleQuery(rule), 'device_policy_id')) {
      const policyId = Number(group.values[0]);
      const query = `(${ruleQuery(rule)}) AND device_policy_id:${policyId}`;
      findings.push(finding(group, query, { policyId, rule }));
    }
  }
  return findings;
}
