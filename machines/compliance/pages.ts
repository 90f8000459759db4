import { untimedDefinition, type SearchDefinition } from '../kit/search-definition';
import type { SearchPage } from '../kit/search-page';

export const COMPLIANCE_PATH = '/compliance';

export const setsPage: SearchPage = {
  path: COMPLIANCE_PATH,
  pageSizeKey: 'complianceMaxRows-sets',
  defaults: untimedDefinition('name'),
};

const TABS = {
  results: untimedDefinition('non_compliant_assets', 'DESC'),
  devices: untimedDefinition('compliance_percentage'),
  rules: untimedDefinition('section_name'),
  workloads: untimedDefinition('device_name'),
};

export type SetTab = keyof typeof TABS;

/** The ids in a page's path reach its machine as the scope. */
export function setPage(setId: string, tab: SetTab = 'results'): SearchPage {
  return {
    path: `${COMPLIANCE_PATH}/${encodeURIComponent(setId)}/${tab}`,
    pageSizeKey: `complianceMaxRows-${tab}`,
    defaults: TABS[tab],
    scope: { set_id: [setId] },
  };
}

export function rulePage(setId: string, ruleId: string): SearchPage {
  return {
    path: `${setPage(setId).path}/${encodeURIComponent(ruleId)}`,
    pageSizeKey: 'complianceMaxRows-rule',
    defaults: untimedDefinition('compliance_result'),
    scope: { set_id: [setId], rule_id: [ruleId] },
  };
}

/** Takes the scope's ids back out of a search, for the route's path. */
export function splitScope(definition: SearchDefinition): {
  params: { set_id: string; rule_id: string };
  definition: SearchDefinition;
} {
  const {
    set_id: [set_id = ''] = [],
    rule_id: [rule_id = ''] = [],
    ...criteria
  } = definition.criteria;
  return { params: { set_id, rule_id }, definition: { ...definition, criteria } };
}
