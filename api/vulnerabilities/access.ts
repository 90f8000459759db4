export const VULNERABILITY_API = '/vulnerability/assessment/api/v1';
export const ORG_PATH = `${VULNERABILITY_API}/orgs/{org}` as const;
export const VCENTER_PATH = `${ORG_PATH}/vcenters/{vcenter_uuid}` as const;

export const readsVulnerabilities = {
  scope: 'org',
  permission: 'vulnerabilityAssessment.data:READ',
} as const;

export const actsOnVulnerabilities = {
  scope: 'org',
  permission: 'vulnerabilityAssessment.data:EXECUTE',
} as const;
