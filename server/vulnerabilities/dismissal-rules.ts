import type { DeploymentType } from '../../api/inventory/devices';
import type { DismissReason } from '../../api/vulnerabilities/dismissals';
import { orgCollection } from '../kit/store/collection';

/** It also covers devices that get the same product later. */
export interface DismissalRule {
  rule_id: number;
  cve_id: string;
  os_product_id: string;
  deployment_types: DeploymentType[];
  dismiss_reason: DismissReason;
  notes: string | null;
  created_by: string;
  created_at: string;
  updated_by: string;
  updated_at: string;
}

export function rowIdOf({
  cve_id,
  os_product_id,
}: Pick<DismissalRule, 'cve_id' | 'os_product_id'>): string {
  return `${cve_id}_${os_product_id}`;
}

export const dismissalRules = orgCollection<DismissalRule>({
  name: 'vulnerability-dismissals',
  idOf: rowIdOf,
});
