import {
  actOnVulnerability,
  MAX_DISMISS_NOTES,
  type DismissReason,
} from '../../api/vulnerabilities/dismissals';
import type { Vulnerability } from '../../api/vulnerabilities/vulnerabilities';
import type { Change } from '../kit/confirm.machine';
import { checkText, createForm } from '../kit/form.machine';

export interface DismissalValues {
  cve_id: string;
  os_product_id: string;
  /** Null until it is dismissed. */
  rule_id: number | null;
  /** None means all. */
  deploymentTypes: string[];
  dismiss_reason: DismissReason | null;
  notes: string;
}

export function dismissalValues(row: Vulnerability, deploymentTypes: string[]): DismissalValues {
  const { vuln_info, os_product_id, rule_id, dismiss_reason, notes } = row;
  return {
    cve_id: vuln_info.cve_id,
    os_product_id,
    rule_id,
    deploymentTypes,
    dismiss_reason,
    notes: notes ?? '',
  };
}

export const dismissalMachine = createForm<DismissalValues, unknown>({
  id: 'vulnerability-dismissal',
  description: 'Dismisses a vulnerability, or edits the reason. The reason Other needs notes.',
  validate: ({ dismiss_reason, notes }) => ({
    dismiss_reason: dismiss_reason ? undefined : { kind: 'required' },
    notes: checkText(notes.trim(), MAX_DISMISS_NOTES, dismiss_reason === 'OTHER'),
  }),
  submit({ api }, { cve_id, os_product_id, rule_id, deploymentTypes, dismiss_reason, notes }) {
    const criteria = {
      os_product_id: { operator: 'EQUALS', value: os_product_id },
      deployment_type: { operator: 'IN', value: deploymentTypes },
    };
    const action =
      rule_id === null
        ? { action_type: 'DISMISS', criteria }
        : { action_type: 'DISMISS_EDIT', rule_ids: [rule_id] };
    return api.call(actOnVulnerability, {
      params: { cve_id },
      body: { ...action, dismiss_reason, notes: notes.trim() },
    });
  },
  topics: () => ['vulnerabilities'],
});

export function undismissal(cve_id: string, ruleId: number): Change {
  const body = { action_type: 'UNDISMISS', rule_ids: [ruleId] };
  return {
    perform: (api) => api.call(actOnVulnerability, { params: { cve_id }, body }),
    topics: ['vulnerabilities'],
  };
}
