export const COMPLIANCE_PATH = '/compliance/assessment/api/v1/orgs/{org}';
export const SET_PATH = `${COMPLIANCE_PATH}/benchmark_sets/{set_id}` as const;

export function complianceAccess<
  const Action extends 'CREATE' | 'READ' | 'UPDATE' | 'DELETE' | 'EXECUTE',
>(action: Action): { scope: 'org'; permission: `complianceAssessment.data:${Action}` } {
  return { scope: 'org', permission: `complianceAssessment.data:${action}` };
}
