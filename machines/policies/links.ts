export const POLICIES_PATH = '/enforce/policies';
export const RAPID_CONFIGS_PATH = '/enforce/policies/rapid-configs';
export const COMPARISON_PATH = '/enforce/policies/compare';
export const RULE_GROUPS_PATH = '/settings/policies-v2/rule-groups';

export type PolicyTab = 'settings' | 'prevention' | 'firewall' | 'rapid-configs' | 'rule-groups';

export function policyLink(id: string | number, tab?: PolicyTab): string {
  return `${POLICIES_PATH}/${id}${tab ? `?tab=${tab}` : ''}`;
}

export function ruleGroupLink(id: string | number): string {
  return `${RULE_GROUPS_PATH}/${id}`;
}
